# Readings, omens and modifiers that hold in any site and period, indoors or out.
readings:
  clubs:
    2:
      - glance: "A **crack** as wide as a hand crosses <ground>."
        details: ["**Crack:** Anything dropped in a fight goes down it on 2 in 6."]
      - glance: "Part of <ground> has heaved up in **ridges**."
        details: ["**Ridges:** Runners make <save dodge easy> or fall. The highest hides a person lying flat."]
      - glance: "Brittle **fragments** litter <ground>."
        details: ["**Fragments:** Crossing quietly needs <check sneak hard>, or a blanket laid down first."]
      - glance: "There is a **sagging patch** in <ground>."
        details: ["**Sagging patch:** It bears one. Two sink to the knee, and lose a round."]
      - glance: "Something heavy has left a **gouge** across <ground>."
        details: ["**Gouge:** Small things have rolled into it for years. Searches that start there take half the time."]
      - glance: "A **jagged stump** of something sticks out of <ground>."
        details: ["**Jagged stump:** Whoever is shoved onto it takes <harm slight>. It saws through rope."]
    3:
      - glance: "With each step, <ground> gives a slow **shudder**."
        details: ["**Shudder:** Each heavy fall worsens it. At the third, everyone makes <save dodge> or takes <harm serious>."]
      - glance: "Much of <ground> has sunk, leaving one **sound strip**."
        details: ["**Sound strip:** Single file. Fighting from anywhere else gives <hindrance>."]
      - glance: "Fine **splits** spread across <ground>, ticking."
        details: ["**Splits:** Stand still for two rounds and a leg goes through. Getting free needs <check force>."]
      - glance: "A **leaning mass** of debris rests on one prop."
        details: ["**Leaning mass:** Kicked away, the prop drops the lot on one chosen spot (<harm serious>)."]
      - glance: "One side has slumped into a **hollow**."
        details: ["**Hollow:** Everything loose has slid in. Climbing out takes a round and both hands."]
      - glance: "Underfoot, a **loose slab** rocks like a seesaw."
        details: ["**Loose slab:** Jump on one end, and whoever is on the other makes <save brace> or falls."]
    4:
      - glance: "**Debris** chokes the place, but for one crawlway."
        details: ["**Debris:** A person a minute, without packs. Reaching anything else here takes ten minutes' digging."]
      - glance: "Half of <ground> has fallen in, leaving a **rim**."
        details: ["**Rim:** It is a foot wide. A blow taken there needs <save brace> to stay up."]
      - glance: "A **slide** of wreckage has half buried everything."
        details: ["**Slide:** Climbing it is loud. Whoever is on top can send it down on the rest (<harm slight>)."]
      - glance: "What is left of <ground> stands in **islands**."
        details: ["**Islands:** A long stride apart. Hurrying needs <save dodge>; a miss means a round's climb back."]
      - glance: "Collapse has left **heaps** higher than a head."
        details: ["**Heaps:** Nobody sees more than ten feet. Whoever keeps still strikes first."]
      - glance: "**Wreckage** lies interlocked from side to side."
        details: ["**Wreckage:** Searching needs <check tinker>. Pull the wrong piece and the rest pins an arm."]
  diamonds:
    2:
      - glance: "A waist-high **rise** takes up one end."
        details: ["**Rise:** Whoever holds it has <edge> against those below."]
      - glance: "A **sudden drop** of one foot crosses <ground>."
        details: ["**Sudden drop:** Locals know it. Strangers in a hurry make <save dodge> or sprawl."]
      - glance: "Part of <ground> lies in a **sunken bay**."
        details: ["**Sunken bay:** Two can lie in it, unseen from the way in."]
      - glance: "A **ramp** climbs along one side."
        details: ["**Ramp:** Anything round let go at the top deals <harm slight> at the bottom."]
      - glance: "A **low ridge** divides <ground> in two."
        details: ["**Low ridge:** Cover for those who kneel. Nobody can charge across it."]
      - glance: "A **raised strip** runs along the edge."
        details: ["**Raised strip:** It is silent underfoot, and passes behind whoever is in the middle."]
    3:
      - glance: "A **ledge** at shoulder height overlooks the ways in."
        details: ["**Ledge:** Getting up takes a round. One can hold it against three."]
      - glance: "Worn **tracks** meet and cross on <ground>."
        details: ["**Tracks:** Everybody comes through here. Waiting ten minutes brings a wandering encounter on 3 in 6."]
      - glance: "A **trench** cuts across, bridged at one point."
        details: ["**Trench:** Chest deep. Stooping along it, a person can cross the place unseen."]
      - glance: "From one **vantage point**, every approach is in view."
        details: ["**Vantage point:** A lookout posted there cannot be surprised, but is seen first."]
      - glance: "Three **tiers** step down towards the middle."
        details: ["**Tiers:** Each gives <edge> over the one below. A shove sends a foe down one."]
      - glance: "A **screened path** skirts the edge."
        details: ["**Screened path:** With <check sneak easy>, it leads past whoever is here, one at a time."]
    4:
      - glance: "**Ledges and ramps** double back on one another."
        details: ["**Ledges and ramps:** Reaching a chosen spot takes <1d3+1> rounds. Pursuers lose the trail on 3 in 6."]
      - glance: "The place is riddled with **nooks**."
        details: ["**Nooks:** A full search takes an hour. Hiding takes a moment."]
      - glance: "Sound bounces among many **levels**."
        details: ["**Levels:** Voices come from the wrong side. Two people moving about can pass for a dozen."]
      - glance: "Narrow **cuttings** wind to and fro across <ground>."
        details: ["**Cuttings:** Fights break into single combats. Changing opponent takes a round's climb."]
      - glance: "**Platforms** stand at all heights, a leap apart."
        details: ["**Platforms:** Leaping needs <check climb>, and gets behind any foe. A miss deals <harm slight>."]
      - glance: "The way through folds into **switchbacks**."
        details: ["**Switchbacks:** Walkers pass the same spot three times, within a spear's reach of it."]
  spades:
    2:
      - glance: "At one **spot**, every whisper in the place is audible."
        details: ["**Spot:** It works both ways, which the listener may not realise."]
      - glance: "One patch of <ground> has an odd **sheen**."
        details: ["**Sheen:** Slick as ice. A foe backed onto it makes <save dodge> or falls."]
      - glance: "Footsteps have a **late echo**."
        details: ["**Late echo:** It sounds just like being followed, and gives <edge> to a real follower."]
      - glance: "A **clinging film** on <ground> takes every footprint."
        details: ["**Clinging film:** It shows where the last visitor stopped, and will do the same for the party."]
      - glance: "A steady **draught** runs along <ground>."
        details: ["**Draught:** It carries scent and smoke onward. Whatever is next knows what is coming."]
      - glance: "One stretch of <ground> **booms** underfoot."
        details: ["**Booms:** Crossing it announces the party. Going round takes a round longer."]
    3:
      - glance: "Fine **glittering motes** hang in the air."
        details: ["**Glittering motes:** They swirl behind anything that moves, the hidden and invisible included."]
      - glance: "The air holds one soft, sweet **note**."
        details: ["**Note:** It wavers a round before anything arrives."]
      - glance: "A lovely **ripple pattern** covers <ground>."
        details: ["**Ripple pattern:** Any disturbance shows. One careful look finds whatever has been moved or hidden."]
      - glance: "A **sweet scent** lingers, like a remembered summer."
        details: ["**Sweet scent:** After ten minutes here, make <save resist> or doze off."]
      - glance: "Any light here wears a **halo** of colours."
        details: ["**Halo:** Outlines swim. Shots at more than ten feet have <hindrance>."]
      - glance: "Knee-deep **vapour** lies as smooth as milk."
        details: ["**Vapour:** It hides whatever lies flat. Searching <ground> must be done by touch."]
    4:
      - glance: "A **throb** too deep to hear shakes the ribs."
        details: ["**Throb:** Speech carries one yard. No alarm can be shouted here, nor any warning."]
      - glance: "A sense of **dread** presses down like deep water."
        details: ["**Dread:** Starting a fight here needs <save resist>, for either side."]
      - glance: "The **silence** is so complete that heartbeats carry."
        details: ["**Silence:** Nobody can hide or be surprised. A lie can be heard, with <check notice>."]
      - glance: "**Giddiness** strikes, as if <ground> were a great height."
        details: ["**Giddiness:** Running needs <save resist>. Crawling, or shutting the eyes, is safe."]
      - glance: "The air is **charged**, and hair stands on end."
        details: ["**Charged:** The first clash of metal deals <harm slight> to both who hold it."]
      - glance: "A **gust** comes and goes, like enormous breathing."
        details: ["**Gust:** Every third round it flattens flames, spoils shots and covers any noise."]
omens:
  # An omen adds no people and no history. It ties its room to another, or to the story if there is one.
  trickster:
    - details: ["**Shadow:** For a moment it looks like <villain>. A blow or a cry brings a wandering encounter."]
    - details: ["**Crossed tracks:** The plainest lead out. With <check notice>, fresher ones are seen to make for <lair>."]
    - details: ["**False echo:** Any noise made here seems, to those further in, to come from <earlier>."]
  chalice:
    - details: ["**Wasted effort:** Searching here takes twice as long as it should, and risks a wandering encounter."]
    - details: ["**Slippery patch:** A foe backed onto it makes <save dodge> or falls."]
    - details: ["**Lost chance:** If the party rest here, the next step of the countdown comes an hour sooner, and <villain> hears of them."]
  beacon:
    - details: ["**Worn way:** The way on to <lair> is more trodden than the rest, as anyone can see."]
    - details: ["**Landmark:** A lost party can always find its way back here, even at a run."]
    - details: ["**Signal:** A shout from here carries to <earlier>, and whoever is there comes to look."]
  traveler:
    - details: ["**Fresh tracks:** They are of the next wandering encounter. Roll it now: the party may follow, or avoid it."]
    - details: ["**Trail:** With <check notice>, it can be followed from here to <lair>."]
    - details: ["**Passer-by:** The next wandering encounter here is on an errand, and would rather talk than stop."]
  thread-of-fate:
    - details: ["**Familiar smell:** It has clung to somebody since <earlier>, and could be followed back there in the dark."]
    - details: ["**Own tracks:** The party's show plainly here. The next wandering encounter follows them, unless they are swept."]
    - details: ["**Carried sound:** Any noise in <earlier> can be heard from here."]
  temptation:
    - details: ["**Glint:** A dropped coin (<worth trifle>) is lodged in <ground>. Getting it out risks a wandering encounter."]
    - details: ["**False safety:** This looks the best place for a rest. Wandering encounters are twice as likely."]
    - details: ["**Itching hands:** Hirelings need <save resist> not to pocket something here."]
  congregation:
    - details: ["**Murmur:** A listener here can tell which way has most people down it."]
    - details: ["**Many prints:** The party's are lost among them, which throws off any pursuit."]
    - details: ["**Great echo:** A few people shouting here sound like a crowd, at which the locals check <morale>."]
  archivist:
    - details: ["**Quiet corner:** Whoever sits there hears the next wandering encounter a full minute early."]
    - details: ["**Good view:** Ten minutes' watching shows what is just beyond each way on."]
    - details: ["**Long silence:** In it, a listener can make out what <villain> is doing in <lair>."]
  death:
    - details: ["**Dead air:** Lights burn low here, and give half their reach."]
    - details: ["**Stillness:** Nothing that pursues the party will follow them further than this."]
    - details: ["**Last chance:** Any hireling who means to turn back before <lair> does so here."]
  madness:
    - details: ["**Frayed nerves:** Whoever is met here is at the end of their patience. Friendly approaches have <hindrance>."]
    - details: ["**Wrong bearings:** Leaving in a hurry needs <save resist>, or one takes the wrong way out."]
    - details: ["**Unease:** Hirelings need <save resist> to go on from here towards <villain>."]
  judgement:
    - details: ["**Word has spread:** Whoever is next met here knows the worst that the party have done so far."]
    - details: ["**Reckoning:** The first creature that the party wronged and left alive catches up with them here."]
    - details: ["**Found out:** Whatever the party leave or break here is known to <villain> within the hour."]
  dream:
    - details: ["**Drowsiness:** Whoever sleeps here dreams of <lair>, and of who is there."]
    - details: ["**Second thoughts:** If the party talk things over here, tell them which of their rumours is false."]
    - details: ["**Pull:** Whoever stands here with shut eyes turns, slowly, to face <lair>."]
modifiers:
  supersize:
    locations:
      - "**Heavy going:** The footing here is tiring. Crossing takes twice as long, and nobody can charge."
      - "**Much to search:** A full search takes an hour, and turns up an extra <worth modest>."
      - "**Carrying sound:** Anything above a murmur here is heard far off, and brings a wandering encounter on 2 in 6."
    encounters:
      - "**Great strength:** A blow from any creature met here also needs <save brace>, or the target is thrown down."
      - "**Fearsome name:** Hirelings have heard tales of what is met here, and need <save resist> to stay."
      - "**Staying power:** In a fight here, the first foe to be felled gets up again for one round."
    objects:
      - "**Rich pickings:** Ten minutes' more searching here turns up <worth modest>, long lost."
      - "**Fine example:** A collector would pay <worth modest> over the odds for the best thing found here."
      - "**Wide fame:** Whatever is taken from here is known by sight in <town>, where people will ask how it was come by."
  barely-there:
    locations:
      - "**Awkward footing:** Long weapons have <hindrance> here."
      - "**Soon searched:** One minute turns up all that there is."
      - "**Easily missed:** Pursuers run straight past this place on 3 in 6."
    encounters:
      - "**Spent force:** Whatever fights the party here tires after two rounds, and faces <morale>."
      - "**Little interest:** Whatever is met here leaves the party alone for a minute, unless provoked."
      - "**Weak blows:** In the first round of a fight here, the party's foes deal no worse than <harm slight>."
    objects:
      - "**Slim pickings:** Finding anything here that is not in plain sight takes twice as long."
      - "**Picked over:** Somebody has searched here before, and their marks show where not to bother. A search takes half the time."
      - "**Easy to miss:** Those who hurry through need <check notice> to spot anything here that is worth taking."
  bad:
    locations:
      - "**Noisy going:** Strangers crossing here need <check sneak>, or the next creatures met are ready."
      - "**Blind approach:** Whatever comes on the party here surprises them."
      - "**Slick footing:** Whoever runs or fights here makes <save dodge> or falls."
    encounters:
      - "**Early warning:** Whatever is here has heard the party coming, and acts first."
      - "**Bad timing:** Any noise here brings a wandering encounter in <1d3+1> rounds, from behind."
      - "**Bad mood:** Whatever is met here is on edge. Any friendly approach has <hindrance>."
    objects:
      - "**Telltale traces:** Taking anything from here leaves marks, and the next to pass comes looking for the party."
      - "**Splinter:** Whoever searches here carelessly takes <harm slight>, and leaves a trail of drops."
      - "**Clatter:** Picking up anything here dislodges something noisy, failing <check notice>, and risks a wandering encounter."
  good:
    locations:
      - "**Safe corner:** With ten minutes' work, nothing wandering disturbs a rest here."
      - "**Strong position:** Whoever is here first has <edge> against those coming in."
      - "**Fair warning:** Anything that approaches is heard a full minute before it arrives."
    encounters:
      - "**Taken for granted:** Whatever is met here takes the party for harmless, until they show otherwise."
      - "**Distraction:** Whatever is met here has its attention elsewhere. The party may slip past, or act first."
      - "**Easily bought:** Whatever is met here can be drawn off for a minute, with food or a small gift."
    objects:
      - "**Eager buyer:** The next person met will trade a real service for news of what is here."
      - "**Good market:** Whatever is found here fetches half as much again in <town>."
      - "**Lucky find:** A purse holding <worth trifle> was dropped here long ago. Any search finds it."
