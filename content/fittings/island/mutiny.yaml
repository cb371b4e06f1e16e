occupants: [pirates, smugglers]
was: <site-name> lies two days' row from <town>. Surf bars every landing but one, and there is one sweet spring, the stream being all sulphur. <band> lie up here between ventures, having wrecked their ship coming home from the last.
hook: There is mutiny among <band> on <place>, and both sides have hailed a passing fisherman, asking for hired help. <mayor> offers <worth rich> for the round robin, the signed oath that they are fighting over, and for seeing that the winner is no danger. The last envoy, <envoy>, has not returned.
way_in: A fisherman from <town> lands the party, and stands well off. Two people on the beach begin waving, and then shoving each other.
throughout: Hot, wet and never out of earshot of the surf, or of an argument. Off the trails it is thorn and sharp rock, and any journey takes four times as long.
zones:
  The shore: The mutineers' end. They have the boats.
  The jungle: The loyal end. They have the water.
  The heights: Where <villain> has withdrawn, and trusts nobody.
routine:
  - The mutineers, called the Torn, hold the boats at <camp>, and most are out fishing by day. The loyal hold <spring>. So one side cannot leave and the other cannot drink, and friends quietly swap fish for water.
  - Each morning both sides meet at <lots> and call a count, and each morning it is twenty all. That is why both want strangers, and why sentries would sooner recruit than kill.
without: [Reef, Mangroves, Lava field, Volcano, Feather cloak, Wind cord, Monitor lizard, Lump of ambergris, Bar of ship's silver, Pig pit, Poison tree, Spring spear, Soft sand, Wild pig, Black pearls, Captain's sextant, Diver's goggles, Shark-tooth club]
rooms:
  - name: Landing beach
    suits: []
    looks:
      - glance: Both sides have nailed **offers** to the mooring post, one over the other.
        details: ["**Offers:** <villain> bids <worth modest> a head, and <rebel> a share of something unnamed. Either paper passes its bearer through that side, once."]
        props: {post: the mooring post}
        marks: [post]
  - id: camp
    name: Cove
    entrance: false
    dead_end: true
    adjoins: [Landing beach]
    suits: []
    looks:
      - glance: A **barricade** of empty water casks shuts off the jetty. Fire pots are being stowed in the **boats**.
        details: ["**Barricade:** Twenty cannot row to <town> until the casks are full.", "**Boats:** Ten minutes with an auger would put off the raid for a week, and unite both sides against the party."]
        props: {cover: the barricade, post: the jetty, water: the cove}
        marks: [jetty, barricade]
  - id: lots
    name: Turtle beach
    purpose: passage
    adjoins: [Landing beach]
    suits: []
    looks:
      - glance: A **stake** stands in the sand, with wreaths from both sides at its foot.
        details: ["**Stake:** The loser of the lot died here. None of <band> will strike a blow in sight of it, and either leader will come to parley."]
        props: {post: the stake}
        marks: [post, turtle]
  - id: spring
    name: Spring
    adjoins: [Turtle beach]
    suits: [watch]
    looks:
      - glance: Sweet water runs down a bamboo spout into a basin. A full **gourd** has been left behind a rock, beside a fish.
        details: ["**Gourd:** A sentry's trade with a friend. Whoever carries it to <camp> is trusted there."]
        props: {water: the basin, cover: the rocks}
        marks: [spring]
  - id: grove
    name: Palm grove
    adjoins: [Spring]
    suits: []
    looks:
      - glance: An old **goat** is tethered under the palms, fat from being bribed.
        details: ["**Goat:** The mascot. Brought to a count, it sides with whoever fed it last. Neither side dares risk it."]
        props: {post: the palms}
        marks: [grove]
  - id: hut
    name: Castaway's hut
    adjoins: [Old village]
    suits: [captives]
    dead_end: true
    looks:
      - glance: A long-dead castaway's hut is barred from outside. A fresh **list** is scratched on its post.
        details: ["**List:** The envoy's, of what was promised, and to which side."]
        props: {post: the door post, surface: the table}
        marks: [hut]
  - id: village
    name: Old village
    adjoins: [Spring]
    suits: [sleep]
    looks:
      - glance: Half of the huts are empty. In one, a **bedroll** has been left made, with boots beside it.
        details: ["**Bedroll:** The dead one's. In it is a half-written letter, to <rebel>, wondering why the favourites all looked so calm."]
        props: {perch: the platforms, cover: the huts}
        marks: [huts]
  - id: bridge
    name: Rope bridge
    adjoins: [Palm grove]
    suits: []
    looks:
      - glance: A **bridge** of plaited vine sags over scalding water. An axe hangs ready.
        details: ["**Bridge:** It bears three. Cut, it leaves <villain> with only the attendants to count on."]
        props: {post: the anchor posts}
        marks: [rope-bridge]
  - id: heads
    name: Stone heads
    adjoins: [Rope bridge]
    suits: []
    looks:
      - glance: Hollow **stone heads** gaze from a terrace. Each has had a loyal hat put on it.
        details: ["**Stone heads:** <villain> tried to have them counted, but they could not say aye."]
        props: {cover: the stone heads, perch: the terrace}
        marks: [stone-head]
  - id: stores
    name: Diggings
    zone: The heights
    adjoins: [Stone heads]
    suits: [store]
    looks:
      - glance: The **stores** have been stacked in an old treasure pit, under a sail.
        details: ["**Stores:** Enough for a month. Whoever serves out a double ration can have any three of the loyal for one count."]
        props: {container: the pit, cover: the stores}
        marks: [holes, crates]
  - name: Shipwreck
    suits: []
    adjoins: [Landing beach]
    looks:
      - glance: The ship lies where she struck, limping home. Friends from both sides meet in her by night, and have left their **dice**.
        details: ["**Dice:** The score sheet names two of the loyal. Either would change sides for one count, sooner than have it shown."]
        props: {cover: the hull, post: the mast}
        marks: [wreck]
lair:
  name: Stockade
  zone: The heights
  adjoins: [Stone heads]
  looks:
    - glance: Inside a log stockade, three **attendants** stand stiffly by a **bag of lots**, not looking at each other.
      details:
        - "**Attendants:** They have the statistics of mutineers, and fight for <villain> until a count turns them."
        - "**Bag of lots:** White pebbles and one black. The black is notched, and <villain>'s favourites were told. It is the proof that <rebel> needs."
      props: {cover: the logs, post: the flagpole}
      marks: [palisade, banner]
works:
  - from: Spring
    to: Cove
    cause: "**Spout:** Ten minutes' work blocks it, and then <there> gets not even a gourd."
    effect: "**Thirst:** For ten full casks from <there>, <rebel> would do anything but give up the raid."
  - from: Stone heads
    to: Stockade
    cause: "**Hollow heads:** A voice inside booms as far as <there>. Each head that says aye must be counted."
    effect: "**Voices:** An aye from a head at <there> is heard here, and counts."
band:
  seen: "**<villain>** is turning the round robin round and round, looking for the top."
  talk: Hears anyone who might be counted on the loyal side.
  alarm: They shout for a count, and those at <village> come to make up the numbers.
lock:
  door: chained gate in a thorn fence
  to: [stores]
  at: [village]
  found: under the cook's pillow
  force: The chain gives to <check force>, which is heard in <lair>.
people:
  - {id: envoy, where: hut}
  - id: rebel
    text: Had to kill the friend who drew the black lot. Is brave, fair and loved, and will burn <town> to unite the crew, unless proof that the lots were rigged does that first.
clues:
  - tells: danger
    at: [camp]
    glance: A **map** of <town> is pinned to a cask.
    text: "**Map:** It shares out the richest homes among both sides, for a raid on the day after the victory."
  - {tells: truth, at: [village]}
rule:
  tested: {at: [lots], details: ["**Figures:** Dummies, with which the Torn tried to swell a count. The loyal have rigged them with a club (<harm serious>, or <check tinker>). They would still pass for two."]}
scenes:
  - at: [Hot springs]
    glance: A white **rag** marks where the sore of both sides may soak.
    details: ["**Rag:** Whoever bathes here unarmed is safe, and hears that the chief's attendants have stopped eating."]
  - at: [Waterfall]
    glance: A white **rag** marks where both sides wash. The water is too sulphurous to drink.
    details: ["**Rag:** Whoever washes here unarmed is safe, and hears that the chief's attendants have stopped eating."]
  - at: [Signal hill]
    glance: Friends from the two sides meet here by night, and have left their **dice**.
    details: ["**Dice:** The score sheet names two sentries. Either would change sides for one count, sooner than have it shown."]
  - at: [Bird cliffs]
    glance: Spent **missiles** lie about, after a skirmish over eggs.
    details: ["**Missiles:** All went high. Neither side has yet drawn blood, and whoever first does will have both sides against them."]
  - at: [Canoe shrine]
    glance: The one who drew the black lot is remembered here, by a heap of small **gifts**.
    details: ["**Gifts:** The costliest (<worth trifle>) has an unsigned label. It says, I was told what to feel for."]
countdown:
  - {when: After two hours, text: "The sentries at <spring> are caught trading water. <villain> halves the ration from <stores>."}
  - {when: After six hours, text: "<villain> makes out one mark on the round robin. An attendant dies in <lair>, and two are left."}
  - {when: After twelve hours, text: "<envoy> is taken from <hut>, and put to death as a spy."}
  - {when: After eighteen hours, text: "The loyal storm <camp>, and nobody calls the count."}
brings_band: true
