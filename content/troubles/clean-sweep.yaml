name: Clean sweep
about: The place is to be burnt for a plague that it does not have, so that a crime will burn with it.
aka: [purge, cordon, sealed off, lockdown, condemned, sterilise, sterilize, decontamination, scorched earth, burn the evidence, destroy the evidence, silence the witness, no witnesses, illegal experiment, test subject, poisoner, race against time]
open: true
needs: [band]
likes: [civil, indoors]
avoids: [tiny]

titles: [The Yellow Flag, A Clean Bill for <site-name>, Good for One Visit]
wrong: The owner of a new drug against pain rented part of <place> from <band>, to try it on paupers. A health inspector found out, and was killed. <medic> was made to certify the death as plague.
now: In six hours <place> will be burnt, with everything in it. <villain> is using the time to finish the trial, and means to be thought dead, and leave in the suit of one of the twelve Burners.
hook: <lawyer> does not believe in a plague with one case, and offers <worth rich> for the inspector's report. There is a permit, good for one visit. It says nothing about coming out.
failure: The fire is thorough. The drug is a great success, and in ten years half of <town> cannot feel a thing.
routine:
  - A cordon shoots whoever comes out without a yellow suit. The Burners keep a few at <depot>, while the rest go round laying fuse. They leave the unmarked to the fire. They take the Proprietor for a brave doctor, who is staying to the end.
  - <band> took the rent and asked nothing. They believe in the plague, and shun <ward>. Most are carrying on as usual, because they cannot believe in the fire. The Proprietor seldom unlocks <lair>, and has <medic> bring the meals.
villain:
  name: The Proprietor
  unique: true
  level: 6
  role: leader
  armour: light
  attack: dosing needle
  look: The owner of the drug, who killed the inspector. Brisk and clean, with a white ring chalked on the coat.
  wants: [the last six hours of results]
  special: Has taken the drug, and feels no pain, so fights on for two rounds after a mortal wound. Failing <save endure>, whoever is needled goes numb, and the referee keeps their wounds secret.
  doing:
    - "**The Proprietor** is taking a pulse, watch in hand."
    - "**The Proprietor** is sorting papers for the fire, in order of importance."
goal:
  name: The inspector's report
  value: rich
  text: Shown to <foreman>, it stops the fire. The inspector seized the only copy of the formula, and wrote on the back of it, so the Proprietor keeps it in an inside pocket. A dose ends pain for a day. A month of doses ends all feeling, for good.
rooms:
  - id: depot
    name: Drum store
    depth: near
    size: [medium, large]
    dead_end: true
    looks:
      - glance: Everything here has been shoved aside, to make room for **drums** of spirit and reels of fuse.
        details: ["**Drums:** One can be rolled by one person, and sets a room alight for ten minutes. The Burners dare not use their lances in here."]
        props: {cover: the drums}
        marks: [barrels]
  - id: ward
    name: Paupers' ward
    depth: middle
    size: [medium, large]
    dead_end: true
    looks:
      - glance: Numbered **pallets** lie in rows. Most have been stripped.
        details: ["**Pallets:** Of fourteen paupers, seven died of hurts that they never noticed, and three are in <lair>. The four here can walk, and would walk through fire if told that it was the way."]
        props: {surface: a pallet}
        marks: [cots]
lock:
  door: isolation door
  key: Isolation key
  text: The Proprietor has the other, and the Burners a third.
  force: Picking it needs <check tinker>. It is opened to whoever brings a meal.
  to: [lair]
  at: [medic]
  found: in the apron of <medic>
traps:
  - name: Spilt spirit
    at: [goods, records, rest]
    tell: A stinging **puddle** has spread from one of the Burners' drums.
    trigger: Bringing a flame near it, or striking a spark.
    effect: It flashes, for <harm serious>, and two Burners come to see who has started early.
    bypass: Put out all flames, or smother it with a blanket.
lair:
  looks:
    - glance: Three folding **cots** stand in a row, by a leaking drum of spirit.
      details: ["**Cots:** Each holds a pauper, strapped down and quite comfortable. A fire here would reach them in two rounds."]
people:
  - {id: lawyer, role: who acts for the inspector's family, where: elsewhere}
  - id: medic
    role: who signed the certificate
    where: ward
    seen: "**<medic>** is bandaging one of four ragged paupers, who had not noticed the burn."
    text: Signed with a needle at the neck. Has kept quiet for the sake of the three in <lair>. Will tell <foreman> the truth, if the party undertake to bring all seven out.
  - id: foreman
    role: who leads the Burners
    where: depot
    seen: "**<foreman>**, in a yellow suit and mask, is ticking off a list."
    text: Lost a whole home town to a real plague, because somebody was kind. Will put the fire off two hours for the medic's word or a wax sore, and stop it only for the report.
band:
  wants: not to be burnt
  offers: free passage, to those who can prove that there is no plague
  next_move: They try the cordon at <entrance>, and are driven back with fire.
  view: Yellow suits mean fire, and are best avoided.
  orders:
    watch: everyone to keep their distance, and not to cough
    eat: to know whether a sore throat is how it starts
    sleep: to wake up and find that it has been called off
factions:
  - name: The Burners
    leader: foreman
    creature:
      name: Burner
      plural: Burners
      number: 1d3+1
      level: 2
      role: soldier
      armour: light
      attack: fire lance
      look: Yellow suits, with one small window.
      special: They are nearly deaf, and see only straight ahead. A torn suit makes its wearer a case, and they know it.
      doing:
        - <count> **burners** in yellow suits are laying out drums and fuse.
        - <count> **burners** in yellow suits are inspecting each other's seams.
      wandering: 1d3+1 **burners**, spraying as they come.
    wants: nothing to leave, and to be home by morning
    offers: to take down last messages
    next_move: They soak the rooms behind the party.
    signs:
      - A yellow flag is tied to <post>.
      - Somebody has drenched <surface> in spirit.
rule:
  text: The Burners go by chalk marks. They never harm what bears a white ring, and burn at once whatever bears a yellow cross. A cross overrules a ring.
  taught:
    at: [entrance, depot]
    glance: A **lunch tin** with a white ring on it sits unharmed in a patch of ash. Two sticks of chalk lie by it.
    details: ["**Lunch tin:** A Burner's. The ash was a bundle with a yellow cross. The chalk, one white and one yellow, is good for three marks each."]
  tested:
    at: [threshold, way]
    glance: A **screen** of sacking hangs across the way, with something stiff behind it.
    details: ["**Screen:** A stencil, thick with chalk, which the Proprietor hung on hearing of visitors. Whoever pushes through without <check notice> gets a yellow cross on the shoulder, and the next Burners fire without warning (<harm serious>)."]
  usable: "**Marks:** The Proprietor's whistle brings two Burners in three rounds. The Proprietor wears a white ring and, being numb, would not feel a yellow cross being chalked on from behind."
scenes:
  - at: [travel]
    glance: The Burners' **fuse** has been pegged along the way.
    details: ["**Fuse:** Cut, it spares this spot for the first ten minutes of the fire. Thirty feet of it come away."]
  - at: [travel]
    glance: Bloody **footprints** stroll through some broken phials, without changing step.
    details: ["**Footprints:** A pauper's, taking the air. The cuts were never felt. One whole phial is left, which numbs for an hour."]
  - at: [meeting]
    glance: "A **recruiting bill** is posted here: Bed, Board and Wages, for Light Lying Down."
    details: ["**Recruiting bill:** Fourteen have signed, and all got the same advance. It is dated long before any plague."]
  - at: [rest]
    glance: The inspector's **overnight bag** has been kicked out of sight here.
    details: ["**Overnight bag:** It holds a badge of office. The Burners will obey its wearer once, in anything but the fire."]
  - at: [food]
    glance: The paupers' **gruel** stands here, beside a measuring spoon.
    details: ["**Gruel:** It is dosed. One bowl ends all pain for a day, and the referee keeps the eater's wounds secret."]
  - at: [goods]
    glance: A **trunk** stands packed, labelled Doctor's Effects, For The Family.
    details: ["**Trunk:** The Proprietor's, ringed in white to be carried out with the Burners' gear. It holds travelling clothes and a passport in a new name. One person would fit."]
  - at: [work]
    glance: A **saucepan** of yellow wax has set hard here, beside a paintbrush.
    details: ["**Saucepan:** The inspector's sores were made in it. There is enough for one more case, from whom everyone would run."]
  - at: [records]
    glance: <medic> has hidden a **chart** here, as evidence. It lists places to pinch, each ticked Felt Nothing.
    details: ["**Chart:** The last subject is the Proprietor, who can feel nothing on the back."]
  - at: [worship, burial]
    glance: Seven **bundles** have been left here for the fire, with numbers for names.
    details: ["**Bundles:** Paupers, dead of scalds and small cuts. None has a sore. Shown them, <band> stop believing in the plague."]
  - at: [water]
    glance: <band> have been scrubbing themselves here, and have left a heap of wet **blankets**.
    details: ["**Blankets:** One will get its wearer through one burning room unhurt. There are four."]
  - at: [view]
    glance: Someone has been making **signals** to the cordon from here, and has written down the replies.
    details: ["**Signals:** They are all NO. The code is simple. A message would bring <lawyer> to the cordon, to win one hour's delay."]
  - at: [animals, growing]
    glance: A tame **rabbit** sits here, with a number on its ear and a singed tail.
    details: ["**Rabbit:** The first subject. It has shared the paupers' beds for weeks, and is plainly free of plague."]
signs:
  faint:
    - The air stings with the Burners' spirit.
    - An offcut of fuse has been looped over <post>.
    - A wristband has been dropped. It says Subject 14.
  plain:
    - One of <band> has begun a will on <surface>, and given up.
    - Empty phials have been swept behind <cover>.
    - A pauper strayed here, and has left a tooth without missing it.
  strong:
    - Flakes of burnt case notes have settled here.
    - A pauper's slipper lies here, burnt through. The steps go on quite evenly.
    - A notice on <post> says, Doctor At Work, Infection, Keep Away.
clues:
  - tells: person
    at: [entrance]
    glance: A copy of the **certificate** has been posted up.
    text: "**Certificate:** The symptoms, with large capitals, are Fever, Ooze, Rash, Cough, Earache and Delirium. They spell FORCED. It is signed by <medic>, and gives <medic-room> as the place to apply."
  - tells: deadline
    at: [depot]
    glance: A clockwork **igniter** has been strapped to a drum.
    text: "**Igniter:** It trips when the six hours are up, and lights every fuse. It can be put back once, by an hour, with <check tinker>."
  - tells: truth
    at: [burial, beside lair, goods, worship]
    glance: The **inspector's body** has been dumped here for burning, in a bag marked with a skull.
    text: "**Inspector's body:** The sores are wax, and there is a needle mark behind the ear. One sore, peeled off, would shake <foreman>, in <foreman-room>."
  - tells: danger
    at: [beside depot, way]
    glance: Twelve **health cards** have been pinned up, where the Burners were examined.
    text: "**Health cards:** The Proprietor kindly saw them all, and took down nothing but their measurements. One card has a tick, and an appointment in <lair> at the fifth hour. That Burner is just the Proprietor's size."
rumours:
  - {text: "Nobody has been let see a body.", truth: true}
  - {text: "Beggars were being offered a bed and wages at <place>.", truth: true}
  - {text: "A beggar who had been there was seen to pick a coin out of a fire.", truth: true}
  - {text: "The Burners are counted in and out, but never unmasked.", truth: true}
  - {text: "One breath of the air is death.", truth: false}
  - {text: "Everyone inside is dead already.", truth: false}
countdown:
  - {when: After one hour, text: "The Burners post two lances at <entrance>. The party's permit is burnt, with tongs."}
  - {when: After three hours, text: "They soak <medic-room> with spirit. One spark will now set it alight."}
  - {when: After five hours, text: "The Proprietor calls a Burner into <lair>, kills them, and takes that place in the file."}
  - {when: After six hours, text: "Twelve suits leave by <entrance>, and the igniter trips."}
endings:
  - "**Hand over the report.** The fire is stopped. The formula becomes a public record, and armies read it."
  - "**Blot out the formula first.** The ink soaks through, and spoils the report as evidence. It stops the fire, but the Proprietor walks free."
  - "**Leave in the Burners' suits.** There are twelve, to go round the party, the medic and seven paupers. The suits' owners stay and burn, with <band>."
