# The crafter's own tables. A definition replaces one by giving its name under `rules:`.
tables:
  special:
    dice: d100
    1-5: Supersize
    6-10: Barely There
    11-15: Remove Element
    16-25: Add Element
    26-30: This Is Bad
    31-35: This Is Good
    36-50: Multi-Element
    51-60: Exit Here
    61-70: Return
    71-75: Going Deeper
    76-80: Common Ground
    81-100: Random Element
effects:
  Supersize: Roll on the list again, and make it far bigger or grander.
  Barely There: Roll on the list again, and make it small, broken or weak.
  Remove Element: Roll on the list again. Use it, then cross it off.
  Add Element: Invent an element from a description pair. Use it, and write it at the end of the list.
  This Is Bad: Roll on the list again. It works against the party.
  This Is Good: Roll on the list again. It works in the party's favour.
  Multi-Element: Roll on the list twice more, and use both.
  Exit Here: Expected, with a way out of the region.
  Return: Expected, with a way back to an earlier scene.
  Going Deeper: Expected. Mark three progress points, not one.
  Common Ground: Expected. Make no mark, and rub out two.
  Random Element: Ask a complex question, as for Random.
odds:
  likely: 4
  even: 6
  unlikely: 8
