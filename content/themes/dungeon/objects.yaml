objects:
  - name: Bag of wages
    aka: [chest, coins, gold, coffer]
    kind: treasure
    value: 240 gp
    tags: [guard, work]
    text: Made up in forty packets, each with a digger's name. Some of the families still live in town.

  - name: Reliquary
    aka: [relic]
    kind: treasure
    value: 180 gp
    tags: [holy, tomb]
    text: A silver hand holding a finger of <saint>. The finger points at whoever last told a lie.

  - name: Silver trowel
    aka: [trowel]
    kind: treasure
    value: 60 gp
    tags: [work, grand]
    text: Made for laying the first stone. Tapped on a wall, it rings if there is a space behind.

  - name: Chain of office
    aka: [chain, necklace]
    kind: treasure
    value: 220 gp
    tags: [grand]
    text: Gold, with a link for each holder. Everyone down here with a complaint will bring it to the wearer.

  - name: Ivory chessmen
    bulky: true
    aka: [chess set, game]
    kind: treasure
    value: 90 gp
    tags: [home, grand]
    text: The black queen is missing. A ghost will go a long way for a game.

  - name: Funeral mask
    bulky: true
    aka: [mask]
    kind: treasure
    value: 300 gp
    tags: [tomb]
    text: Beaten gold, with a faint smirk. The dead take the wearer for a relation whom they never liked.

  - name: Peppercorns
    aka: [spice, pepper]
    kind: treasure
    value: 75 gp
    tags: [food, store]
    text: Two pounds in a sealed jar. A ground handful stops anything that tracks by scent.

  - name: Bottle of comet wine
    bulky: true
    aka: [wine, bottle]
    kind: treasure
    value: 120 gp
    tags: [food]
    text: Faintly luminous. Worth nothing if shaken, so its carrier had better not run.

  - name: Bolt of cloth of gold
    bulky: true
    aka: [cloth, silk, tapestry]
    kind: treasure
    value: 200 gp
    tags: [store, grand]
    text: Six feet long and as heavy as a child. A piece in the shape of a waistcoat has been cut from the middle.

  - name: Jewelled dog collar
    bulky: true
    aka: [collar]
    kind: treasure
    value: 140 gp
    tags: [beast]
    text: Garnets spell BABY. It would go round a barrel.

  - name: Uncut emerald
    aka: [gem, jewel, gems]
    kind: treasure
    value: 350 gp
    tags: [work, ruin]
    text: Baked into a very old pasty by a digger who never got it past the gate.

  - name: Book of hours
    aka: [book, tome, prayer book]
    kind: treasure
    value: 160 gp
    tags: [lore, holy]
    text: In the margins, armed rabbits storm a place very like this one. One picture shows how a secret door opens.

  - name: Gold false teeth
    aka: [teeth]
    kind: treasure
    value: 55 gp
    tags: [home, tomb]
    text: They chatter when the dead are within 30 ft, and also when it is cold.

  - name: Bag of wedding rings
    aka: [rings, ring]
    kind: treasure
    value: 130 gp
    tags: [tomb, prison]
    text: Thirteen, all engraved "To <person>, my only love", in thirteen different years.

  - name: Coin dies
    aka: [dies, stamp]
    kind: treasure
    value: 250 gp
    tags: [work, store]
    text: Genuine, from the royal mint. The price is the reward for handing them in; the other use is a hanging matter.

  - name: Clockwork linnet
    aka: [music box, bird]
    kind: treasure
    value: 190 gp
    tags: [grand, magic]
    text: It sings for a minute after a delay of the winder's choosing, which makes it an excellent decoy.

  - name: Silver ingots
    bulky: true
    aka: [ingots, silver]
    kind: treasure
    value: 280 gp
    tags: [store, work]
    text: Seven, painted to look like bricks. Each weighs as much as one.

  - name: Miniature portrait
    aka: [portrait, locket, painting]
    kind: treasure
    value: 45 gp
    tags: [home]
    text: A young man with large ears, framed in pearls. His mother would give her house to know where it was found.

  - name: Deed to a mill
    aka: [deed, scroll, papers]
    kind: treasure
    value: 400 gp
    tags: [lore]
    text: Made out to the bearer. The mill is real, and so is the family that has lived there for sixty years.

  - name: Duelling sword
    bulky: true
    aka: [sword, weapon, blade]
    kind: treasure
    value: 110 gp
    tags: [guard, grand]
    text: Light and lovely (1d8). It will not strike anyone from behind, and coughs to warn them.

  - name: Amber with a key in it
    aka: [amber]
    kind: treasure
    value: 85 gp
    tags: [magic, lore]
    text: The amber is far older than locks. Melted out, the key opens any one of them and then snaps.

  - name: Communion cup
    aka: [chalice, cup, goblet]
    kind: treasure
    value: 150 gp
    tags: [holy, food]
    text: Gilt, and dented by use as a hammer. Poison poured into it boils.

  - name: Sergeant's savings
    aka: [purse, savings]
    kind: treasure
    value: 35 gp
    tags: [guard, home]
    text: Small coins in a sock, with a drawing of a cottage. Any guard would know the sock.

  - name: Narwhal walking stick
    bulky: true
    aka: [cane, staff]
    kind: treasure
    value: 95 gp
    tags: [grand, lore]
    text: Sold to its last owner as unicorn. The knob unscrews on a measure of very good brandy.

  - name: Lamp
    aka: [lantern, light, torch]
    kind: tool
    value: 15 gp
    tags: [work]
    text: A digger's brass lamp with six hours of oil. Its flame stretches tall in bad air and leans towards the way out.

  - name: Ledger
    bulky: true
    aka: [accounts, account book, journal, diary]
    kind: tool
    value: 25 gp
    tags: [lore, work]
    text: Every bribe paid down here, with names. Reading out the right line makes any guard check morale.

  - name: Healing draught
    aka: [potion, medicine]
    kind: tool
    value: 50 gp
    tags: [magic, holy]
    text: Heals 2d4. The label says "For horses", and the drinker sleeps standing up for a week.

  - name: Obedient rope
    bulky: true
    aka: [rope]
    kind: tool
    value: 80 gp
    tags: [work, store]
    text: Fifty feet. It unties itself when someone says "thank you", whoever says it.

  - name: Mason's chalk
    aka: [chalk]
    kind: tool
    value: 60 gp
    tags: [work, magic]
    text: A circle drawn on stone becomes a hole a foot deep, for a turn. There is enough for three.

  - name: Skeleton key
    aka: [key, lockpicks]
    kind: tool
    value: 70 gp
    tags: [prison, tomb]
    text: A real finger, which feels about inside a lock and opens it on 3 in 6. If it fails it sulks for a day.

  - name: Ear trumpet
    aka: [trumpet, horn]
    kind: tool
    value: 20 gp
    tags: [lore, home]
    text: Set against a door, it makes every word beyond it clear. A slam while listening does 1d4.

  - name: Screw jack
    bulky: true
    aka: [jack, crowbar]
    kind: tool
    value: 30 gp
    tags: [work]
    text: Lifts a portcullis or holds up a ceiling. It takes a minute to wind and squeaks throughout.

  - name: Jar of bottled daylight
    aka: [jar, flask]
    kind: tool
    value: 100 gp
    tags: [magic, holy]
    text: A June morning, with larks. Opened, it lasts three rounds, and the dead must check morale.

  - name: Felt overshoes
    aka: [boots, slippers]
    kind: tool
    value: 12 gp
    tags: [lore, guard]
    text: A librarian's. They are silent on stone and lethal on anything wet.

  - name: Blank pardon
    aka: [pardon, letter, warrant]
    kind: tool
    value: 90 gp
    tags: [prison, lore]
    text: Signed by <monarch>, with spaces for the name and the crime. It works on ghosts.

  - name: Foreman's whistle
    aka: [whistle]
    kind: tool
    value: 10 gp
    tags: [work, guard]
    text: At one blast, everything that ever worked here, living or dead, stops for a round to see if it is lunch.

  - name: Surveyor's map
    aka: [map, plan]
    kind: tool
    value: 40 gp
    tags: [lore, work]
    text: Shows the four nearest rooms, and any secret door in them, under a large ring left by a mug.

  - name: Travelling crown
    bulky: true
    aka: [crown]
    kind: cursed
    value: 500 gp
    tags: [grand, tomb]
    text: It returns to its wearer's head however it is sold or thrown away. The dead queue up to have their disputes settled. Only a willing heir can take it.

  - name: Faithful penny
    aka: [coin, penny]
    kind: cursed
    value: 1 gp
    tags: [store, home]
    text: Each night it eats ten of the coins beside it and grows a little. It must be given away to someone who has been told this.

  - name: Coward's shield
    bulky: true
    aka: [shield]
    kind: cursed
    value: 65 gp
    tags: [guard]
    text: A fine shield (+2 AC) that drags its bearer behind the nearest friend when a fight begins. Winning one fight alone cures it.

  - name: Mourning brooch
    aka: [brooch, amulet]
    kind: cursed
    value: 70 gp
    tags: [tomb, home]
    text: Everyone believes that the wearer has lately died, and talks about them in the past tense. It comes off at a funeral.

  - name: Thirsty dagger
    aka: [dagger, knife]
    kind: cursed
    value: 120 gp
    tags: [magic, prison]
    text: It does 1d8, but drinks a waterskin dry each day that it gets no blood, then starts on the owner. A night in a running stream drowns it.
