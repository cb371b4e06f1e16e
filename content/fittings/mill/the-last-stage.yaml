occupants: [bandits, smugglers]
was: <site-name> stands on the river, two hours' drive from <town>. The Company bought it to make a patent flour that would never spoil, and succeeded, since nothing will eat it.
wrong: The Company has insured the mill for ten times its worth. Flour mills do blow up, and it has hired <band> to see that this one does.
way_in: The last transport, hired by the hands' families, waits at the end of the dam. The mill's windows have all been newly barred, against thieves.
throughout: Oak and brick, white with unsold flour. The wheel is still turning, for the look of it, and hides any talk from the next room. Canvas hoses run along every wall.
zones:
  The meal floor: Where the flour came back, and the kegs came in.
  The lofts: Stuffed with things to be claimed for.
  The waterworks: Where the hands are waiting to be paid.
routine:
  - The new policy comes into force in eight hours, and nothing may go up before then. <band> have spent three days laying kegs, and will all leave together once the fuse is lit, since none trusts the rest to collect the fee.
  - The hands were called in for their back pay, and shut in <cellar>. They are fed, so as to be found in good condition.
  - The Adjusters live out of their luggage in <office>. They go where they like, and are very polite to <band>.
without: [Drying kiln, Hoist loft, Eel trap, Tailrace, Great eel, Mill rat, Mill hob, Hung sack, Rat gin, Little salt quern, Water charter, Bolt of silk, Sack of seed wheat, Barn owl, Sack trap, Slack belt]
rooms:
  - name: Loading bay
    suits: []
    looks:
      - glance: A well-padded **handcart** stands under the hoist hook.
        details: ["**Handcart:** It takes two kegs, or three people lying flat. <band> give it a wide berth, and never look under the sheet."]
        props: {container: the handcart, cover: the handcart}
        marks: [cart]
  - id: office
    name: Toll office
    adjoins: [Loading bay]
    size: [medium]
    suits: []
    looks:
      - glance: Everything has been packed in crates but the desk, and a **seating list** for the carriage home.
        details: ["**Seating list:** Only the Adjusters are on it, though <band> were promised a lift. It leaves half an hour before the fuse is lit."]
        props: {surface: the desk, cover: the crates}
        marks: [desk, crates]
  - id: bagging
    name: Bagging room
    adjoins: [Loading bay]
    suits: [watch]
    looks:
      - glance: "**Sacks** of patent flour stand under the spouts, each stamped RETURNED."
        details: ["**Sacks:** Burst, one blinds the room for a minute. Near a flame it deals <harm serious> to all, so <band> allow none here."]
        props: {cover: the sacks, container: the sacks}
        marks: [sacks]
  - id: kitchen
    name: Kitchen
    adjoins: [Bagging room]
    dead_end: true
    suits: []
    looks:
      - glance: The stove is out. Two **kegs** stand by the table, both marked FLOUR. One has a question mark added.
        details: ["**Kegs:** That one is really flour. Brandished with a match, it clears a room."]
        props: {surface: the table, cover: the kegs}
        marks: [table, stove, barrels]
  - id: stones
    name: Millstone room
    adjoins: [Bagging room]
    suits: []
    looks:
      - glance: The millstones are out of gear. **Cases** are stacked by them, labelled as fine machinery.
        details: ["**Cases:** They hold bricks. One label and one brick would be enough for the insurers to hold up the claim."]
        props: {cover: the cases, surface: the millstones}
        marks: [millstone, crates]
  - name: Sack loft
    adjoins: [Millstone room]
    suits: [sleep]
    looks:
      - glance: The hands used to sleep on these sacks. Their **letters home** were collected here, and never sent.
        details: ["**Letters home:** Each says what the back pay is for. Reading one aloud will get its writer to leave without the money."]
        props: {cover: the sacks}
        marks: [sacks]
  - id: loft
    name: Grain loft
    adjoins: [Millstone room]
    dead_end: true
    suits: [store]
    looks:
      - glance: A bronze **plaque** has been delivered early, and hidden behind the sacks.
        details: ["**Plaque:** It mourns twelve hands by name, with today's date. Any hand who sees it stops waiting to be paid."]
        props: {cover: the sacks}
        marks: [sacks]
  - id: walk
    name: Race walk
    adjoins: [Bagging room]
    suits: []
    looks:
      - glance: The fire **buckets** hang along a dripping brick passage, each with a new hole.
        details: ["**Buckets:** One was missed. A bucketful spoils a keg, a hose or an unlit fuse, and leaves no sign."]
        props: {small-things: the buckets}
  - id: cellar
    name: Cellar
    adjoins: [Race walk]
    suits: [captives]
    size: [medium, large]
    looks:
      - glance: Benches face a shuttered **pay window**, which is painted on the wall. A hose runs to some kegs.
        details: ["**Pay window:** The hands have kept their places in the queue for two days, and will move off in that order or not at all."]
        props: {surface: the benches, cover: the kegs}
        marks: [benches, barrels]
  - id: sluice
    name: Sluice room
    adjoins: [Race walk]
    dead_end: true
    suits: []
    looks:
      - glance: A reel of black **fuse** hangs on the gate's winch.
        details: ["**Fuse:** Twenty feet, once used for blasting ice. It would fit the pipe in <lair>."]
        props: {post: the winch}
        marks: [winch]
  - name: Wheel pit
    adjoins: [Race walk]
    heart: false
    dead_end: true
    suits: []
    looks:
      - glance: The wheel turns in black **water**, which runs out under the wall.
        details: ["**Water:** It is the way out that the Adjusters have forgotten. Going under the wheel deals <harm serious>, or nothing if the gate in <sluice> is shut."]
        props: {cover: the wheel, water: the race}
lair:
  name: Gear room
  adjoins: [Race walk]
  size: [medium, large]
  looks:
    - glance: A dozen **powder hoses** come together under the gears at one red fuse, beside a stack of kegs.
      details: ["**Powder hoses:** Each flashes to its kegs in an instant. Cutting all twelve takes four rounds. The fuse is twenty feet long, in a pipe, so that once lit it cannot be put out. Unlit, it draws out in a minute."]
      props: {cover: the gears}
      marks: [machinery, barrels]
works:
  - from: Grain loft
    to: Cellar
    cause: "**Miller's chute:** It winds down inside the wall to <there>, and takes the plaque, a rope or a thin person."
    effect: "**Chute:** It comes from <there>, and is too smooth to climb unaided. The hands think that the pay will come down it."
  - from: Sluice room
    to: Gear room
    cause: "**Spill lever:** It floods the hoses in <there> in five minutes. <villain> notices after one."
    effect: "**Spillway:** A slot at floor level, opened from <there>. The hoses lie right in front of it."
band:
  seen: "**<villain>** is sitting on a keg, with a watch in one hand and a match in the other."
  talk: "Hears anyone who asks about the fee, but takes any talk of fuses for a trick, short of seeing one burn."
  alarm: "They rattle the spouts. In two minutes those in <sleep> come, without lights, and walking very carefully."
  orders:
    watch: "no witnesses inside, and no smoking"
    sleep: "a rest, after three days of carrying kegs"
lock: {to: [cellar], at: [bagging]}
people:
  - {id: ganger, where: cellar}
clues:
  - {tells: danger, at: [office]}
  - {tells: weakness, at: [stones]}
rule:
  tested:
    at: [walk]
    glance: A **keg** marked FLOUR stands here, with a lit lamp on top and a foot of fuse.
    details: ["**Keg:** A spare, joined to no other. The Adjusters are trying it out as Carelessness, and think that the fuse is slow. Failing <check sneak>, a stranger jogs the lamp onto the fuse. It is red, so there is one round to cut it or run."]
scenes:
  - at: [Workshop]
    glance: A **banner** thanks the staff for a record year, over twelve paper hats.
    details: ["**Banner:** The hands had a party here, before being sent for their pay. One left a sack knife, which cuts hoses twice as fast."]
  - at: [Miller's bedroom]
    glance: The Company's **survey** was mislaid here, and the Adjusters have not found it.
    details: ["**Survey:** It says that the flour can never pay, and is dated before the insurance. <agent> would trade the back pay for it."]
  - at: [Pigeon loft]
    glance: An Adjuster has left a **sketch** here to dry, of the mill in ruins.
    details: ["**Sketch:** It is tasteful, but whoever counts the boots finds many more than twelve pairs. <band> would know their own."]
  - at: [Stable]
    glance: The hands' pet **linnet** has been left here in its cage, with an insurance tag.
    details: ["**Linnet:** It shrieks at the smell of burning fuse. The hands will trust whoever brings it."]
  - at: [Bolting room]
    glance: A sample **loaf** of the patent flour is propping the door.
    details: ["**Loaf:** It is four years old, and as good as new. It serves as a club, or stops one bullet, bolt or blade."]
brings_band: true
