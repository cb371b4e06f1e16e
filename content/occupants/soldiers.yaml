name: Soldiers
about: A company at half strength, with full strength on the books.
aka: [soldier, troops, mercenary, sellsword, legionary, regiment, militia, deserter, man-at-arms, men-at-arms, trooper, space marine, infantry, guardsman, guardsmen]
traits: [living, speaking, hands, civil]

words: {band: the soldiers, member: a soldier}
arrival:
  - A company of soldiers was told to hold it until further notice. None has come.
  - Soldiers hold it, having marched as far as their map went.
leader:
  names: [Captain Harrow, Major Quill, Captain Ilse Brandt]
  title: commander of the soldiers
  level: 4
  role: leader
  armour: heavy
  attack: sabre
  like: Guard Captain
  look: Buttoned to the chin and grey with want of sleep, with ink on one cuff.
  wants: [to write no more letters to mothers]
  special: Each round, gives one soldier a second attack. Fights by the manual, and loses a round to anything that is not in it.
  doing:
    - "**<leader>**, the commander, is doing up a top button that was already done up."
    - "**<leader>**, the commander, is reading over the roll, and pausing at some of the names."
talk: Receives anyone who comes with a paper and a salute, and takes minutes.
alarm: It is passed on by bugle. In two minutes the soldiers from <sleep> are searching, calling out by number. A number that fails to answer brings them all.
wants: to be thought twice as many as they are
offers: an escort of four, and a signed pass
next_move: They post the party's descriptions, and change every sentry's place.

ranks:
  - name: Soldier
    plural: Soldiers
    number: 1d4+2
    level: 1
    role: soldier
    armour: light
    attack: bayonet
    like: Warrior Infantry
    look: Young, in uniforms with other people's names crossed out inside.
    wants: [dry socks, a wound just bad enough, to know what the officers know]
    special: They do exactly what they were last told. A direct order from behind is obeyed for a round before anyone looks.
    doing:
      - <count> **soldiers** are running a hot wire along their seams, for lice.
      - <count> **soldiers** are passing round one letter from home. It is not to any of them.
      - <count> **soldiers** are checking each other's straps.
    jokes:
      - <count> **soldiers** are painting a heap of rubbish white, to make it regulation.
    wandering: 1d4+2 **soldiers**, stamping to sound like twenty.
  - name: Sharpshooter
    plural: Sharpshooters
    number: 1d2+1
    level: 2
    role: sniper
    attack: <shooter>
    like: Scout
    look: Draped in netting. The other soldiers do not sit with them.
    wants: [not to see the faces]
    special: They shoot whoever gives orders or points. None can fire on a person who has told them a first name.
    doing:
      - <count> **sharpshooters** are pacing out distances, and leaving a scrap of rag at each.
      - <count> **sharpshooters** are weighing their last nine shots, and sharing them out.
    wandering: 1d2+1 **sharpshooters**, one moving while the rest cover.
  - name: Old sergeant
    level: 3
    role: brute
    armour: heavy
    attack: trenching spade
    like: Warrior Veteran
    look: Square, with the medals of both sides.
    wants: [to get the youngest ones home]
    special: Soldiers in sight never face <morale>. Can be brought to mishear any order that would get them killed.
    doing:
      - An **old sergeant** is going through a recruit's pack, and throwing most of it away.
      - An **old sergeant** is darning a recruit's sock, with small neat stitches.
    wandering: An **old sergeant**, coughing loudly to give the sentries time to wake.

uses:
  - use: watch
    creature: Sharpshooter
    glance: <count> **sharpshooters** lie on <perch>, in a row with several more who never move.
    details: ["The still ones are stuffed uniforms. With <check notice>, the live ones can be told by their blinking."]
  - use: watch
    creature: Soldier
    glance: <count> **soldiers** have sandbagged <cover>, and ask to see papers.
    details: ["Anything with a seal on it is carried off to be looked at, which takes half of them away for ten minutes."]
  - use: watch
    creature: Soldier
    glance: <count> **soldiers** stand at a striped pole, laid across two drums.
    details: ["Their orders are to let nobody past the pole. They are cold, and would help to carry it somewhere else."]
  - use: sleep
    creature: Soldier
    glance: <count> **soldiers** are bedded down along <shelving>, with kit laid out for twice as many.
    details: ["The spare kits belonged to comrades lost in the last war, and are complete with pay books. A stranger dressed from one is saluted, and wept over."]
  - use: sleep
    creature: Soldier
    glance: <count> **soldiers** have reported sick, and lie on stretchers behind <cover>.
    details: ["All are shamming, with soap. They will tell where their officer is, sooner than be examined."]
  - use: sleep
    creature: Soldier
    glance: <count> **soldiers** sleep sitting up, in full kit. One is shouting in a dream.
    details: ["They are used to shouting. No scream wakes them, but a whisper does."]
  - use: eat
    creature: Soldier
    facts: [fire]
    glance: <count> **soldiers** are frying biscuit at <hearth>, in boot grease.
    details: ["They hold to a truce at meals, as they did with the last enemy. It ends when the pan is wiped."]
  - use: eat
    creature: Old sergeant
    glance: An **old sergeant** is measuring out the company's <drink> on <surface>.
    details: ["Those lost in old battles are still issued their tot. A stranger who drinks one and asks who it was for hears a rumour."]
  - use: eat
    creature: Soldier
    glance: <count> **soldiers** queue with their tins at a field kettle.
    details: ["Nobody gives up a place for anything less than the bugle. Whatever goes into the kettle is in every soldier by nightfall."]
  - use: store
    glance: The soldiers' rations and **ammunition boxes** are stacked against <shelving>, stencilled and squared off.
    details: ["**Ammunition boxes:** All but the front one hold gravel. Only <leader> knows, and would concede much to keep it so."]
  - use: store
    glance: The soldiers have chained their **pay chest** to <container>.
    details: ["**Pay chest:** It holds <worth modest>, in thirty packets addressed to widows. Delivering them would earn a bed in thirty houses."]
  - use: store
    glance: The soldiers have piled **requisitioned goods** here, under a tarpaulin.
    details: ["**Requisitioned goods:** A clock, a goose, and a pad of signed blank receipts. Any soldier will hand over anything for a receipt."]
  - use: captives
    glance: The soldiers have hung a **list of rights** on <container>, for prisoners.
    details: ["**List of rights:** Any soldier who is quoted a clause must stop and check it. Officers are owed a chair, and a hearing from <leader>."]
  - use: captives
    glance: The soldiers have hung numbered **handcuffs** on <post>, for prisoners.
    details: ["**Handcuffs:** Regulation issue. One key fits them all, and is on a string behind them, by regulation."]
  - use: captives
    glance: The soldiers have left a **prisoner's smock** here, with a target sewn on the back.
    details: ["**Prisoner's smock:** Whoever wears it and carries a bucket is taken to be on fatigues, by any soldier in a hurry."]

signs:
  - A soldier has polished <small-things>, as a punishment.
  - The soldiers have stencilled a number on <surface>, and on everything else in reach.
  - Standing orders are tied to <post>. The last forbids discussing the others.
  - A soldier's medal has been thrown in <water>.
  - A helmet hangs on a stick here, with a name and two dates inside.
  - A soldier has written HOME BY WINTER here, and then the same again underneath.
loot:
  - {name: Leave pass, kind: tool, text: "Signed, with the name left blank. Any soldier would desert a post for it.", worn: true}
  - {name: Dented flask, value: modest, text: "Silver. It has stopped two shots, and will stop one more.", worn: true}
  - {name: Bugle, kind: tool, text: "Three calls are scratched on the bell: muster, retreat and dinner. Each is obeyed once.", worn: true}
