# The card system's tables. A definition can replace any of them under `rules:`.
# The numbers in the rows are read as rules: "3-4 squares", "2 exits", "+1 exit", "4 in 6".

size:
  1: Small, 2 squares a side, 1 exit
  2-3: Medium, 3-4 squares a side, 2 exits
  4-5: Roomy, 5-6 squares a side, 3 exits
  6-9: Large, 7-8 squares a side, 4 exits
  10: Vast and lofty, 9-12 squares a side, 5 exits

clubs:
  0: Whole, with nothing worse than dust
  1: Shows its age but stands firm
  2: Broken in places, and not to be trusted
  3: On the point of giving way, or being taken back by nature
  4: Fallen in; diggers and crawlers can still get through

hearts:
  0: A thoroughfare, or long out of use. Encounter 1 in 6
  1: For daily business, such as keeping watch or meeting. Encounter 2 in 6
  2: Somebody sleeps or eats here. Encounter 4 in 6
  3: For leisure, learning or some rare craft. Encounter 4 in 6
  4: What the whole place was built round. Encounter 5 in 6

diamonds:
  0: A simple box, -1 exit (never below 1)
  1: Stretched, raised or slightly out of true
  2: Intricate, with steps between its floors, +1 exit
  3: A meeting of ways, with stairs or a gallery, +2 exits
  4: A maze of landings, with stairs or a gallery, +d6 exits

spades:
  0: Darker or more hushed than its neighbours
  1: No more than it seems
  2: One thing in it is out of place
  3: Lovely in an unsettling way
  4: It stops people in their tracks

# Jacks, then queens, then kings, each in the order clubs, hearts, diamonds, spades.
omens:
  1: "Trickster: something here is passing itself off as something else"
  2: "Chalice: a fine thing has been brought low or squandered"
  3: "Beacon: something stands out, and gives cause for hope"
  4: "Traveler: a new trail starts here"
  5: "Thread of Fate: an earlier room or inhabitant turns up again"
  6: "Temptation: something is hard to resist, or hard to face"
  7: "Congregation: many hands made this, for many to use"
  8: "Archivist: a place to be alone, and to see more clearly"
  9: "Death: something has come to its end"
  10: "Madness: spite or rot has had its way"
  11: "Judgement: an earlier deed is paid for"
  12: "Dream: this room bears on the main story"

# Tarot only: wands, cups, pentacles, swords.
knights:
  1: "Outrider: someone is a few minutes ahead"
  2: "Envoy: an offer is waiting for an answer"
  3: "Porter: a load never reached its owner"
  4: "Challenger: the way on is disputed"

arcana:
  0: "The Fool: a risk that pays the reckless"
  1: "The Magician: the means to make something"
  2: "The High Priestess: knowledge kept for the patient"
  3: "The Empress: more than enough of something"
  4: "The Emperor: an old authority still counts"
  5: "The Hierophant: there is a proper way to do things here"
  6: "The Lovers: two things that belong together"
  7: "The Chariot: something heavy is ready to move"
  8: "Strength: gentleness works where force fails"
  9: "The Hermit: somebody hid here alone"
  10: "Wheel of Fortune: the room changes by turns"
  11: "Justice: whatever is taken must be matched"
  12: "The Hanged Man: it makes sense from another angle"
  13: "The Reaper: one thing must go before another can start"
  14: "Temperance: two harms cancel out"
  15: "The Devil: a gift that is hard to give back"
  16: "The Tower: one blow would bring it all down"
  17: "The Star: a safe rest and a true bearing"
  18: "The Moon: the senses are not to be believed"
  19: "The Sun: nothing can stay hidden"
  20: "The Summons: a call that everyone answers"
  21: "The World: the whole place in little"
