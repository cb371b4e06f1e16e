occupants: [pirates, smugglers]
was: <site-name> was built on a rock three miles off <town>, to take a penny a ton from passing ships. The ships found another channel. Twelve years ago the keepers rowed ashore to ask about their wages, and left one junior to mind things. <band> were dropped here a month ago by their own ship. They want a lawful address.
way_in: The bread boat lands the party, with one loaf. Nobody ever cancelled the order.
throughout: Wet granite and blinding brass. The lamp burns a thimble of oil a night, and everything smells of polish.
zones:
  The base: Where the lawyers have landed, and the surveyor will.
  The stores: Empty, swept, and home to the last of the staff.
  The living rooms: Where <band> are waiting to be rich.
  The working rooms: Where the caretaker has got to today.
  The light: Where <villain> watches for the surveyor's boat.
routine:
  - <holdout> does one room a day, very lightly, lives on bread and gulls' eggs, and sleeps locked in <cubby>. <band> drop by to suggest holidays. Leaving the rock would be desertion.
  - The clerks in <chambers> have listed the duty book as evidence, so <villain> may mislay it but dare not drop it in the sea. A caretaker without the book only gets the case put off, and <heir> cannot afford another hearing.
without: [Cistern, Coal store, Salvage room, Clockwork room, Weight shaft, Drowned pilot, Keeper's cat, Drowned man's ring, Lump of ambergris, Oiled tread, Signal gun, Storm shutter, Cod line, Box of light dues, Wreck crab, Storm lantern, Ship's chronometer, Black-backed gull, Carved whale tooth]
rooms:
  - name: Landing
    suits: []
    looks:
      - glance: A derrick stands over scrubbed steps. A **dinghy** is drawn up ready, with cushions in it.
        details: ["**Dinghy:** Left for the caretaker by <band>, with a picnic and a chart of the way home. It takes four."]
        props: {post: the derrick}
        marks: [winch]
  - id: chambers
    name: Boathouse
    adjoins: [Landing]
    size: [medium, large]
    suits: []
    looks:
      - glance: **Deed boxes** are stacked where the keepers' gear was. One desk has a client's chair on each side.
        details: ["**Deed boxes:** All on this case. Ten minutes' search finds a blank Exhibit label. <band> dare not damage or throw out whatever it is tied to."]
        props: {surface: the desk, cover: the deed boxes}
        marks: [crates, desk]
  - name: Stair foot
    adjoins: [Landing]
    suits: [watch]
    looks:
      - glance: A folding **sign** stands by the oilskin rack, saying WET FLOOR.
        details: ["**Sign:** The caretaker's. <band> go round it wherever it is put, since to tread there is to obstruct the staff. On a stair, it stops them altogether."]
        props: {post: the rack, cover: the oilskins}
        marks: [racks]
  - id: oil
    name: Oil store
    adjoins: [Stair foot]
    suits: []
    looks:
      - glance: Two copper **tanks** shine like mirrors, and ring when tapped.
        details: ["**Tanks:** One has an inch of oil left. The keepers' caps are stored in the other, away from moths, and there are enough for the whole party."]
        props: {container: the tanks, cover: the tanks}
        marks: [tanks]
  - id: cubby
    name: Caretaker's cubbyhole
    zone: The stores
    adjoins: [Oil store]
    suits: []
  - id: kitchen
    name: Kitchen
    adjoins: [Oil store]
    suits: []
    looks:
      - glance: Three stale **cakes** stand on the table by the stove, each iced HAPPY RETIREMENT.
        details: ["**Cakes:** The caretaker has dated and covered them. Thrown, one makes a mess that anybody may then be seen cleaning."]
        props: {surface: the table, hearth: the stove}
        marks: [table, stove]
  - name: Bunk room
    adjoins: [Kitchen]
    suits: [sleep]
    looks:
      - glance: "White **sheets** with eyeholes hang from the bunks."
        details: ["**Sheets:** <band> haunt the caretaker in them by night. The caretaker washes and irons them by day."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: office
    name: Keeper's room
    adjoins: [Kitchen]
    suits: [store]
    looks:
      - glance: The **staff regulations** hang on a string, over the principal keeper's desk.
        details: ["**Staff regulations:** Rule 9: staff may go anywhere in order to empty a bin. There is one in <lair>."]
        props: {surface: the desk}
        marks: [desk]
  - id: watchroom
    name: Watch room
    adjoins: [Kitchen]
    suits: []
    looks:
      - glance: A **telescope** stands by a desk, on which a book has left a pale oblong.
        details: ["**Telescope:** It is fixed on one cottage in <town>, where the caretaker's child has grown to eighteen. It would show the surveyor's boat an hour off."]
        props: {surface: the desk}
        marks: [desk, telescope]
  - id: signals
    name: Signal room
    adjoins: [Watch room]
    dead_end: true
    suits: []
    looks:
      - glance: Ironed **flags** fill the pigeonholes. A hoist has been laid out ready.
        details: ["**Flags:** They spell ALL GONE, for the surveyor. Reordered, they spell COME AT ONCE, which brings the boat in an hour, ready or not."]
        props: {shelving: the pigeonholes}
        marks: [shelves]
  - name: Gallery
    heart: false
    adjoins: [Watch room]
    suits: []
    looks:
      - glance: A railed walk runs round the lantern. A bucket and a window cleaner's **harness** hang on the rail.
        details: ["**Harness:** Its wearer cannot fall, and is visibly working."]
        props: {post: the rail}
lair:
  name: Lantern room
  adjoins: [Gallery]
  looks:
    - glance: A **leaving party** is laid out under the great lens, with a cake, a banner and a presentation clock.
      details: ["**Leaving party:** The fourth. Accepting the clock (<worth modest>) as a present, before witnesses, is retirement in law. That binds anyone: if <villain> can be got to take it, the claim lapses."]
      props: {cover: the lens}
      marks: [lamp]
works:
  - from: Keeper's room
    to: Watch room
    cause: "**Speaking tube:** Orders always went by it to <there>. <band> cannot do the accent. The caretaker obeys any that sounds like the Management, short of leaving the rock."
    effect: "**Speaking tube:** It comes from <there>. The caretaker stands to attention when it whistles, and answers questions."
  - from: Gallery
    to: Landing
    cause: "**Stores line:** Its basket lowers a person or a book to <there> in a minute, past all of <band>."
    effect: "**Stores line:** It runs up the wall to <there>, and is wound from the top."
band:
  seen: "**<villain>** is watching the sea, and practising a respectable smile."
  talk: "Hears anyone in a cap, with a fixed smile, and anyone else who mentions costs."
  alarm: "The cry is Staff, or else Trespassers. In two minutes those in <sleep> come, and look at heads before they hit any."
  orders:
    watch: "no more staff to get in"
    sleep: "a rest, after a night of wailing in sheets"
traps: []
people:
  - {id: holdout, where: watchroom, at: }
clues:
  - {tells: where, at: [cubby]}
  - {tells: danger, at: [office]}
rule:
  taught:
    details: ["**Cap:** The notice, from <villain>, says NOBODY IS TO TOUCH ANYONE WORKING IN ONE OF THESE. The cap is labelled Exhibit A, so <band> cannot get rid of it."]
  tested:
    at: [oil]
    details: ["**Armchair:** Meant for the caretaker, since staff on a break are not working. It tips the sitter into a padded crate, addressed to <town>, which latches."]
scenes:
  - at: [Sick bay]
    glance: A **ghost costume** failed to scare the caretaker, who has ironed it.
    details: ["**Ghost costume:** <band> take whoever wears it for one of themselves on duty, and offer advice."]
  - at: [Workshop]
    glance: A **forger's kit** lies out, with a letter from the caretaker's sick mother.
    details: ["**Forger's kit:** The caretaker has corrected the spelling. It would serve to write a note from <villain>."]
  - at: [Dead house]
    glance: A **memorial** to the caretaker has been put up, rather hopefully. It has been polished.
    details: ["**Memorial:** <villain> swore to the date of death on it. The clerks would call that perjury."]
  - at: [Fog signal]
    glance: A **script** for the surveyor's visit has been left here.
    details: ["**Script:** The surveyor will ask three times if anybody is there. <band> mean to drown any answer with the fog signal."]
  - at: [Larder]
    glance: A **cat** is asleep here, in a very small cap.
    details: ["**Cat:** It is on the books as mouser. While awake it is staff at work, and nobody dares swing at whoever holds it."]
countdown:
  - {when: After two hours, text: "<band> shout Fire in <kitchen>. By mistake there is one."}
  - {when: After six hours, text: "The manager's cap, if nobody has taken it, is padded to fit and brought to <lair>. <villain> starts rehearsing."}
  - {when: After nine hours, text: "<villain> goes down to <watchroom> in the cap, to dismiss the caretaker."}
  - {when: After ten hours, text: "The surveyor is swung ashore at <entrance>, and asks if anybody is there."}
brings_band: true
