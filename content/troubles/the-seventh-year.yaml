name: The seventh year
about: The place's luck was borrowed, with a partner as the deposit, and it falls due tonight.
aka: [deal with the devil, devil's bargain, pact with a demon, faustian, sold their soul, sold his soul, sold her soul, infernal contract, dark secret, founder's secret, too good to be true, borrowed luck, uncanny luck, prosperity, day of reckoning]
open: true
needs: [band, peaceful]
likes: [settled]
avoids: [tiny]
themes: [dungeon, caverns, city, manor, frontier]

titles: [The Fourth Partner, Seven Good Years at <site-name>, Heads Every Time]
wrong: Seven years ago four partners came to <place> with nothing, and three of them grew rich. Their luck was a loan, paid out in lucky coins that are now in every local pocket. The fourth partner was the deposit.
now: <villain> collects in twelve hours, from everyone who holds the coins or has lived by them. Hardly any of <band> know that it was a loan.
hook: <founder>, one of three rich partners, offers <worth rich> for a note of debt now in the hands of a visitor to <place>, and insists on paying half in advance, in the lucky local coin.
failure: Seven years of accidents arrive in one minute. Few of <band> survive it, and the party's own tickets fall due with the rest.
routine:
  - <band> have not looked where they were going in seven years, and are used to dropped things not landing. The tickets began to show only this week, and are taken for a game to do with the feast.
  - The Creditor has settled in <lair> to do the accounts, and receives anyone. Until the hour it may call in only a few accidents, as interest, and use them in its own defence.
  - The Winners sit up in <gambler-room>, and have locked <fourth> away, to keep the story from the feast. To renew, they must carry a new deposit to <lair> alive, and it had better be a stranger.
villain:
  name: The Creditor
  unique: true
  level: 8
  role: caster
  attack: an unlucky accident
  look: The lender of the luck. It is a neat stranger with dusty shoes, near whom things fall over.
  wants: [the balance, a game that it might really lose]
  special: Attacks on it by those who hold lucky coin go wrong, and hit a friend. It cannot refuse a wager on a tossed coin, and honours the result.
  doing:
    - "**The Creditor** is copying names from a cradle roll."
    - "**The Creditor** is building a house of cards, from the top down."
goal:
  name: The note
  value: rich
  text: In the Creditor's breast pocket, signed by three. Stealing or burning it cancels nothing. It may be renewed by pledging a new person. On the back it says that it is void if the fourth partner freely forgives a signer, face to face.
rooms:
  - id: feast
    name: Feast tables
    depth: middle
    size: [medium, large]
    looks:
      - glance: Trestles are laid for the anniversary, below a top table with three **chairs**. The crockery is stacked anyhow, and stays up.
        details: ["**Chairs:** For the partners. All of <band> sit down here in eleven hours, and whatever is said from the top table is said in public."]
        props: {surface: the top table, small-things: the place cards}
        marks: [table, benches]
        hiding: [under the tablecloth]
  - id: stall
    name: Old stall
    depth: deep
    dead_end: true
    size: [small, medium]
    looks:
      - glance: The **stall** with which the partners began is preserved here, as a monument. It has four pegs, and three aprons.
        details: ["**Stall:** The four straws that they drew are still in the drawer. The three long ones are nicked with a thumbnail: the draw was fixed."]
        props: {surface: the stall, cover: the stall}
        marks: [hut, counter]
        hiding: [in the cash drawer]
lair:
  looks:
    - glance: Much that should have fallen has been gathered in here. Pots, stones and knives hang overhead, all with **tickets** on.
      details: ["**Tickets:** Each names one of <band>, and a date. Pulling one brings that accident down at once on the spot below (<harm serious>), and that person is spared it."]
lock:
  door: padlocked wicket
  key: Caretaker's key
  text: The Winners have given out that the stall is being repainted.
  force: Picking it needs <check tinker>.
  to: [stall]
  at: [gambler]
  found: among the stakes on the Winners' table
people:
  - {id: founder, role: "the only signer still in reach, who is hiding in <town>", where: elsewhere}
  - id: fourth
    role: the fourth partner
    where: stall
    seen: "**<fourth>**, in clothes seven years out of date, has a pawn ticket tied to one wrist."
    text: Has spent seven years awake on the Creditor's shelf, and was let out for the day. Would forgive <founder> for a public confession, and will agree to hear one if shown the torn speech.
  - id: gambler
    role: who has been to see the Creditor, and leads the Winners
    where: near
    at: [meeting, food, rest]
    seen: "**<gambler>** is tossing a coin, and flinching each time that it comes up heads."
    text: Has three children born in the good years. Means to renew the note, with one of the party as the deposit, and has not been told that it can be forgiven.
band:
  wants: to get on with the anniversary feast
  offers: drinks, presents and small change
  next_move: They send a party to fetch <founder>, as guest of honour.
  view: They have gone very quiet, for people who have done so well.
  orders:
    watch: to know if <founder> is on the way
    eat: to leave room for the feast
    sleep: to be fresh for the dancing
factions:
  - name: The Winners
    leader: gambler
    creature:
      name: Winner
      plural: Winners
      number: 1d3+1
      level: 1
      role: skirmisher
      attack: a wild swing
      look: Sleek people who have never had a day's illness.
      special: The first blow aimed at each of them misses, by some fluke. They have no idea how to take the second.
      doing:
        - <count> **winners** are playing cards, and all have the same hand.
        - <count> **winners** are practising with a sack.
      wandering: 1d3+1 **winners**, wondering which of the party would be missed least.
    wants: seven more years
    offers: a partnership, with only one thing to sign
    next_move: They invite one of the party to a private drink.
    view: They are happier not knowing.
    signs:
      - One of the Winners has left dice on <surface>, all sixes.
      - A rope and a sack, big enough for a person, wait behind <cover>.
rule:
  text: Lucky coin always falls heads. Its holder may turn any failed roll into a success, but a ticket appears for it, and that failure happens after all when the note falls due.
  taught:
    at: [entrance]
    glance: A **dish of coins** stands here for visitors, under a pot that is balanced impossibly.
    details: ["**Dish of coins:** Every one falls heads. Jog the pot while holding one and it rights itself, and a small ticket appears on it, bearing your name."]
  tested:
    at: [travel, work, goods]
    glance: A **sack of bricks** was hoisted here years ago, and hangs by one strand. Nobody even glances up.
    details: ["**Sack of bricks:** Every visitor so far has taken a lucky coin. It falls on the first to pass without one (<harm serious>). The rest each gain a ticket. Letting it down gently takes ten minutes."]
  usable: "**Wager:** The Creditor always calls heads, and never asks to see the coin first. It will stake the debt against one life, and warns that it keeps <fourth> either way. An ordinary coin gives an even chance, and the two-tailed penny is certain."
scenes:
  - at: [travel]
    glance: A runaway **barrel** has stood here for years, tilted, in mid bounce.
    details: ["**Barrel:** People duck round it. Pull its ticket, and it finishes the journey, for <harm serious> to whoever is in line."]
  - at: [travel]
    glance: The feast's **bunting** has been hung here, without one knot or nail.
    details: ["**Bunting:** Sixty feet of good cord. It drops on whoever passes beneath with no lucky coin, which shows who is clear."]
  - at: [meeting]
    glance: A **speaking trumpet** has been put ready here, for the speeches.
    details: ["**Speaking trumpet:** All of <band> come when called with it. Whatever is said through it counts as said in public."]
  - at: [rest, sleep]
    glance: An outgrown **cradle** has been stowed here, hung all over with tickets.
    details: ["**Cradle:** Croup, a fall, a fever. It was made for <gambler>'s youngest. Offered any plan that clears them, <gambler> gives up looking for a deposit."]
  - at: [food, eat]
    glance: The feast's **pie** has been waiting here for a week, and has a ticket in it.
    details: ["**Pie:** It says, Forty bellyaches, deferred. An eater with no lucky coin gets one at once (<harm slight>)."]
  - at: [goods, store]
    glance: A crock of old **money** has been pushed to the back here.
    details: ["**Money:** Ordinary coin, from before the luck (<worth trifle>). It falls fairly, and is nearly the last in <place> that does."]
  - at: [work]
    glance: The **tools** here are kept edge upward, and underfoot.
    details: ["**Tools:** Each is ticketed for a finger. Putting them safe takes ten minutes, and the tickets fade: an accident can be forestalled."]
  - at: [records]
    glance: The partners' first **account book** was left here for safe keeping, and has fallen open, by luck.
    details: ["**Account book:** Four shares become three overnight. The entry, by <founder>, reads, Deposit, one, and has been cried on."]
  - at: [worship, burial]
    glance: The **list of the dead** that is kept here stops seven years ago.
    details: ["**List of the dead:** The Creditor has pencilled in the rest, under today's date. The party's names come last, with a query."]
  - at: [water]
    glance: A pail of water holds lucky **coins**, all heads up.
    details: ["**Coins:** <gambler> drowns them daily, and they are back by morning. Only the Creditor can take them off one's account."]
  - at: [view]
    glance: A **thunderbolt** hangs in sight of here, thin as a wire, with a ticket on it.
    details: ["**Thunderbolt:** It points at <lair>, and sinks a little each hour. It will do for a clock."]
  - at: [animals, growing]
    glance: Nothing here has sickened in seven years, and a row of **prize cards** says so.
    details: ["**Prize cards:** On the back of one the Creditor has played heads or tails against itself, and called heads ninety times."]
signs:
  faint:
    - A dropped coin has landed on its edge on <surface>, and stayed there.
    - A string of bunting says SEVEN LUCKY YEARS.
    - A poster shows the three partners, with an arm round nobody.
  plain:
    - A ticket is tied to <post>. It says, One broken leg, deferred.
    - Somebody has stacked twenty cups here in a way that cannot possibly stay up.
    - A dropped bottle hangs an inch above <ground>, with a ticket on its neck.
  strong:
    - Neat dusty footprints pass towards <lair>, with small breakages on both sides.
    - A falling brick hangs in the air here, ticketed, and has started to turn.
    - Tickets drift by like leaves, each with a name and an accident on it.
clues:
  - tells: danger
    at: [entrance]
    glance: A **statement of account** has been left for the party.
    text: "**Statement of account:** It is from the Creditor, who may be found in <lair>. The ink is wet."
    handout: With compliments. Half of your fee was paid in our coin, and you have been added to the schedule. Coin returned unused, before the hour, will be credited.
  - tells: truth
    at: [feast]
    glance: An old **tin mug** has been slipped in beside three silver ones.
    text: "**Tin mug:** It has <fourth>'s name on it, filed nearly off. A fresh note inside says, I am back, and have gone to look at <stall>."
  - tells: bargain
    at: [gambler]
    glance: A **speech** has been sent ahead for the feast, and torn in half.
    text: "**Speech:** <founder> wrote it in a brave moment, and <gambler> tore it. It begins, There were four of us. There is time to fetch the writer, who would say it if promised that <fourth> will listen."
  - tells: weakness
    at: [meeting, work, goods, watch]
    glance: A **foreign penny** has been nailed up as a curiosity.
    text: "**Foreign penny:** Taken from a visiting cheat, it has tails on both sides. The Creditor, who always calls heads, has not noticed it."
rumours:
  - {text: "Nobody in <place> has lost a bet with an outsider in seven years.", truth: true}
  - {text: "Two of the rich partners sailed abroad last month, in a hurry.", truth: true}
  - {text: "There used to be a fourth name on the partners' stall.", truth: true}
  - {text: "The visitor has been asking how everyone spells their name.", truth: true}
  - {text: "The fourth partner sold out, and lives by the sea.", truth: false}
  - {text: "Only those who signed have anything to fear.", truth: false}
countdown:
  - {when: After three hours, text: "Small accidents fall due. Everything breakable in <eat> breaks."}
  - {when: After six hours, text: "The Winners try to get one of the party into a sack, and off to <lair>."}
  - {when: After nine hours, text: "A fire that should have happened five years ago breaks out in <store>. Nobody remembers where the buckets are."}
  - {when: After twelve hours, text: "The Creditor reads out the note at <feast>, and everything comes down."}
endings:
  - "**Get it forgiven.** <founder> confesses and is ruined. The luck ends, among people who have forgotten how to be careful."
  - "**Toss for it.** Win, and nobody owes anything, but <fourth> goes back on the shelf for good. Lose, and it takes the one who tossed as well."
  - "**Renew.** Somebody goes on the shelf, awake, for seven years. By then there will be more children."
