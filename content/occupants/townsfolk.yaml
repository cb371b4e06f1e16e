name: Townsfolk
about: The ordinary people of the place, who have work to do and nowhere else to go.
aka: [townsfolk, townspeople, villager, local, resident, inhabitant, commoner, civilian, peasant, ordinary people, colonist, settler]
traits: [peaceful, living, speaking, hands, civil]

words: {band: the <folk>, member: one of the <folk>}
arrival:
  - The <folk> have their own ways, and see no reason to explain them.
  - The <folk> think that they know each other's business, and keep it from strangers.
leader:
  names: [Marian Holt, Edwin Sayer, Judith Crane]
  title: who speaks for the <folk>
  level: 2
  role: leader
  attack: heavy stick
  like: Noble
  look: Short of sleep, with everyone's problems on one list.
  wants: ["everyone accounted for, and no panic"]
  special: Can stop any fight among the <folk> with one word, and start one with two.
  doing:
    - "**<leader>**, to whom everyone brings things, is reading two complaints at once."
    - "**<leader>**, to whom everyone brings things, is counting heads, and starting again."
talk: Is short with strangers in public. Taken aside, answers honestly, and finds a helper for the first person with a plan.
alarm: If the party steal or strike, a shout is passed on. In three minutes the nearest of the <folk> have gathered to ask what it was, and the steadiest go looking with whatever is heavy.
wants: to get through this with nobody else hurt
offers: a meal, a bed, and who was where when
next_move: They go about in pairs, and begin to ask when the strangers arrived.

ranks:
  - name: Local
    plural: Locals
    number: 1d4+1
    level: 0
    role: bystander
    attack: whatever is to hand
    like: Commoner
    look: Plain people, in their working clothes.
    wants: [news from elsewhere, a hand with the lifting, someone else to go and look]
    special: What one is told, the next to be met has already heard, slightly wrong.
    doing:
      - <count> of the <folk> (**locals**) are talking in low voices, and change the subject.
      - <count> of the <folk> (**locals**) are sharing out a job, and each taking the light end.
      - <count> of the <folk> (**locals**) are going over what each has heard, and it does not agree.
    jokes:
      - <count> of the <folk> (**locals**) are watching another one work, and advising.
    wandering: 1d4+1 **locals**, sent to find the rest of the <folk>.
  - name: Lookout
    plural: Lookouts
    number: 1d2+1
    level: 1
    role: soldier
    attack: cudgel
    like: Guard
    look: Ordinary <folk>, whose turn it is to keep an eye out.
    wants: [to be relieved on time, a reason not to fight]
    special: They grab and shout rather than strike, and give up when one is hurt.
    doing:
      - <count> **lookouts** are comparing what each thought they heard.
      - <count> **lookouts** are trying every fastening twice.
    wandering: 1d2+1 **lookouts** with one <lamp>, taking their turn for the <folk>.
  - name: Old hand
    level: 1
    role: bystander
    attack: walking stick
    like: Commoner
    look: Has been here longer than anyone, and is no longer consulted.
    wants: [to be asked, a drop of <drink>]
    special: Knows <place> by heart, and gives the way to any part of it to a listener who does not interrupt.
    doing:
      - An **old hand** is redoing a job that someone younger has just finished.
      - An **old hand** has stopped to listen to a noise that is new.
    wandering: An **old hand**, the longest here of all the <folk>, and glad of a listener.
  - name: Youngster
    plural: Youngsters
    number: 1d2+1
    level: 0
    role: bystander
    moves: [fast]
    attack: thrown odds and ends
    like: Commoner
    look: The lowest in the pecking order, and sent everywhere.
    wants: [to come along, to be believed]
    special: They carry a message anywhere in <place> at a run, and read it on the way.
    doing:
      - <count> **youngsters** are daring each other to go a little further.
      - <count> **youngsters** are trying to remember the second half of a message.
    wandering: 1d2+1 **youngsters**, following the party and copying the walk.

uses:
  - use: watch
    creature: Lookout
    glance: <count> **lookouts** are idling by <perch>, and miss nobody who comes or goes.
    details: ["They can say who has passed since yesterday, and which of them was hurrying."]
  - use: watch
    creature: Old hand
    glance: An **old hand** has settled by <post>, to see who passes.
    details: ["Asks each stranger's name and business. A civil answer is passed round, and gives <edge> in talk with the <folk>."]
  - use: watch
    creature: Lookout
    glance: <count> **lookouts** break off their gossip to look the party over.
    details: ["They ask who sent the party. Any name that they know will do, and is checked later."]
  - use: watch
    creature: Youngster
    tone: wry
    glance: <count> **youngsters** have set up a checkpoint, on nobody's authority.
    details: ["The toll is one fact about the outside world. They have heard most of them."]
  - use: sleep
    creature: Local
    glance: <count> of the <folk> (**locals**) are having a lie-down, and have left their shoes behind <cover>.
    details: ["They have been up since four. For an errand run for them, they lend anything that they own."]
  - use: sleep
    creature: Youngster
    glance: <count> **youngsters**, the most junior of the <folk>, are dozing beside <surface>.
    details: ["They have work to do. To keep the nap quiet, they will borrow any one everyday thing."]
  - use: sleep
    creature: Local
    glance: <count> of the <folk> (**locals**) are asleep here in their clothes, after a long stint.
    details: ["Woken gently, they answer one question without thinking. Their spare clothes would let a stranger pass at a distance."]
  - use: eat
    creature: Local
    glance: <count> of the <folk> (**locals**) are eating round <surface>, and shift along to make room.
    details: ["Everyone has a usual place. Taking one stops the talk; asking first earns a rumour."]
  - use: eat
    creature: Old hand
    facts: [fire]
    glance: An **old hand** is keeping something hot at <hearth>, for latecomers.
    details: ["The price of a helping is the washing-up, during which a rumour is overheard."]
  - use: eat
    creature: Local
    glance: <count> **locals** have stopped for a bite, and are passing a flask.
    details: ["They are split over an old bet, and will abide by a stranger's opinion. The winner pays with a rumour."]
  - use: store
    glance: The <folk> keep their **supplies** in <shelving>, each share marked with a name.
    details: ["**Supplies:** Food, rope and a spare <lamp>, lent on a promise. Anything taken without asking is missed within the hour."]
  - use: store
    glance: The <folk> leave **lost property** beside <container>.
    details: ["**Lost property:** Odd clothes, enough for one disguise, a good <blade>, and a purse (<worth trifle>) that three people will claim."]
  - use: store
    glance: The <folk> keep **odds and ends** here, under a cloth.
    details: ["**Odds and ends:** Cord, chalk, blankets and a spare <lamp>. A tin at the bottom holds their savings (<worth modest>), and all of them know the sum."]
  - use: captives
    glance: The <folk> have put a blanket and a **bucket** by <container>, for whoever has to be shut up.
    details: ["**Bucket:** The handle comes off, and will lift a catch or fray a rope."]
  - use: captives
    glance: A **padded strap** hangs from <post>, for holding troublemakers.
    details: ["**Padded strap:** Nobody likes using it, and the buckle is worn. It slips with <check force easy>."]
  - use: captives
    glance: The <folk> have left a **stool** here, for whoever has to sit with a prisoner.
    details: ["**Stool:** One leg comes out, and makes a cudgel. The next to sit goes over with a crash."]

signs:
  - One of the <folk> has left an apron on <surface>.
  - A rota of the <folk> is tied to <post>, with many swaps.
  - The <folk> have tidied <small-things>, out of habit.
  - Two of the <folk> have scratched their initials behind <cover>.
  - One of the <folk> has swept here, as far as a broom would reach.
  - One of the <folk> has mended <post>, with string.
loot:
  - {name: Ring of spare keys, kind: tool, text: "They fit cupboards and cash boxes. Any of the <folk> can say whose, and will ask how it was come by.", worn: true}
  - {name: Leaving present, value: modest, text: "A silver tray, engraved for someone who then stayed. Every one of the <folk> gave towards it, and would know it.", worn: true}
  - {name: Hip flask, value: trifle, text: "Home-made <drink>, kept from the rest of the <folk>. One swallow gives <edge> against fear, and can be smelt for an hour.", worn: true}
