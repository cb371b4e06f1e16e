# Words for complex questions, read with a d100.
# "What does it look like?" is an adverb and an adjective; "What does it do?" is a verb and a subject.
adverbs: [
  absurdly, achingly, alarmingly, anciently, artfully, awkwardly, barely, beautifully, bitterly, blatantly,
  bleakly, brazenly, briefly, brutally, carelessly, cheaply, cheerfully, clumsily, coldly, comically,
  crudely, cruelly, cunningly, curiously, dangerously, deceptively, defiantly, deliberately, delicately, dimly,
  disarmingly, dizzyingly, doubly, eerily, elaborately, endlessly, faintly, falsely, fiercely, fitfully,
  formally, formerly, freshly, gaudily, gently, glaringly, gloriously, grimly, grotesquely, hastily,
  hauntingly, heavily, hopelessly, humbly, impossibly, increasingly, invitingly, inwardly, jealously, lavishly,
  lopsidedly, lovingly, mercifully, mockingly, monstrously, mournfully, naturally, needlessly, noisily, obsessively,
  ominously, outwardly, painfully, partly, patiently, permanently, pitifully, precariously, proudly, quietly,
  raggedly, recently, reluctantly, ritually, savagely, secretly, serenely, shabbily, shamefully, solemnly,
  splendidly, stubbornly, suddenly, suspiciously, tenderly, thinly, unevenly, violently, wildly, wrongly,
  ]
adjectives: [
  abandoned, alive, armoured, ashen, balanced, barbed, bare, bloated, borrowed, bound,
  bright, brittle, buried, burnt, carved, charred, childish, clean, cluttered, cold,
  cracked, cramped, crooked, crowded, damp, dazzling, drowned, dusty, empty, enormous,
  exposed, faded, familiar, feathered, festive, feverish, flooded, foreign, fragrant, frayed,
  frozen, furred, gilded, glassy, gnawed, greasy, guarded, hollow, holy, hungry,
  hushed, inverted, jagged, knotted, layered, leaking, lonely, luminous, marked, masked,
  mended, miniature, mirrored, mouldy, muffled, narrow, numbered, orderly, overgrown, painted,
  pale, polished, rank, regal, restless, ripe, rusted, scarred, sealed, sharp,
  shrouded, sleepy, slender, smoky, soft, spiral, stained, sticky, striped, sunken,
  sweet, tangled, tarnished, tilted, towering, twinned, unfinished, warm, watchful, withered,
  ]
verbs: [
  accuse, ambush, awaken, bargain, beckon, beg, betray, bind, block, boast,
  borrow, break, bribe, build, burn, bury, carry, celebrate, challenge, chase,
  cleanse, collect, command, conceal, confess, copy, count, crave, cure, deliver,
  demand, devour, dig, disguise, divide, drag, drain, escape, escort, feed,
  flatter, flee, follow, forbid, forge, forget, gamble, gather, guard, harvest,
  haunt, hoard, hunt, imitate, inherit, inspect, invite, judge, kindle, lose,
  lure, measure, mend, mock, mourn, nurse, offer, open, outlast, overhear,
  pardon, poison, promise, protect, punish, question, ransom, recruit, release, remember,
  replace, rescue, reveal, sabotage, scatter, seek, sell, shelter, silence, smuggle,
  spoil, steal, summon, surrender, swap, tame, teach, test, warn, worship,
  ]
subjects: [
  allies, ancestors, animals, appetite, authority, bait, beauty, blame, blood, bones,
  borders, breath, burdens, captives, children, clothing, coin, comfort, courage, customs,
  darkness, debts, doors, dreams, duty, enemies, evidence, faces, faith, family,
  fear, feasts, fire, food, freedom, friendship, fuel, games, gifts, graves,
  grief, grudges, guests, heat, heirs, history, home, honour, hope, innocence,
  keys, knowledge, labour, law, leaders, letters, lies, light, love, luck,
  machines, maps, medicine, memories, mercy, messages, music, names, neighbours, news,
  oaths, omens, orders, pain, passage, peace, pride, relics, remains, rivals,
  roots, rubbish, rumours, safety, secrets, servants, shadows, sickness, signals, sleep,
  strangers, strength, supplies, time, tools, trophies, vermin, voices, water, weapons,
  ]
