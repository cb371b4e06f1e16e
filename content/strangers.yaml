# How creatures hold a place when an idea names them and they are none of our bands. The glossary gives the creature.
# <kind> and <kinds> are what its rank and file are called. Nothing here may be untrue of any creature of the sort.
occupants:
  - name: person
    traits: [living, speaking, hands]
    arrival:
      - "<band> have it now, and nobody was asked."
      - "Then <band> came, a few at first."
    leader:
      title: who leads <band>
      role: leader
      wants: [to keep the place]
    talk: Will hear out anyone who brings a gift and keeps both hands in sight, and would give much to learn who else is coming.
    alarm: One runs to <sleep> while the others delay. In five minutes every way to <leader> is watched, and anything that can be carried has been moved back.
    wants: to be left in possession
    offers: safe passage, once
    next_move: They count the party, and block the way that it came by.
    ranks: [{name: <kind>}]
    uses:
      - use: watch
        creature: <kind>
        glance: <count> **<kinds>** keep watch from <perch>.
        details: ["They were due to be relieved an hour ago, and take any confident step for the relief."]
      - use: watch
        creature: <kind>
        glance: <count> **<kinds>** wait behind <cover>, with a string of scrap to rattle.
        details: ["The string is tied to the nearest one's wrist. Cut it first, and the alarm must be carried on foot."]
      - use: watch
        creature: <kind>
        glance: <count> **<kinds>** stand guard over a line scratched on <ground>.
        details: ["Their orders cover only those who cross it. They will talk across it all day, and boast of their numbers."]
      - use: sleep
        creature: <kind>
        glance: <count> **<kinds>** are resting by <hearth>, the strongest nearest.
        details: ["The one at the cold end has a grudge, and would sell the way to <leader> for a better place."]
      - use: sleep
        creature: <kind>
        glance: <count> **<kinds>** are resting on a heap of stolen cloth.
        details: ["They lie on their weapons, and need a round to find them. One sharp pull on the bottom layer rolls them all off."]
      - use: eat
        creature: <kind>
        glance: <count> **<kinds>** are sharing out a day's takings on <surface>.
        details: ["The shares will not come out even. Add one thing that they all want, and they fight each other for three rounds."]
      - use: eat
        creature: <kind>
        glance: <count> **<kinds>** are sorting through a traveller's pack.
        details: ["They cannot work out what half of it is for, and will believe whoever explains."]
      - use: store
        glance: The <kinds> have filled <shelving> with **plunder**, sorted by size.
        details: ["**Plunder:** Rope, oil, boots and <worth modest>. Any gap in the order is noticed within the hour."]
      - use: store
        glance: The <kinds> keep their **plunder** here, under a weighted sheet.
        details: ["**Plunder:** Rope, oil, boots and <worth modest>. The weights are pans, and fall loudly unless lifted by two people."]
      - use: captives
        glance: The <kinds> have run a **chain** round <post>, for prisoners.
        details: ["**Chain:** Someone has worn one link nearly through, and hidden the work with mud. One more good pull would do it."]
      - use: captives
        glance: The <kinds> keep prisoners here, in a **pen** of lashed poles.
        details: ["**Pen:** The knots are on the outside. The guards' comings and goings are scratched on one pole, with a gap of ten minutes in each hour."]
    signs:
      - The <kinds> have daubed their mark on <cover>, over an older one.
      - The <kinds> have tried to break <surface>, and given up.
      - The <kinds> have picked over <small-things>, and taken none.
      - The <kinds> have thrown a broken weapon into <water>.
      - The tracks of the <kinds> go both ways here, and are deeper going in.
      - The <kinds> have left a tally, which went up by one today.
      - The <kinds> have piled what they do not want in one spot.

  - name: beast
    traits: [beasts]
    arrival:
      - "Then <band> got in, and found nothing there to stop them."
      - "The first of <band> was seen a year ago, and was thought to be the only one."
    leader:
      title: the greatest of <band>
      wants: [to be left to feed]
    talk: Cannot be reasoned with, but follows a trail of fresh food anywhere, and gives up a chase at the edge of its own ground.
    alarm: The disturbance spreads. In three minutes those in <sleep> have come to the spot, leaving their own unguarded.
    wants: food, and more room
    offers: a clear way, while they are feeding
    next_move: They spread along the way that the party came by.
    ranks: [{name: <kind>}]
    uses:
      - use: watch
        creature: <kind>
        glance: <count> **<kinds>** have settled on <perch>, where anything that comes in must pass.
        details: ["They go for whatever moves first. A rolled barrel or a thrown coat will do."]
      - use: watch
        creature: <kind>
        glance: <count> **<kinds>** lie in wait, among the leavings of earlier visitors.
        details: ["They go for whatever moves first. A thrown coat buys one round."]
      - use: sleep
        creature: <kind>
        glance: <count> **<kinds>** lie torpid in <container>.
        details: ["A bright light rouses them in two rounds. Something laid across the top would hold them for ten minutes."]
      - use: sleep
        creature: <kind>
        glance: <count> **<kinds>** lie torpid in a heap.
        details: ["Getting by needs <check sneak>. Those smeared with the muck beneath them pass as more of the same."]
      - use: eat
        creature: <kind>
        glance: <count> **<kinds>** are feeding on a pack animal, still in its harness.
        details: ["They ignore anyone who keeps ten feet off. The pack holds <worth modest>, and is nearer than that."]
      - use: store
        glance: What the <kinds> could not eat has collected in a **drift**.
        details: ["**Drift:** Buckles, teeth and <worth modest>. Sifting it takes ten minutes, and is heard."]
      - use: captives
        glance: The <kinds> have worn a ring round a **barricade** of odds and ends.
        details: ["**Barricade:** It has kept them out for days, and has room for three. It will stand one more rush."]
    signs:
      - The <kinds> have fouled <water>.
      - The <kinds> have been at <shelving>, and left nothing that could be eaten.
      - The trails of the <kinds> cross here, and the freshest leads inward.
      - The place reeks of the <kinds>.
      - Something ran from the <kinds> here, and got about ten feet.
