name: Ransom
about: The occupants hold someone for a price, and someone at home would rather it were not paid.
aka: [kidnap, kidnapped, kidnapping, hostage, abducted, captive, prisoner, held for ransom, rescue, missing heir]
open: true
needs: [band, speaking, hands]
likes: [living]
avoids: [peaceful, tiny]

titles: [The Price at <site-name>, Proof of Life, Short Measure at <site-name>]
wrong: Nine days ago <band> took <heir>, heir to half of <town>. A ransom of <price 3000> was sent, and when <villain> opened it, it was washers. The family's steward had changed it by night, and in the dark wrapped them in the wrong pile of paper.
now: <villain> means to send the heir home a finger at a time. The steward has since missed those pages, and sent the Bearers back to see that neither they nor the heir come home.
hook: <parent> sent a ransom for <heir> to <place>, and got back a lock of hair and an insult. There is <worth rich> for the heir alive, and as much again for the ransom box, to learn what went wrong.
failure: The heir dies, the steward inherits the management of everything, and <band> take two more to make up the loss.
routine:
  - <band> have borrowed against their shares, and cannot afford to kill the heir or to give up. They carry three meals a day to <heir-room>, and carry most of them back. Nobody has thought to read the paper in the box.
  - The Bearers came back yesterday under a white cloth, to talk, and are lodged in <courier-room>. They may wander, but not near the heir or the box. They need somebody else to start a fight.
creatures:
  - name: Hostage's keeper
    at: [heir]
    level: 2
    role: soldier
    attack: soup ladle
    look: One of <band>, shut in with the heir for a shift.
    wants: [to be relieved]
    special: Gladly hands over to anybody who claims to be the next shift, except a Bearer.
    doing:
      - The **hostage's keeper** is being told how to fold a napkin.
      - The **hostage's keeper** is losing at cards, on purpose, for the quiet.
goal:
  name: The ransom box
  value: modest
  text: <villain> uses it as a footstool. It is full of pages from the steward's private accounts, in which the washers were wrapped. They show years of theft. Shown to <parent>, it convicts the steward.
rooms:
  - id: lodging
    name: Envoys' corner
    depth: near
    dead_end: true
    size: [small, medium]
    looks:
      - glance: A **white line** has been painted round some cots and a cooking ring, to lodge those who come to talk.
        details: ["**White line:** Within it the truce holds without a cloth, so the party may sleep here. The Bearers will want to know their plans."]
        props: {surface: the cots}
        marks: [cots]
        hiding: [under a cot]
lair:
  looks:
    - glance: Iron **washers** lie everywhere, where they were flung.
      details: ["**Washers:** Anyone who runs here must make <save dodge easy> or fall."]
lock:
  door: door with a food hatch
  key: Key to the hostage
  text: It goes with whoever takes the meals. The Bearers would pay <worth modest> for it.
  force: It gives to <check force>, and the heir screams, expecting the knife.
  to: [heir]
  at: [eat, sleep]
  found: hung beside the hostage's napkin
people:
  - id: heir
    name: Emlyn Harcastle
    role: the hostage
    where: captives
    seen: "**<heir>** is held here, in the remains of good clothes, with one lock of hair cut short."
    text: Saw the box opened in <lair>, and thought the wrappings looked like the steward's writing. Trusts the steward completely, and will run to the Bearers on sight, unless first shown the steward's letter.
  - id: parent
    name: Oda Harcastle
    role: who paid the ransom
    where: elsewhere
  - id: steward
    role: the steward, who kept it
    where: elsewhere
  - id: courier
    role: who carried the ransom, and leads the Bearers
    where: lodging
    seen: "**<courier>**, in the family's colours, is folding a white cloth with great care."
    text: Claims to be here to rescue the heir, and asks to come along. Carries no food or spare clothes for anyone to be rescued.
band:
  wants: the ransom that was agreed, and an apology
  offers: the heir, for the real ransom or for the thief
  next_move: They send the family a last demand.
  view: They brought the box. They say that they never looked inside.
  orders:
    watch: to know whether the party have brought the money
    eat: to know why the hostage gets the best of the food
    sleep: to be spared another turn at waiting on the heir
factions:
  - name: The Bearers
    leader: courier
    creature:
      name: Bearer
      plural: Bearers
      number: 1d3+1
      level: 2
      role: skirmisher
      armour: light
      attack: hidden <blade>
      look: Household servants, by their coats, which do not fit.
      special: They are helpful until they are alone with the heir. They have been paid only half, and know it.
      doing:
        - <count> **bearers** in household coats are sharing a drink, and getting the family's name wrong.
        - <count> **bearers** in household coats are trying the edges of their knives.
      wandering: 1d3+1 **bearers** under a white cloth, looking into every corner.
    wants: the heir dead, the box burnt, and <band> blamed
    offers: their help, and a white cloth
    next_move: They ask to see the hostage, alone.
    view: Useful. Nobody will ask who really did it.
    signs:
      - A button with the family's crest lies on <surface>.
      - A tag from a costume shop has caught on <post>. It says Footman, Large.
rule:
  text: Whoever holds up a white cloth may not be struck, and may not strike. <band> keep this law to the letter, and kill those who break it. They may still bar the way, and taking anything counts as a blow.
  taught:
    at: [entrance]
    glance: A **white cloth** hangs on a stick, over a picture of an open hand.
    details: ["**White cloth:** For callers. Whoever holds it up is scowled at by <band>, and not touched. The stick has a notch for each who has gone home safe."]
  tested:
    at: [way, travel, meeting]
    glance: A **body** has been strung up, with a bloody white cloth tied round its sword hand.
    details: ["**Body:** An envoy in an earlier ransom, who struck under truce. Its purse is left as a test of callers' manners, on a cord that looses a shot (<harm serious>)."]
  usable: "**Truce:** <villain> must hear out anyone under a white cloth. If taunts (<check talk hard>) make <villain> strike that person, <band> disown their leader on the spot."
scenes:
  - at: [store]
    glance: A **space** has been cleared here for the ransom, with a stack of bills in it.
    details: ["**Space:** The bills come to a third of the ransom. <villain> would settle for that, and the thief."]
  - at: [travel]
    glance: A **button** with the family's crest has been wedged in a crack here, as a waymark.
    details: ["**Button:** The Bearers are learning the ground, so as to leave in the dark. Moving it would cost them ten minutes."]
  - at: [way]
    glance: The Bearers rested the ransom box here, and left its **carrying poles**.
    details: ["**Carrying poles:** A weigh ticket is tied to one. The box left home twelve pounds lighter than the ransom, so <band> are not lying."]
  - at: [meeting]
    glance: <band> had laid on a **celebration** here, for the day of the ransom.
    details: ["**Celebration:** Still set out, and unpaid for. Six bottles of <drink> are left. For one, any of <band> will take the heir a note."]
  - at: [rest]
    glance: The heir was first kept here, and has left a **list of complaints**.
    details: ["**List of complaints:** It ends, The steward will see to everything. I told only the steward which way I was going."]
  - at: [food]
    glance: A **diet sheet** for the hostage has been stuck up here, above the only good food.
    details: ["**Diet sheet:** No nuts, on pain of death. A bag of nuts lies under it, a present from the Bearers."]
  - at: [goods]
    glance: The heir's **luggage** has been stowed here, and labelled To Be Returned.
    details: ["**Luggage:** It holds a second suit. In it, and in poor light, one of the party could draw off the Bearers."]
  - at: [work]
    glance: A **chopping block** has been scrubbed here, and a chisel put to soak in spirits.
    details: ["**Chopping block:** To be fetched for the finger. If the chisel is missing, they gladly put it off for three hours."]
  - at: [records]
    glance: <band> write their demands here, and keep the **replies** on a spike.
    details: ["**Replies:** One, from <parent>, promises every penny. It would make <villain> wonder. Another, from <steward>, asks for one more night, to count it alone."]
  - at: [worship, burial]
    glance: <band> swear their truces here, on a bundle of old **white cloths**.
    details: ["**White cloths:** There are enough for the whole party. A promise got from any of <band> on this spot is kept."]
  - at: [water]
    glance: A screen, a towel and scented **soap** have been set out here, for the hostage.
    details: ["**Soap:** The heir is brought to wash in three hours, by one guard, who has been told to face the other way."]
  - at: [view]
    glance: A lookout has sat here for days, waiting for the money, and kept a **tally** of comers.
    details: ["**Tally:** Against the Bearers it says, Same lot as before. Knives in boots. No box."]
  - at: [animals, growing]
    glance: The **lapdog** that was taken with the heir has got loose, and is living here off what it can find.
    details: ["**Lapdog:** It adores the real household, and growls at the Bearers. Seeing that, even the heir would doubt them."]
signs:
  faint:
    - A draft of a ransom note is scratched on <surface>, with the sum raised twice.
    - A scrap of the heir's fine coat has caught on <post>.
    - An iron washer from the false ransom has been stamped flat here.
  plain:
    - Shares of the ransom have been worked out on <cover>, and struck through.
    - A rota for waiting on the heir is scratched here, with many swaps.
    - One of the heir's expensive shoes has been left in <shelving>.
  strong:
    - A washer has been nailed up here, over the word CHEATS.
    - A label has been written out ready. It says, First Of Ten.
    - A box the size of a finger stands ready on <surface>, addressed to <parent>.
clues:
  - tells: bargain
    at: [entrance]
    glance: A **twist of paper** has been trodden in here, with a washer in it.
    text: "**Twist of paper:** Part of the false ransom, flung after the Bearers, who never saw it fall. It is a scrap of accounts signed <steward>, and would make <villain> read the rest."
  - tells: danger
    at: [courier]
    glance: The corner of a **letter** shows from the lining of a spare coat.
    text: "**Letter:** It is from the steward. <courier> was told to burn it, and is keeping it until the second half is paid."
    handout: Half now. The rest when the family is in mourning. It should look like their work. Above all bring me the box, or burn what is in it.
  - tells: person
    at: [eat, food]
    glance: A **plate of food** stands ready, with the crusts cut off.
    text: "**Plate of food:** The heir's dinner, waiting to go to <heir-room>. <band> are so sick of the errand that they would let a stranger take it, though not a Bearer."
  - tells: where
    at: [watch, store, way]
    glance: A **sketch plan** has been taken off a wandering Bearer, and put by.
    text: "**Sketch plan:** It rings the box in <lair>, and the heir in <heir-room>. The Bearer said that these were the places to keep away from."
rumours:
  - {text: "The ransom was counted out in front of witnesses, and then left overnight with <steward>.", truth: true}
  - {text: "<band> have never harmed anyone who kept the truce of the white cloth.", truth: true}
  - {text: "The servants who carried the box were all taken on that same week.", truth: true}
  - {text: "<heir> was heard two nights ago, complaining about the food.", truth: true}
  - {text: "<heir> arranged the whole thing, to pay off debts.", truth: false}
  - {text: "<villain> has the money, and is simply greedy.", truth: false}
countdown:
  - {when: After two hours, text: "The Bearers come to <heir-room> and ask to see the heir alone. They are turned away, and have seen the lock."}
  - {when: After five hours, text: "<villain> sends word to <heir-room>, and the heir loses a finger."}
  - {when: After eight hours, text: "The Bearers start a fire near <heir-room>, as a diversion."}
  - {when: After nine hours, text: "The heir lies dead in <heir-room>, and the Bearers are running for the way out."}
endings:
  - "**Take the heir by force.** The reward is paid, but without the box nobody believes the rest, and the steward tries again at home."
  - "**Expose the steward.** <villain> frees the heir against the real ransom, with one of the party as surety until it comes."
  - "**Hand over the Bearers.** <band> call it even. The Bearers were only hirelings, and are not killed quickly."
