# Words that suit any setting, for what neither the author nor the theme has described.
traps:
  - name: Clean patch
    tell: Every track across the floor bends round one **clean patch**.
    trigger: Stepping on the patch.
    effect: Save or take 1d6, and the noise carries.
    bypass: Follow the tracks.
  - name: Warning
    tell: A **warning** has been scratched on the floor, and given up halfway.
    trigger: Going more than a step past the warning.
    effect: The first in line saves or takes 1d8 and is knocked flat.
    bypass: Throw something heavy ahead. It takes a minute to be ready again.
  - name: Knocking
    tell: Something **knocks** three times, waits, and knocks again.
    trigger: Crossing on the third knock.
    effect: Everyone in the middle saves or takes 1d6 and drops what they hold.
    bypass: Count, and cross in the pause.
  - name: Lost boot
    tell: A single **boot** stands in the open, still laced.
    trigger: Coming within reach of the boot.
    effect: Save or take 1d4 and be held by the leg until two others pull.
    bypass: Keep to the wall.
  - name: Dead flies
    tell: Dead **flies** lie across the floor in a neat line.
    trigger: Crossing the line upright.
    effect: Save or take 1d6 and be unable to see for a minute.
    bypass: Crawl.
  - name: Plank
    tell: A **plank** has been laid across nothing in particular.
    trigger: Putting weight on the floor beside the plank.
    effect: Save or take 1d8, and something breakable in the victim's pack breaks.
    bypass: Use the plank, one at a time.
locks:
  - {door: heavy door, key: Heavy key, force: Breaking it down takes ten noisy minutes.}
modifiers:
  supersize: {objects: "**Outsize:** Far larger or grander than any other of its kind."}
  barely-there: {objects: "**Diminished:** A small, broken or feeble one of its kind."}
  bad: {objects: "**Against them:** Here it works against the party."}
  good: {objects: "**In their favour:** Here it helps the party."}
