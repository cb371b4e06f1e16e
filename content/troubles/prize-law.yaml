name: Prize law
about: The place belongs to its finders if it is abandoned, and one stubborn caretaker will not leave.
aka: [salvage, salvager, salvage rights, scavenger, claim jumper, claim jumping, land grab, disputed claim, squatter, eviction, evict, holdout, last survivor, last of the crew, finders keepers, legal dispute, siege, besieged]
open: true
needs: [band, speaking, hands, indoors]
likes: [civil]
avoids: [dead, magic, peaceful, settled, tiny]
themes: [dungeon, city, manor, frontier, starship]
tone: wry

titles: [Vacant Possession, The Last Hand at <site-name>, Finders Keepers]
brings_band: true
wrong: <place> was given up for lost, and <band> have claimed it as salvage. In law it is nobody's prize while any of its staff remains on duty, and one does.
now: The court's surveyor calls in ten hours. <villain> needs <holdout>, the under-caretaker, to be gone by then, and may not use force on staff at work.
hook: <heir> will lose <place> to salvagers, unless it is shown to be still staffed. There is <worth rich> for putting its duty book, signed up to date by the last caretaker, in the hands of the court's surveyor.
failure: <place> is awarded to <villain>, who is now respectable, and sues the party for trespass.
routine:
  - <holdout> does one room a day, very lightly, tidies whatever is left in the way, and sleeps locked in <cubby>. <band> drop by to suggest holidays.
  - The clerks in <chambers> have listed the duty book as evidence, so <villain> may mislay it but dare not burn it. A caretaker without the book only gets the case put off, and <heir> cannot afford another hearing.
goal:
  name: The duty book
  value: rich
  text: It is under the cake. It was signed daily for twelve years, until <villain> took it three days ago. <holdout> must sign for those days. It also shows that more is owed in wages than <place> is worth.
rooms:
  - id: chambers
    name: Lawyers' chambers
    depth: near
    size: [medium, large]
    dead_end: true
    door: {kind: door, text: door with a nameplate}
    looks:
      - glance: Whatever was here before is now behind walls of **deed boxes**. One desk has a client's chair on each side.
        details: ["**Deed boxes:** All on this case. Ten minutes' search finds a blank Exhibit label. <band> dare not damage or throw out whatever it is tied to."]
        props: {surface: the desk, cover: the deed boxes}
        marks: [desk, crates]
  - id: cubby
    name: Caretaker's cubbyhole
    depth: middle
    size: [small, medium]
    dead_end: true
    looks:
      - glance: A camp bed, a kettle and a rack of **mops** are all spotless. A packed **suitcase** stands ready.
        details:
          - "**Mops:** With buckets, dusters and a tin of polish that makes ten feet of floor impossible to stand on."
          - "**Suitcase:** Packed twelve years ago, with a present for a child of six. Handed it, the caretaker weeps, and does no work for ten minutes."
        props: {container: the suitcase, shelving: the mop rack}
        marks: [bed]
lock:
  door: Staff Only door
  key: Caretaker's key
  text: It is lent to any assistant who has been properly hired.
  force: Picking it needs <check tinker>. Breaking it brings the clerks, with a bill.
  to: [cubby]
  at: [holdout]
  found: on the caretaker's belt
traps:
  - name: Spill
    at: [food, rest, records]
    tell: A **spill** of something sticky has been arranged, with great care, on a mat.
    trigger: Stepping on the mat, as a caretaker would have to.
    effect: It is on wheels, and is reeled gently away to <entrance>, with whoever fails <save dodge>.
    bypass: Cut the cord, or mop from the edge, as the caretaker does.
lair:
  looks:
    - glance: A **leaving party** is packed on a trolley here, with a cake, a banner and a presentation clock.
      details: ["**Leaving party:** It has been wheeled to the caretaker three times. Accepting the clock (<worth modest>) as a present, before witnesses, is retirement in law. If <villain> can be got to take it, the claim lapses."]
people:
  - {id: heir, role: "the owner, who has never been there", where: elsewhere}
  - id: holdout
    role: the under-caretaker, last of the staff
    where: middle
    at: [meeting, work, goods, records]
    seen: "**<holdout>**, in a cap, is sweeping with one hand and eating a sandwich with the other."
    text: Was told to mind things for five minutes, twelve years ago. Will hire as staff any who bring caps. Longs to go home, and will the instant that someone in a better cap says, "That will be all."
  - id: counsel
    role: who leads the Interested Parties
    where: chambers
    seen: "**<counsel>** is reading a writ aloud, to nobody, and noting the time spent."
    text: Acts for both sides, and for a third that has not been found yet. Charges <price 5> for each answer, including that one.
band:
  wants: the caretaker gone, without a bruise
  offers: a tenth share, for getting one old fool to take a walk
  next_move: They try a false fire alarm, again.
  view: And people call us robbers.
  orders:
    watch: no more staff to get in
    eat: a fresh idea for shifting the caretaker
    sleep: a rest, after a night of wailing in sheets
factions:
  - name: The Interested Parties
    leader: counsel
    creature:
      name: Law clerk
      plural: Law clerks
      number: 1d3+1
      level: 1
      role: minion
      attack: bundle of precedents
      look: Damp, inky and tied up with pink tape.
      special: They take down everything said in a fight, and read it back.
      doing:
        - <count> **law clerks** are measuring whether something is a fixture.
        - <count> **law clerks** are taking a statement from a stain.
      wandering: 1d3+1 **law clerks**, hoping to witness an injury.
    wants: the case never to end
    offers: an injunction, which stops any one person for a round
    next_move: They mislay the surveyor.
    view: Our clients, until the money runs out.
    signs:
      - Pink tape has been tied round <post>.
      - A label on <surface> says Exhibit F.
rule:
  text: One bruise on a member of staff at work voids the claim, so <band> dare not hurt anyone in a staff cap who is visibly working. They may shout, lie, bribe, and pounce on any who stop. Everyone else is fair game.
  taught:
    at: [entrance]
    glance: A staff **cap** hangs on a broom, under a notice in big letters.
    details: ["**Cap:** The notice, from <villain>, says NOBODY IS TO TOUCH ANYONE WORKING IN ONE OF THESE. Three more caps are in a box, which is labelled Exhibit A, so that <band> cannot get rid of it."]
  tested:
    at: [way, travel]
    glance: An **armchair** has been left here, with a hot drink and a sign saying YOU HAVE EARNED IT.
    details: ["**Armchair:** Meant for the caretaker, since staff on a break are not working. It tips the sitter into a padded crate, addressed to <town>, which takes ten minutes to kick open."]
  usable: "**Working:** <villain> cannot strike whoever is dusting in a cap. An attack that could pass for cleaning is safe from reply, if the player can say how."
scenes:
  - at: [way]
    glance: A line of **buns** has been laid along here, as bait. Someone has swept round them.
    details: ["**Buns:** They lead to <entrance>, and are drugged. Whoever eats one sleeps for an hour, and so is not working."]
  - at: [travel]
    glance: A folding **sign** stands here, saying WET FLOOR.
    details: ["**Sign:** The caretaker's. <band> go round it wherever it is put, since to tread there is to obstruct the staff."]
  - at: [meeting]
    glance: Chairs have been set out here for a **rehearsal** of the surveyor's visit.
    details: ["**Rehearsal:** The script lies on one. The surveyor will ask three times if anybody is there, and must accept any answer from under a cap."]
  - at: [rest]
    glance: A **ghost costume** has been left here. It failed to scare the caretaker, who has ironed it.
    details: ["**Ghost costume:** <band> take whoever wears it for one of themselves on duty, and offer advice."]
  - at: [food]
    glance: Three stale **cakes** stand in a row, each iced HAPPY RETIREMENT.
    details: ["**Cakes:** The caretaker has dated and covered them. Thrown, one makes a mess that anybody may then be seen cleaning."]
  - at: [goods]
    glance: <band> have sorted the best of the salvage into **lots**, and may not touch it until the award.
    details: ["**Lots:** Together, <worth modest>. If any goes missing, the clerks will blame <villain>."]
  - at: [work]
    glance: A **forger's kit** lies here, with drafts of a letter from the caretaker's sick mother.
    details: ["**Forger's kit:** The caretaker has corrected the spelling. It would serve to write a note from <villain>, or from the Management."]
  - at: [records]
    glance: The **staff regulations** hang here, on a string.
    details: ["**Staff regulations:** Rule 9: staff may go anywhere in order to empty a bin. There is one in <lair>."]
  - at: [worship, burial]
    glance: A **memorial** to the caretaker has been put up here, rather hopefully. It has been polished.
    details: ["**Memorial:** <villain> swore to the date of death on it. The clerks would call that perjury, if shown."]
  - at: [water]
    glance: The caretaker's **bucket** stands here, beside a second cap, which is drying.
    details: ["**Bucket:** Whoever carries it is visibly working, for as long as there is water in it."]
  - at: [view]
    glance: <band> keep a **log** of the caretaker's movements here.
    details: ["**Log:** The routine never varies. The log also shows that <villain> leaves <lair> every third hour, to go and plead."]
  - at: [animals, growing]
    glance: A **cat** is asleep here, in a very small cap.
    details: ["**Cat:** It is on the books as mouser. While awake it is staff at work, and nobody dares swing at whoever holds it."]
signs:
  faint:
    - One small patch has been polished, and initialled by the under-caretaker.
    - A notice of salvage is tied to <post>. Someone has dusted it.
    - A new sign says CARETAKERS THIS WAY, and points towards the way out.
  plain:
    - A brochure for a seaside cottage has been left on <surface>, and used to catch a drip.
    - A one-way ticket to <town> is pinned to <post>, marked With Compliments.
    - A notice says that today is a public holiday. Someone has straightened it.
  strong:
    - A song sheet has been dropped, for a farewell to a valued colleague.
    - Ways to shift the caretaker are listed on <cover>, and crossed out as far as 31.
    - A dummy in a cap is tied to <post>. Someone has been relieving their feelings on it.
clues:
  - tells: person
    at: [entrance]
    glance: A **cleaning rota** hangs here, with one name in every square.
    text: "**Cleaning rota:** Today <holdout> is doing <holdout-room>. A footnote says that assistants may be hired, if they bring their own caps."
  - tells: bargain
    at: [chambers]
    glance: A **bill of costs** has slipped from a clerk's bundle, and unrolled.
    text: "**Bill of costs:** <counsel>'s, to <villain>, who has not seen it. It comes to more than the prize. Shown it, <villain> would settle."
  - tells: where
    at: [holdout, beside cubby, records]
    glance: A **complaint** has been pinned up, for want of anyone to give it to.
    text: "**Complaint:** It is about the duty book, which is in <lair>. The under-caretaker has written it out very neatly."
    handout: To the Management. The book has been removed by persons. Fetching it back is not among my duties. I also mention again that I was told five minutes.
  - tells: danger
    at: [store, sleep, work]
    glance: A **hatbox** lies open, with a gold-braided cap in it, much too large.
    text: "**Hatbox:** A manager's cap, with which <villain> hopes to dismiss the caretaker. It waits here to be taken in, which will be done in six hours. It would fit one of the party now."
rumours:
  - {text: "Somebody at <place> still puts the bins out.", truth: true}
  - {text: "<band> have bought a cake, four times.", truth: true}
  - {text: "One bruise on the staff, and a salvage claim is void.", truth: true}
  - {text: "The same lawyer has dined with both sides.", truth: true}
  - {text: "The caretaker stays for love of the place.", truth: false}
  - {text: "<heir> is good for the money.", truth: false}
countdown:
  - {when: After two hours, text: "<band> shout Fire in <eat>. By mistake there is one."}
  - {when: After six hours, text: "The manager's cap, if nobody has taken it, is brought to <lair>, and <villain> starts rehearsing."}
  - {when: After nine hours, text: "<villain> goes to <holdout-room> in the cap, to dismiss the caretaker."}
  - {when: After ten hours, text: "The surveyor reaches <entrance>, and asks if anybody is there."}
endings:
  - "**Hand in the book.** The claim fails. <holdout> is awarded <place> in lieu of wages, and can now never leave. <heir> has nothing left to pay the party with."
  - "**Relieve the caretaker.** <holdout> goes home in tears of joy. One of the party is on duty until the appeal, in about three years."
  - "**Get them to settle.** <heir> and <villain> take half each, and the lawyers take both halves. The party get the clock."
