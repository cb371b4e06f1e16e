name: The last stage
about: The owners have hired the occupants to blow the place up, witnesses and all, and the last transport will not wait.
aka: [bomb, time bomb, explosive, dynamite, blow up, blow it up, demolition, sabotage, saboteur, arson, insurance fraud, insurance, gunpowder plot, evacuation, evacuate, last coach, stagecoach, last train, greedy company]
open: true
needs: [band, speaking, hands]
likes: [indoors]
avoids: [dead, magic, peaceful, tiny]
shuns: [huge, settled, afloat, space]

titles: [Total Loss, The Last Stage from <site-name>, A Short Fuse]
brings_band: true
wrong: The Company has sunk a fortune into a venture at <place>, failed to make it pay, and insured it heavily. It has hired <band> to arrange an accident.
now: <villain> lights the fuse in eight hours, with the Company's last twelve hands held nearby to make it convincing. The fuse is supposed to burn for twenty minutes. The Company has supplied one that burns in two.
hook: <driver> has been told to take the last transport away from <place> in eight hours, and is twelve passengers short. There is <worth rich> for fetching them, and the insurers will pay as much for a certain contract that is said to be there.
failure: There is a tragic accident, and no survivor of any kind. The Company puts up a plaque.
routine:
  - The new policy comes into force in eight hours, and nothing may go up before then. <band> have spent three days laying kegs, and will all leave together once the fuse is lit, since none trusts the rest to collect the fee.
  - The hands were called in for their back pay, and shut in <ganger-room>. They are fed, so as to be found in good condition.
  - The Adjusters live out of their luggage in <office>. They go where they like, and are very polite to <band>.
goal:
  name: The contract
  value: rich
  text: <villain> carries it everywhere. It is the Company's order for the accident, dated and sealed. The second half of the fee is due only if <villain> calls for it in person afterwards.
rooms:
  - id: office
    name: Company office
    depth: near
    dead_end: true
    door: {text: door marked STAFF}
    looks:
      - glance: The Company ran its venture from behind this partition. All is packed but a desk and a **seating list** for the carriage home.
        details: ["**Seating list:** Only the Adjusters are on it, though <band> were promised a lift. It leaves half an hour before the fuse is lit."]
        props: {surface: the desk, cover: a stack of trunks}
        marks: [desk, crates]
        hiding: [in a trunk]
lair:
  looks:
    - glance: A dozen **powder hoses** come together here at one red fuse, beside a stack of kegs.
      details: ["**Powder hoses:** Each flashes to its kegs in an instant. Cutting all twelve takes four rounds. The fuse is twenty feet long, and runs through a pipe, so that once lit it cannot be put out. Unlit, it draws out in a minute."]
lock:
  door: door marked PAY
  key: Company padlock key
  text: Its tag says, To be found on a body.
  force: The hasp gives to <check force>. There are kegs within, so fire is unwise.
  to: [captives]
  at: [eat, sleep]
  found: tied to the prisoners' dinner pail
people:
  - {id: driver, role: who will wait eight hours and no longer, where: elsewhere}
  - id: ganger
    role: who speaks for the twelve hands
    where: captives
    seen: "**<ganger>** is held here. Eleven more hands sit nearby, in their best clothes."
    text: Has told the guards that red fuse is quick, and was not believed. Half of the hands still think that the kegs are flour, and will not leave without their year's back pay. <agent> has it, in <office>.
  - id: agent
    role: the Company's agent, who leads the Adjusters
    where: office
    seen: "**<agent>**, in a travelling coat, is comparing two watches."
    text: Supplied the red fuse. Carries the hands' back pay in a belt (<worth rich>), and means to keep it.
band:
  wants: the job done, and the second half of the fee
  offers: a walk to the way out, with no questions
  next_move: They lay the last kegs, and pack.
  view: Very obliging. They even brought the fuse.
  orders:
    watch: no witnesses inside, and no smoking
    eat: to finish eating before it all goes up
    sleep: a rest, after three days of carrying kegs
factions:
  - name: The Adjusters
    leader: agent
    creature:
      name: Adjuster
      plural: Adjusters
      number: 1d3+1
      level: 2
      role: soldier
      armour: light
      attack: <shooter>
      look: Long grey coats, and nothing in the pockets with a name on.
      special: They will not fight beside a keg, and break off anything to keep to their timetable.
      doing:
        - <count> **adjusters** in grey coats are scattering evidence of carelessness.
        - <count> **adjusters** in grey coats are packing up whatever is worth saving.
      wandering: 1d3+1 **adjusters**, counting people and writing down the total.
    wants: a total loss, with nobody left to pay
    offers: seats in the Company's own carriage, which will leave early
    next_move: They look over <entrance>, and work out how to block it.
    view: A one-off expense.
    signs:
      - A bottle and a pipe have been planted on <surface>, to suggest a careless smoker.
      - A valuation is chalked on <post>, with a nought added.
rule:
  text: The Company's kegs are marked FLOUR, and deal <harm deadly> within ten feet. Black fuse burns a foot a minute, and red ten times as fast, though <band> think them the same.
  taught:
    at: [entrance]
    glance: "**Offcuts** of fuse, black and red, lie in the Company's empty packing."
    details: ["**Offcuts:** Each is a foot long, and labelled One Minute. The black takes just that. The red is gone in one breath. There are three of each, and nobody has thought to try one."]
  tested:
    at: [way, travel, goods]
    glance: A **keg** marked FLOUR stands in the way, with a lit lamp on top and a foot of fuse.
    details: ["**Keg:** A spare, joined to no other. <band> edge round it, and count on a minute's warning. Failing <check sneak>, a stranger jogs the lamp onto the fuse. It is red, so there is one round to cut it or run."]
  usable: "**Fuse:** Cornered, <villain> lights it and expects twenty minutes to bargain in. Shown first how red fuse burns, <villain> turns on the Company."
scenes:
  - at: [travel]
    glance: A **powder hose** has been pegged along here, with a card that says DO NOT TRIP.
    details: ["**Powder hose:** It can be followed to <lair>. Cutting it saves this part of <place>, unless <band> notice."]
  - at: [travel]
    glance: The Company's **handcart** has been left here, with a well-padded bed.
    details: ["**Handcart:** It takes two kegs, or three people lying flat. <band> give it a wide berth, and never look under the sheet."]
  - at: [meeting]
    glance: A **banner** thanks the staff for a record year, over twelve paper hats.
    details: ["**Banner:** The hands had a party here, before being sent for their pay. One left a fuse knife, which cuts twice as fast as any other."]
  - at: [rest]
    glance: The hands' **letters home** were collected here, and never sent.
    details: ["**Letters home:** Each says what the back pay is for. Reading one aloud will get its writer to leave without the money."]
  - at: [food, eat]
    glance: Two **kegs** stand here, both marked FLOUR. One has a question mark added.
    details: ["**Kegs:** That one is really flour. Swapped for a live one, it would fool anybody; brandished with a match, it clears a room."]
  - at: [goods, store]
    glance: The Company's **cases** are stacked here, labelled as fine machinery and heavily insured.
    details: ["**Cases:** They hold bricks. One label and one brick would be enough for the insurers to hold up the claim."]
  - at: [work]
    glance: The hands left a reel of black **fuse** here, under a sack.
    details: ["**Fuse:** Twenty feet. Put in place of the red one in <lair>, before that is lit, it gives everyone twenty minutes."]
  - at: [records]
    glance: The Company's **survey** was mislaid here, and the Adjusters have not found it.
    details: ["**Survey:** It says that the venture can never pay, and is dated before the insurance. <agent> would trade a prisoner for it."]
  - at: [worship, burial]
    glance: A bronze **plaque** has been delivered here early, and left under a sheet.
    details: ["**Plaque:** It mourns twelve hands by name, with today's date. Any hand who sees it stops waiting to be paid."]
  - at: [water]
    glance: The **fire buckets** have been gathered here, and each has had a hole made in it.
    details: ["**Fire buckets:** One was missed. A bucketful spoils a keg, a hose or an unlit fuse, and leaves no sign."]
  - at: [view]
    glance: An Adjuster has left a **sketch** here to dry, of <place> in ruins. It is for the newspapers.
    details: ["**Sketch:** It is tasteful, but whoever counts the boots finds many more than twelve pairs. <band> would know their own."]
  - at: [animals, growing]
    glance: The hands' pet **linnet** has been left here in its cage, with an insurance tag.
    details: ["**Linnet:** It shrieks at the smell of burning fuse. The hands will trust whoever brings it."]
signs:
  faint:
    - A powder hose has been tacked along <ground>, and painted to match.
    - A notice on <post> thanks all staff for their loyalty.
    - There is a smell of blasting powder.
  plain:
    - A keg marked FLOUR stands behind <cover>.
    - An insurance tag hangs from <shelving>, giving ten times the true value.
    - A hand's kit bag lies here, packed and labelled for the last transport.
  strong:
    - Spilt blasting powder crunches underfoot.
    - Powder hoses run together here, towards <lair>.
    - Confiscated pipes and matches lie on <surface>, by a sign that says NOT YET.
clues:
  - tells: person
    at: [entrance]
    glance: A **notice** is headed BACK PAY.
    text: "**Notice:** It tells all hands to wait in <ganger-room>. Twelve have signed it, and been ticked off."
  - tells: truth
    at: [agent]
    glance: A **printer's proof** sticks out of a grey coat.
    text: "**Printer's proof:** <villain> has not seen it. It is a notice for next week's news."
    handout: The Company mourns twelve faithful servants. It is some comfort that the trespassers whose carelessness caused it all perished too. The loss is fully covered.
  - tells: danger
    at: [beside entrance, way]
    glance: Heavy **baulks** of timber are stacked here, with a bag of spikes.
    text: "**Baulks:** The Adjusters say that they are for a monument. They are cut to fit the way out at <entrance>, and one is chalked OUTSIDE, THIS WAY UP."
  - tells: weakness
    at: [work, store, records]
    glance: A **diagram** of the powder hoses is tacked up, much thumbed.
    text: "**Diagram:** <band> laid the kegs by it. Only the third hose in <lair> runs to <ganger-room>. With that one cut, those inside would live through the blast."
rumours:
  - {text: "The Company has raised its insurance tenfold.", truth: true}
  - {text: "A great deal of flour has gone to <place>, very carefully.", truth: true}
  - {text: "The Company's agent has booked a room in <town> for tonight, and ordered black gloves.", truth: true}
  - {text: "<band> have been spending Company money.", truth: true}
  - {text: "<place> is about to reopen, bigger than ever.", truth: false}
  - {text: "The hands were all paid off, and left last week.", truth: false}
countdown:
  - {when: After two hours, text: "Six more kegs are rolled into <ganger-room>, and the hands are told to sit on them."}
  - {when: After five hours, text: "Two of the hands bolt when water is brought, make for their pay in <office>, and are clubbed. They will have to be carried."}
  - {when: After seven hours and a half, text: "The Adjusters leave by <entrance>, and quietly block it from outside, if they still have their timber. Clearing it takes twenty minutes."}
  - {when: After eight hours, text: "<villain> lights the fuse in <lair>, and starts to stroll."}
endings:
  - "**Get the twelve out, and let it blow.** The Company is paid. <band> die in it, and the hands are blamed."
  - "**Warn <villain>.** Nothing explodes. <band> go to call on the Company, in <town>, and take the kegs."
  - "**Take the contract to the insurers.** The Company falls, and so do the pensions of everyone who ever worked for it."
