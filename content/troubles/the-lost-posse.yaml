name: The lost posse
about: Those sent to arrest the occupants' leader were sold, and the wanted one is about to be made the law.
aka: [posse, manhunt, outlaw, fugitive, wanted man, bounty, bounty hunter, price on his head, dead or alive, arrest, warrant, lost patrol, missing patrol, missing sheriff, bring to justice, hideout, rigged election]
open: true
needs: [band, speaking, hands]
likes: [civil]
avoids: [dead, magic, peaceful, tiny]
shuns: [huge, settled, afloat]
themes: [dungeon, caverns, city, manor, frontier]
tone: wry

titles: [Eight Good Citizens, The Warrant for <site-name>, Dead or Elected]
brings_band: true
wrong: <band> have held <place> for years, and <town> has paid dearly for it. Ten days ago <chief>, the law in <town>, took eight citizens to arrest <villain>. One of the eight, <hero>, had been paid, and led the rest into a trap.
now: The traitor went home a hero, and in fourteen hours <town> votes on the traitor's plan to buy peace by making <villain> the law. The captives are hostages for their families' votes.
hook: A posse went to <place>, and one came back. <mayor> does not believe the survivor, and offers <worth rich>, from the school fund, for the lost posse and its leader's badge before the vote, which is in fourteen hours.
failure: <villain> is the law, and <band> are deputies. The first warrant is for the party.
routine:
  - <band> have promised to leave <town> alone until the vote, and mostly live on the Committee's hampers. Strangers have no vote, and are still fair game.
  - The hostages in <chief-room> are called guests, and have signed to say so. Each writes home daily, and the families dare not tell. <villain> really means to let them go.
  - The Committee are supposed to be away on business. They lodge in <committee>, read the letters, and send them on to <town>, two hours off.
goal:
  name: The badge
  value: modest
  text: <villain> keeps it close, and tries it on. Folded behind it is the traitor's receipt. Nobody can be sworn in without it, so its loss would put off the vote for a month.
rooms:
  - id: committee
    name: Campaign quarters
    depth: near
    dead_end: true
    looks:
      - glance: The Committee have brought their own camp beds. A **ballot box** serves as a table, beside some **sacks**.
        details:
          - "**Ballot box:** Already half full, in case the hostages are not enough. Opened in <town>, it would void the vote."
          - "**Sacks:** Quicklime, labelled Whitewash. A thrown handful blinds for a round."
        props: {surface: the ballot box, cover: the sacks}
        marks: [cots, sacks]
        hiding: [in a hamper]
lair:
  looks:
    - glance: Old **wanted notices** are displayed here in order of price, and a speech is pinned up among them.
      details: ["**Wanted notices:** The whole career of <villain>. The speech is about being tired of running, and seems to be meant."]
people:
  - {id: mayor, role: "the mayor, who signed the warrant", where: elsewhere}
  - id: chief
    role: who led the posse
    where: captives
    seen: "**<chief>** is held here, with two holes in the coat where a badge was. Seven citizens sit nearby, in leg irons."
    text: Has a key to the irons sewn in one cuff, but the baker is lame and none will leave alone. Any of the seven, taken to <lair>, would serve as a witness.
  - id: hero
    role: the sole survivor, who leads the Committee
    where: committee
    seen: "**<hero>** has one arm in a sling, and is carrying a bag with it."
    text: Has come back in secret, to collect the hostages' letters home. Says that it has all saved lives, and cannot afford to have the posse come back.
band:
  wants: a pardon, a wage and a feather bed
  offers: deputies' places for the party
  next_move: They wash, and practise walking in step.
  view: They would sell us just as fast.
  orders:
    watch: to find out, before anything rough, whether any of the party votes in <town>
    eat: to be shown how a deputy holds a fork
    sleep: one night without listening for a posse
factions:
  - name: The Committee
    leader: hero
    creature:
      name: Committee man
      plural: Committee men
      number: 1d3+1
      level: 1
      role: sniper
      attack: <shooter>
      look: People of property, with rosettes.
      special: They shoot only from behind, and surrender to anyone who knows their names.
      doing:
        - <count> **committee men** in rosettes are marking the ballots in advance.
        - <count> **committee men** in rosettes are reading other people's letters.
      wandering: 1d3+1 **committee men**, with a hamper for <villain>.
    wants: a quiet vote, and no posse afterwards
    offers: twice the mayor's fee, next week
    next_move: They offer to show the party a short cut.
    view: Rough, but cheaper than being robbed.
    signs:
      - A Committee rosette has been pinned to <post>.
      - A ballot lies on <surface>, already marked.
rule:
  text: The promised pardon covers the kidnapping, but no fresh blood. So <band> will not strike first while a citizen of <town> is watching, or while they think that one is. The Committee, who see nothing, do not count.
  taught:
    at: [entrance]
    glance: A **placard** shows an eye under a town hat, and a fist crossed out.
    details: ["**Placard:** NOT IN FRONT OF VOTERS. A town hat hangs under it, as a specimen. Any of <band> who did not see it taken will wish its wearer good day, through their teeth."]
  tested:
    at: [way, travel]
    glance: A **sign** says THIS WAY FOR VISITORS, and points behind a canvas screen.
    details: ["**Sign:** A weighted net drops on whoever obeys it (<harm serious>, or <save dodge>), and <1d3+1> of <band> come at the noise. The screen is so that no voter sees who did it."]
  usable: "**Witness:** With a citizen in sight, or someone in a town hat, <villain> must smile and take the first blow, or the irons. If <villain> is goaded into striking first, the pardons are void, and <band> scatter."
scenes:
  - at: [travel]
    glance: A **drill manual** hangs on a string here, where <band> practise marching.
    details: ["**Drill manual:** Given one of its orders in a parade voice, any of <band> obey once, before thinking."]
  - at: [way]
    glance: An old **arrow** is scratched here, low down.
    details: ["**Arrow:** It showed the traitor where to lead the posse. <chief> would recall that <hero>, who had never been here, stooped to look for it."]
  - at: [meeting]
    glance: The swearing-in has been rehearsed here, with a straw **mayor**.
    details: ["**Mayor:** It wears real town clothes. Propped up somewhere else, in a poor light, it passes for a witness."]
  - at: [rest, sleep]
    glance: A furniture **catalogue** lies open here, at the beds.
    details: ["**Catalogue:** Each of <band> has initialled one. A written promise of a bed and a pardon would bring most of them over."]
  - at: [food, eat]
    glance: Eight **dinners** have been set aside in a basket, with napkins.
    details: ["**Dinners:** For the guests in <chief-room>. Nobody likes taking them, because of the baker's remarks, and a volunteer is waved through."]
  - at: [goods, store]
    glance: The posse's **weapons** are stacked here, each with its owner's name.
    details: ["**Weapons:** Eight, all spoiled beforehand by <hero>, who offered to carry them. An hour's work, or <check tinker>, puts them right."]
  - at: [work]
    glance: Deputies' **stars** are being cut here, out of old tins.
    details: ["**Stars:** One is a fair copy of the badge, and says PEACHES on the back. Swapped for the real one, it would void the oath."]
  - at: [records]
    glance: Blank **warrants** have been filled in here, ready for the first day.
    details: ["**Warrants:** The top one is for <hero>, for perjury. Shown it, the Committee would leave <villain> to the party."]
  - at: [worship, burial]
    glance: A space has been pegged out here with **string**, in eight lengths of six feet.
    details: ["**String:** It is tied with rosette ribbon. The Committee told <band> that the guests are to have new beds."]
  - at: [water]
    glance: <band> have been washing here, under protest, and left their **clothes** to dry.
    details: ["**Clothes:** Enough to disguise three. <villain> comes to bathe alone in eleven hours, and takes off the badge to do it."]
  - at: [view]
    glance: A **signal lamp** is trained from here on the way to <town>.
    details: ["**Signal lamp:** Its card says, One flash, all well. Three, voters coming. At three, <band> hide their weapons and line up."]
  - at: [animals, growing]
    glance: The posse's **mule** is tethered here, and has eaten all that it can reach.
    details: ["**Mule:** It would carry the lame baker, and knows the way home."]
signs:
  faint:
    - A bill on <post> says PEACE AND ORDER, over an old wanted picture.
    - A posse member's armband has been used to polish a boot.
    - One of the posse's packed lunches has gone green here.
  plain:
    - A wanted notice on <post> has been altered to read WANTED BY ALL.
    - Scuffs show where the posse was marched by, in irons.
    - One of <band> has been practising a signature on <surface>, with Deputy after it.
  strong:
    - A page of a speech has been dropped. It tries six ways of saying, My friends.
    - A tailor's note gives <villain>'s measurements, for a sash.
    - A list of old enemies has been headed Suspects.
clues:
  - tells: truth
    at: [entrance]
    glance: A **coat** has been stuffed out of sight, with three holes through one sleeve.
    text: "**Coat:** <hero> stopped here on the way home to fake a wound, overdid the holes, and had to borrow another coat. There is no blood."
  - tells: person
    at: [hero]
    glance: A **letter** has been stamped NOT TO BE SENT, and crumpled.
    text: "**Letter:** The baker, who is held in <chief-room>, put a hint in it. The Committee missed that, and stopped it for giving numbers."
    handout: Dear all, vote as you are told and I shall be home soon. We are eight, and well treated. Tell uncle that I think of him whenever I look at our leader's cuff, uncle having been a locksmith.
  - tells: danger
    at: [store, eat, goods]
    glance: The shop's **bill** has been packed by mistake in one of the Committee's hampers.
    text: "**Bill:** Under the ham and pickles is quicklime, enough for eight, to <hero>'s order. <villain> has promised to send the hostages home, and on seeing this would break with the Committee."
  - tells: bargain
    at: [records, rest, sleep, meeting]
    glance: A **law book** lies here, much thumbed, with the long words underlined.
    text: "**Law book:** <villain> comes here to study it. The marked page says that one who gives up an accomplice may have exile in place of the rope."
rumours:
  - {text: "<hero>'s sling has changed arms.", truth: true}
  - {text: "None of the seven families has gone into mourning.", truth: true}
  - {text: "<band> have been horribly polite this week.", truth: true}
  - {text: "<villain> keeps better order than <chief> ever did.", truth: true}
  - {text: "The posse died to the last, fighting.", truth: false}
  - {text: "<chief> took a bribe and ran.", truth: false}
countdown:
  - {when: After two hours, text: "<hero> goes to <lair>, and warns that the mayor has hired strangers."}
  - {when: After six hours, text: "The last letters are collected from <chief-room>. The Committee have no more use for the writers."}
  - {when: After twelve hours, text: "<villain> leaves <lair> for <town>, freshly washed, with half of <band>."}
  - {when: After fourteen hours, text: "As the vote is taken, the Committee carry the quicklime to <chief-room>."}
endings:
  - "**Serve the warrant.** <villain> hangs. The rest of <band>, who had been promised beds, go back to crime with a grudge."
  - "**Bring the posse home.** The vote fails and the Committee are ruined. They owned the store and the bank, and both shut."
  - "**Leave the badge, and take the traitor.** The hostages go free, and <villain> makes a good officer, with a blind spot for old friends."
