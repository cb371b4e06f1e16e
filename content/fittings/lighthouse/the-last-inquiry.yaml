occupants: [fish-folk, smugglers, ghosts]
was: <site-name> stands on a rock two miles off <town>. Its keepers always felt, on the night watch, that somebody was standing behind them. They wrote to a learned Society about it, and have since taken the boat and fled. <band> always had the caves under the rock, where the hum is now unbearable, and have come up to stop it.
wrong: A month ago <professor> came to measure that uneasiness, and built an apparatus to make faint things stronger. It stands inside the great lens, in place of the burner, and works through brass horns, wired all down the tower.
failure: At ten the effect needs no horns, and the lens throws it over <town>. Every small dislike there becomes a murder, and every slight cough a death.
way_in: The boatman has been here before, and sings all the way in. He lies off until he is waved for.
throughout: Wet granite, wires and a steady hum. The gale roars everywhere except beside a horn, where it is silent.
zones:
  The base: Where the inquiry made its first trials.
  The stores: Where its gear was unpacked, and a moth is loose.
  The living rooms: The keepers' quarters, which the inquiry has given up.
  The working rooms: Where the Listeners sit with their dead.
  The light: Where the lens is nearly ready to throw something else.
routine:
  - The Listeners live on the keepers' biscuit in <camp>, and take turns at winding the clockwork, which now charges their cells. The last two racks have taken a week, and are nearly ready.
  - The Residue would fade away from the apparatus, and so stays in <lair>. It smothers even its friends, so the Listeners go in singing loudly, unseen.
  - <band> have got as far as <kitchen>. They hit the horns as hard as they can, which does nothing, and have not thought of tapping.
without: [Boathouse, Coal store, Signal room, Weight shaft, Drowned pilot, Drowned man's ring, Lump of ambergris, Signal gun, Oiled tread, Ship's chronometer, Storm lantern, Box of light dues, Black-backed gull, Wreck crab, Keeper's cat, Storm shutter, Cod line]
rooms:
  - name: Landing
    suits: []
    looks:
      - glance: A derrick stands over weedy steps. The inquiry's **crates** are lashed beside it.
        details: ["**Crates:** One, still nailed up, holds a child's shoes, ordered by the professor and never fetched in."]
        props: {post: the derrick, cover: the crates}
        marks: [winch]
  - name: Stair foot
    adjoins: [Landing]
    suits: [watch]
    looks:
      - glance: Oilskins hang on a rack, over a row of **sea boots** with tin lids nailed to the soles.
        details: ["**Sea boots:** The keepers made them, in their last week. Nobody could be quiet in them."]
        props: {post: the rack, cover: the oilskins}
        marks: [racks]
  - name: Cistern
    adjoins: [Stair foot]
    suits: []
    looks:
      - glance: A **drip** from the tank falls beside a brass horn, and has bored a deep hole.
        details: ["**Drip:** It cuts through anything held under it in a minute, including a chain or a hand (<harm serious>)."]
        props: {water: the tank}
        marks: [tanks]
  - id: oil
    name: Oil store
    adjoins: [Stair foot]
    suits: []
    looks:
      - glance: The copper tanks are still full. Empty **jars** stand along a shelf.
        details: ["**Jars:** The keepers used them for the moths that came to the light. Each has a lid, with air holes."]
        props: {cover: the tanks, shelving: the shelf}
        marks: [tanks]
  - name: Salvage room
    adjoins: [Oil store]
    dead_end: true
    suits: [store]
    looks:
      - glance: The inquiry's **spares** are stacked in crates, among wreck timber.
        details: ["**Spares:** One small horn has its own cell, good for ten minutes. It can be carried, and works like any other."]
        props: {container: the crates, cover: the crates}
        marks: [crates]
  - id: kitchen
    name: Kitchen
    adjoins: [Oil store]
    suits: []
    looks:
      - glance: Beyond the stove, a brass horn points at a single **crumb** on the table.
        details: ["**Crumb:** Eaten here, it is a banquet, and heals <healing slight>."]
        props: {surface: the table, hearth: the stove}
        marks: [table, stove]
  - name: Bunk room
    adjoins: [Kitchen]
    suits: [sleep]
    looks:
      - glance: "The bunks have been stripped of their **mattresses**, which are heaped over a wire."
        details: ["**Mattresses:** They do nothing for the hum. Carried in front, one turns a Listener's tap."]
        props: {shelving: the bunks}
        marks: [bunks]
  - id: watchroom
    name: Watch room
    adjoins: [Kitchen]
    suits: []
    looks:
      - glance: A brass horn stands over the desk, so that only the **rubbings-out** in the log can be read.
        details: ["**Rubbings-out:** They are <professor>'s. She does not ask to stay. I have not asked her. I know what ten would do."]
        props: {surface: the desk}
        marks: [desk]
  - id: camp
    name: Clockwork room
    adjoins: [Watch room]
    dead_end: true
    size: [medium, large]
    suits: []
    looks:
      - glance: Camp beds are drawn up round a brass horn. The clockwork that turned the lens is wired to two racks of glass **cells**.
        details: ["**Cells:** Each rack is good for one more mark on the dial. Smashing one costs the Listeners a week, and splashes acid (<harm slight>)."]
        props: {surface: a camp bed, cover: the clockwork}
        marks: [cots, machinery]
  - id: hide
    name: Fog signal
    adjoins: [Watch room]
    size: [small, medium]
    suits: []
    looks:
      - glance: The walls are padded with **felt**, round the bellows of the foghorn. The inquiry's wires have been cut here.
        details: ["**Felt:** Three sheets come away. One of them, stuffed into a brass horn, stops it."]
        props: {cover: the bellows}
        marks: [machinery]
  - id: gallery
    name: Gallery
    heart: false
    adjoins: [Watch room]
    suits: []
    looks:
      - glance: A railed walk runs round the lantern. A brass horn on the rail points at the shore, and brings in **voices**.
        details: ["**Voices:** They are from <town>, where people are slightly annoyed with each other. A Listener who is made to attend begins to doubt."]
        props: {post: the rail}
lair:
  name: Lantern room
  adjoins: [Gallery]
  looks:
    - glance: An **apparatus** of horns and wires hums inside the great lens. Its dial stands at eight.
      details: ["**Apparatus:** The resonator is behind six screws, a round each. Its horns cover the whole room, so hard blows do nothing to it. A gentle tap would smash it, resonator and all."]
      props: {cover: the lens}
      marks: [lamp]
works:
  - from: Fog signal
    to: Lantern room
    cause: "**Foghorn:** Five minutes' pumping stores a blast one minute long. While it lasts, the Residue in <there> can notice nobody. The mechanic has strength to pull the cord once."
    effect: "**Foghorn:** When it is sounded from <there>, the panes shake, and the Residue loses sight of everyone for a minute."
  - from: Kitchen
    to: Clockwork room
    cause: "**Speaking tube:** A whisper sent up it booms in <there>, and passes for one of the Listeners' dead."
    effect: "**Speaking tube:** It brings whispers from <there>, hugely. The Listeners obey the first one."
clues:
  - {tells: person, at: [watchroom], glance: "A **sheet of paper** lies on the floor, in a great deal of blood."}
  - {tells: bargain, at: [hide], glance: "A child's **drawing** is pinned to the felt. She brought it to the mechanic, not daring to show it."}
rule:
  tested: {at: [oil]}
scenes:
  - at: [Larder]
    glance: A **scholar** lies fast asleep by a brass horn, having felt slightly drowsy.
    details: ["**Scholar:** Those who come close must make <save resist>, or sleep too. Hooked clear, the scholar wakes, and will introduce them to <professor>."]
  - at: [Keeper's room]
    glance: A shaving **mirror** has been screwed to every wall.
    details: ["**Mirror:** The keeper's, for seeing behind him. In one, the Residue is plain, and blows aimed by it have <edge>."]
  - at: [Workshop]
    glance: The mechanic has left a half-made **tool** here.
    details: ["**Tool:** It is a feather on a handle, for the dial. Finished, in ten minutes, it turns two marks in a round."]
  - at: [Dead house]
    glance: A crowd of dim **figures** stands dripping round a brass horn.
    details: ["**Figures:** The drowned, who want to stay forgotten. They answer one question about the tower, if the horn is then stopped."]
  - at: [Sick bay]
    glance: A **cobweb** hangs beside a brass horn.
    details: ["**Cobweb:** It is as strong as chain while it is near any horn, and would tie the professor up."]
brings_band: true
band:
  next_move: They break another club on the horn at <entrance>.
  at: Salvage room
  seen: "**<leader>** is hitting a spare horn with a mallet, harder each time."
  talk: "Hears anyone who shouts, and would follow whoever shows how a horn is broken."
  alarm: "They stamp. In three minutes those in <sleep> come, making all the noise that they can."
  orders:
    watch: "no more horns brought in"
    sleep: "an hour's rest from the humming"
people:
  - {id: professor, text: "The girl is a daughter, long dead, who was only a voice until the dial reached seven. At ten she will be warm. The professor has promised her that, within the day."}
