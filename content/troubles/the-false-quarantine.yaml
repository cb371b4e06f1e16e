name: The false quarantine
about: The spots wash off, the doctor is a burglar, and some of the patients have never been happier.
aka: [quarantine, quarantined, fake plague, false plague, fake doctor, quack, charlatan, impostor, imposter, con artist, con man, confidence trick, swindle, swindler, hoax, scam, fraud]
open: true
needs: [band, peaceful]
avoids: [tiny]
shuns: [underground]
tone: wry

titles: [The Purple Spots, Forty Days at <site-name>, Do Not Wash]
wrong: Nine days ago three people in <place> woke with purple spots. A specialist happened to be passing, and shut the place for forty days. The chief part of the treatment is to avoid soap.
now: <villain> has taken away the spoons and jewellery to be fumigated, and means to die of the spots in ten hours, and leave two hours later in a very heavy coffin.
hook: <doctor>, a real physician, was refused a look at the plague in <place>, and is offended to the extent of <worth rich>. The fee is for the visiting specialist's bag. Anyone but a doctor may go in; the difficulty is in coming out.
failure: The funeral is well attended. <band> put up a statue, on credit, and wait for their things to come back.
routine:
  - <band> keep the quarantine themselves, and push meals to <ward> with poles. They have seen no spot closer than ten feet.
  - The Specialist adds a case now and then, at night, with a stencil. The takings are in <lair>, which is kept locked on account of the fumes. They are too heavy to run with, and nobody would search a coffin.
  - The Invalids know that the spots are dye, but not that the Specialist is about to leave, and end their holiday. They stretch their legs when no employer is looking.
villain:
  name: The Specialist
  unique: true
  level: 5
  role: skirmisher
  armour: light
  attack: enormous syringe
  look: A burglar posing as a doctor. Wears a beaked mask and a waxed gown, which clinks.
  wants: [to be out before anyone thinks of soap, to be called Doctor once more]
  special: Flicks purple dye from a sleeve. Failing <save dodge>, the target is a patient. Faints at real blood.
  doing:
    - "**The Specialist** is lying in the coffin, to see how much room is left."
    - "**The Specialist** is looking up the elbow in a book."
goal:
  name: The doctor's bag
  value: rich
  text: The coffin's pillow. It holds the best of the jewellery, a pint of dye, a stencil, and newspaper cuttings of the owner's heroic death in five other places.
rooms:
  - id: ward
    name: Spotted ward
    depth: middle
    dead_end: true
    door: {kind: curtain, text: vinegar-soaked sheet}
    looks:
      - glance: All the best beds have been carried here, behind a chalk line. A **handbell** stands among the empty dishes.
        details: ["**Handbell:** Ring it, and within ten minutes <band> push whatever is asked for over the line, unless it is soap or precious metal."]
        props: {cover: a bank of pillows, surface: a bed tray}
        marks: [cots]
        hiding: [under a mattress]
lair:
  looks:
    - glance: A **coffin** stands on trestles, which are bending. A kipper smoulders in a dish, for the fumigation.
      details: ["**Coffin:** Lined with everybody's spoons (<worth rich>). It has air holes, and a bolt on the inside. It could be nailed as well."]
lock:
  door: door marked FUMES
  key: Specialist's spare key
  text: The Invalids picked it out of the gown, as insurance. It leaves the fingers purple.
  force: Forcing it needs <check force>. Any of <band> who see it done take the party for cases.
  to: [lair]
  at: [invalid]
  found: under the first case's pillow
people:
  - {id: doctor, role: a real physician, where: elsewhere}
  - id: washer
    role: who had a bath
    where: captives
    seen: "**<washer>** is confined here, spotless, under a sign that says HOPELESS."
    text: Bathed in the dark, never saw the towel, and believes that the spots have gone inward. Is hiding a cake of soap. Shown the towel, sees the trick, and will wash anybody, in front of everybody.
  - id: invalid
    name: Hephzibah Mudge
    role: the first case, who leads the Invalids
    where: ward
    seen: "**<invalid>** reclines here, gloriously spotted, eating grapes off the end of a pole."
    text: Worked sixteen hours a day for thirty years. Found out on the second morning, and means to stay ill.
band:
  wants: to be spared, and to have their spoons back
  offers: advice, from a distance
  next_move: They hand in their gold teeth.
  view: So brave. They never complain, except about the pillows.
  orders:
    watch: to see everyone's tongue, and to let nobody out
    eat: to know whether that is a spot or gravy
    sleep: to lie still, now that they do the Invalids' work as well
factions:
  - name: The Invalids
    leader: invalid
    creature:
      name: Invalid
      plural: Invalids
      number: 1d4+1
      level: 1
      role: brute
      attack: crutch
      look: Servants and labourers, spotted, and fully rested for the first time in their lives.
      special: They are terribly strong, but must collapse if an employer is watching.
      doing:
        - <count> **invalids** are dancing, and start coughing when they see the party.
        - <count> **invalids** are agreeing on tomorrow's symptoms.
      wandering: 1d4+1 **invalids**, carrying their own stretcher.
    wants: the whole forty days
    offers: the Specialist, gift-wrapped, on day forty-one
    next_move: They find the soap, and eat it.
    view: It does them good to carry a tray.
    signs:
      - An invalid has hidden the bones of a whole roast chicken behind <cover>.
      - An invalid's crutch has been left against <post>, by someone in a hurry for lunch.
rule:
  text: Nobody who believes in the plague will come within ten feet of a spotted person, or listen to one. At a cry of "Case!" the nearest of <band> fetch long poles, and prod that person off to bed.
  taught:
    at: [entrance]
    glance: Somebody's pet **goat** has come out in spots, and is eating a hat inside a wide ring of warning notices.
    details: ["**Goat:** It got into the Specialist's rubbish, and nobody dares go near it now. The spots are still wet, and there are enough to do two faces."]
  tested:
    at: [threshold, way]
    glance: A **curtain** of wet sheets hangs across the way, marked DISINFECTION.
    details: ["**Curtain:** The Specialist flicked it with dye, for nosy strangers, and <band> lift it with their poles. Failing <save dodge>, whoever pushes through comes out spotted. If seen, they are prodded to <ward> and given the medicine (<harm slight>)."]
  usable: "**Spots:** Unmasked and daubed with dye or jam, the Specialist is a case too soon. <band> will not listen to a word, and prod the patient off to <ward>, without the coffin. Washing would give the game away."
scenes:
  - at: [travel]
    glance: A rack of ten-foot **poles** stands ready here, each with a padded end.
    details: ["**Poles:** For steering cases. Whoever carries one, and shouts Mind Your Backs, is taken for an orderly and let through anywhere."]
  - at: [way]
    glance: A line of **teaspoons** has been shed along here, at long intervals.
    details: ["**Teaspoons:** The Specialist's gown has a hole in it. They lead towards <lair>, and none has been fumigated."]
  - at: [meeting]
    glance: The Specialist lectures here, from a **diagram** of the human body.
    details: ["**Diagram:** It is a butcher's, of a pig. <band> gather here at any shout of Lecture, so it is the spot for a demonstration."]
  - at: [rest, sleep]
    glance: A **pillow** has been thrown aside, with purple spots on it.
    details: ["**Pillow:** The stencil slipped in the dark. Told of it, the Specialist comes alone to remove the evidence, and could be waited for."]
  - at: [food, eat]
    glance: A loaded **tray** waits to go to the sick. The healthy get what is left, and have no spoons.
    details: ["**Tray:** Chicken, custard and <drink>. Whoever delivers it to <ward> is welcome, and finds the dying at leapfrog."]
  - at: [goods, store]
    glance: The soap was called in here and destroyed, and its **wrappers** counted.
    details: ["**Wrappers:** One cake, issued to <washer>, is still at large. Waving even a wrapper makes <band> back away."]
  - at: [work]
    glance: Work has stopped here, but for a rush **order** from the Specialist.
    details: ["**Order:** Eight extra-strong coffin handles, ten feet long. A bag of long nails has been sent back as not wanted, and lies by a hammer."]
  - at: [records]
    glance: The Specialist's **diploma** has been lodged here, with the receipts for fumigation.
    details: ["**Diploma:** Under a pasted slip, it is for swimming. The receipts say who gave what, and would get everything home."]
  - at: [worship, burial]
    glance: A **subscription list** has been opened here, for a memorial to the Specialist.
    details: ["**Subscription list:** The Specialist started it, and asks to be buried a long way off, near good transport."]
  - at: [water]
    glance: The water is roped off, under a **notice** that says DANGER, WASHING.
    details: ["**Notice:** Drinking is allowed, through a straw. One full bucket, thrown, makes a face of spots run."]
  - at: [view]
    glance: A yellow **flag** has been hung here, to keep the world away.
    details: ["**Flag:** <doctor> is watching it from a distance. Hauled down, it ends the ban on visiting doctors, and brings a real one in half an hour."]
  - at: [animals, growing]
    glance: A heap of boiled **beetroot** has been hidden here, and the flies have found it.
    details: ["**Beetroot:** The Specialist's leavings, from making dye. Wrung out, it would spot three people."]
signs:
  faint:
    - A notice on <post> forbids washing, singing and second opinions.
    - An onion has been hung up, on medical advice.
    - A bottle of the Specialist's tonic stands on <surface>. It is cold tea.
  plain:
    - A purple thumbprint marks <surface>.
    - A receipt has been left for one clock (infectious).
    - A long pole has been left against <post>, with a sock on the patient's end.
  strong:
    - A kipper has been left smouldering here, as a fumigant.
    - Purple spots have come out on <post>, where somebody tried a stencil.
    - A page of last words has been dropped, with pauses marked for coughing.
clues:
  - tells: truth
    at: [entrance]
    glance: A **chart** of the first three cases has been put up, so that all may know the signs.
    text: "**Chart:** All three faces have the same nine spots. On the third, the stencil was upside down."
  - tells: person
    at: [water, meeting, travel]
    glance: A **towel** has been hung up, as an awful warning.
    text: "**Towel:** It has a whole purple face on it. The Specialist's label says that the rest of the patient is in <washer-room>."
  - tells: deadline
    at: [records, work, goods, store]
    glance: A packet of black-edged **cards** has been left here, marked To Be Opened When I Am Gone.
    text: "**Cards:** They announce the Specialist's funeral, for twelve hours from now."
    handout: Fell at the post of duty, aged 39. The coffin must on no account be opened, or weighed. Eight bearers. No flowers, but small valuables may be posted through the holes.
  - tells: bargain
    at: [beside ward, food]
    glance: A pot of **plum jam** has a paintbrush in it.
    text: "**Plum jam:** The Invalids sneak here from <ward>, to touch up spots that are wearing off. Faced with the pot, they will name their terms for recovering: one day off a week, and chairs."
rumours:
  - {text: "Nobody has died, but the Specialist is hopeful.", truth: true}
  - {text: "The disease lodges in precious metals. The Specialist says so.", truth: true}
  - {text: "It has so far struck mostly those who get up first.", truth: true}
  - {text: "The Specialist travels with a coffin, to be on the safe side.", truth: true}
  - {text: "Soap drives it inward.", truth: false}
  - {text: "You can catch it by asking questions.", truth: false}
countdown:
  - {when: After two hours, text: "The party are called to <entrance> to be examined, and to hand in their metal."}
  - {when: After six hours, text: "The Invalids go to <washer-room>, for the soap."}
  - {when: After ten hours, text: "The Specialist unlocks <lair>, develops spots, climbs into the coffin and dies, at length."}
  - {when: After twelve hours, text: "The coffin leaves by <entrance>, on long poles, with eight bearers staggering."}
endings:
  - "**Wash somebody in public.** The spoons come home. The Invalids go back to work with their pay docked, and remember the party in every meal that they serve."
  - "**Nail down the coffin.** It can be delivered to <law>. The valuables are evidence for three years, and nobody has authority to lift the quarantine."
  - "**Announce a cure.** It is one day off a week, for life. The Specialist must certify it, and so goes free and famous, and <doctor> will not pay."
