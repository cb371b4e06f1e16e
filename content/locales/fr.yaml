# French. Written by a language model, and not checked by a native speaker. en.yaml says what each rule is.
# An author's noun has a gender that nothing here can know, so no phrase gives it an article or an adjective.
grammar:
  numbers: ["0", "1", deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze]
  thousands: "\u00a0"
  unit: '\s*(?:[%/×*+d-]\d|%|0|(?:p[oacep]|PV|DV|PX|pieds|kg|m)\b)'
  units: {'\b(?:ft|feet|foot)\b\.?': pieds}
  card-words: {'(?<=\d) à (?=\d)': " to ", '\bcases?\b': squares, '\bsorties?\b': exits, '\bsur 6\b': in 6}
  inside-quotes: "\u00a0"
  lower-case-nouns: true
  article: '(?i)(?:(?:le|la|les|une?|des)\s|l[''’])'
  starts-indefinite: '^Une? '
  title-article: '(?:(?:Le|La|Les|Une?|Des) |L[''’])'
  before-room-number: '(?i)(?:\(|\b(?:salle|zone|nœud|caverne)s? )(?:<@[^<>]+>(?:,| et| ou| à)+ )*$'
  plural: "{name}s"
  plural-each-word: true
  plural-endings:
    '(?i)([sxz])$': '\1'
    '(?i)\b(bleu|pneu|bal|fatal|naval|chacal)$': '\1s'
    '(?i)(au|eu|bijou|caillou|chou|genou|hibou|\bpou)$': '\1x'
    '(?i)al$': aux
  dropped-in-plural: '^[Uu]ne? '
  small-in-titles: [le, la, les, un, une, de, du, des, à, au, aux, en, et, ou, sur, sous, dans, pour, par]
  after-head-noun: ' (?:de|du|des|à|au|aux|en|sans|sur|sous) | d[''’]|[,(]'
  plural-ending: '(?i)(?:[^siuao]s|[ae]ux)(?<!corps)(?<!temps)(?<!\bours)(?<!puits)(?<!reux)(?<!vieux)$'
  one-person: '(?i)(?:une?|le|la|m|mme|dr|sire|dame|père|mère|capitaine)\b\.? |l[''’]'
  ignored-in-names: [le, la, les, l, un, une, the, a, an]
  several: '(?i)(?:deux|trois|quatre|cinq|six|sept|huit|neuf|dix|onze|douze)\b'
  participle: '\w+(?:ée?s?|ie?s?|ue?s?)\b(?<!sous)(?<!parmi)(?<!depuis)(?<!\bau)(?<!\bdu)'
  names-a-trap: '(?i)\b(?:pièges?|traps?)\b'
  bold-predicate: '\*\*'
  marks:
    water: 'inondée?s?|submergée?s?|sous l[''’]eau'
    pool: 'bassins?|mares?|fontaines?|citernes?'
    stream: 'ruisseau|rivière|canal'
    rubble: 'gravats|éboulis|décombres|effondrée?s?'
    pillars: 'piliers?|colonnes?|colonnade'
    statue: 'statues?|idole'
    altar: 'autels?|chapelle'
    well: 'puits'
    chasm: 'gouffre|crevasse|abîme'
    dais: 'estrade'
    throne: 'trône'
    tomb: 'sarcophages?|cercueils?|tombeaux?|crypte'
    table: 'tables?|réfectoire'
    desk: 'bureau|pupitre'
    bed: '(?:un|le|des|les) lits?'
    bunks: 'couchettes?|dortoir'
    shelves: 'étagères?|rayonnages?|bibliothèque'
    crates: 'caisses?|entrepôt'
    barrels: 'tonneaux?|barriques?|cellier'
    hearth: 'âtre|cheminée|cuisine'
    cage: 'cages?'
    machinery: 'machines?|moteurs?|pompes?'
    fungi: 'champignons?'
    bones: 'ossements'
    webs: 'toiles d[''’]araignées?'
    piano: 'piano'
    cauldron: 'chaudrons?'
    anvil: 'enclume|forge'
    chest: 'coffres?'

words:
  # ---- The book ----------------------------------------------------------------------------------
  quotes: «»“”
  untitled: Une aventure
  by: par {author}
  page: p.
  rooms-one: Un lieu décrit
  rooms-many: "{count} lieux décrits"
  tagline: Un lieu d’aventure prêt à jouer
  players-edition: Pour les joueurs
  cover-art: Illustration de couverture
  illustration: Illustration
  callout-note: Note
  callout-tip: Astuce
  callout-important: Important
  callout-warning: Avertissement
  callout-caution: Attention
  notes: Notes
  graph-paper: Papier quadrillé
  contents: Sommaire
  rooms: Salles
  reading: Lire les descriptions
  reading-first-look: "Chaque entrée commence par ce que l’on remarque en entrant\u00a0; lisez-le à voix haute ou dites-le à votre façon. Ce qui est en gras mérite un examen, et les lignes suivantes disent ce qu’il révèle. Ces lignes sont pour vous seul."
  reading-hands: Les cartes à côté d’un nom sont la main dont la salle est tirée.
  reading-prompts: Deux mots en petites italiques viennent de l’oracle, si vous voulez les interpréter à votre façon.
  kind-creature: Créature
  kind-trap: Piège
  kind-treasure: Trésor
  kind-clue: Indice
  kind-secret: Secret
  kind-key: Clé
  kind-goal: Objectif
  kind-omen: Présage
  situation: La situation
  hook: Pourquoi le groupe vient
  was: Ce que c’était
  wrong: Ce qui a mal tourné
  now: Qui s’y trouve
  failure: Si le groupe échoue
  villain: Adversaire
  goal: Objectif
  factions: Factions
  wants: Motivation
  offers: Offre
  holds: Territoire
  view-of: Avis sur {name}
  overview: Les lieux en bref
  throughout: Partout
  route: L’itinéraire
  bounds: Autres chemins
  routine: Au quotidien
  rule-of-the-place: La règle du lieu
  people: Gens du lieu
  elsewhere: ailleurs
  countdown: Compte à rebours
  endings: Fins possibles
  led-by: Chef
  next-move: Prochaine action
  affects: Agit sur
  rumours: Rumeurs
  rumour-true: Vrai
  rumour-false: Faux
  history: Histoire
  age: Âge {number}
  future: Si personne n’intervient
  future-note: Les salles montrent le monde à la fin de l’âge {number}. Voici la suite de la chronique, si le groupe n’y change rien.
  map: Carte
  key: Les salles
  level: Niveau {number}
  passages: Dans les couloirs
  journal: Journal
  paths: Sur les sentiers
  path-by: sentier près de {rooms}
  path-heading: Sentier près de {rooms}
  passage-by: couloir près de {rooms}
  passage-heading: Couloir près de {rooms}
  passage: Couloir
  continued: "{room}, suite"
  foot-room: "{region} · {first}"
  foot-rooms: "{region} · {first}–{last}"
  wanderer: En maraude
  ornament: Un petit dessin d’un tel lieu
  exits: Sorties
  north: "N"
  north-east: NE
  east: E
  south-east: SE
  south: S
  south-west: SO
  west: O
  north-west: "NO"
  up: Haut
  down: Bas
  open: ouverture
  arch: arche
  door: porte
  double-door: double porte
  portcullis: herse
  curtain: rideau
  crawl: boyau
  stairs: escalier
  ladder: échelle
  trapdoor: trappe
  shaft: puits
  way-up: "{way} qui monte"
  way-down: "{way} qui descend"
  way-locked: "{way} (sous clé)"
  way-secret: "{way} (accès secret)"
  room-secret: "{room} (secret)"
  room-locked: "{room} (sous clé)"
  outside: l’extérieur
  leads-room: " vers\u00a0{rooms}"
  leads-passage: ", puis un couloir vers\u00a0{rooms}"
  leads-onward: ", puis vers\u00a0{rooms}"
  leads-dead-end: " vers un cul-de-sac"
  leads-outside: " vers l’extérieur"
  leads-blocked: ", passage bloqué"
  leads-unexplored: ", à explorer"
  key-in: "Clé\u00a0: {name}, en {room}."
  key-is: "Clé\u00a0: {name}."
  note-again: De même.
  tracker: Suivi
  tracker-room: Salle
  tracker-dangers: Créatures et pièges
  tracker-finds: Trésors et trouvailles
  tracker-total: Total des trésors
  tracker-turns: Tours
  bestiary: Bestiaire
  met-in: Rencontre en
  region-sheet: Feuille de région
  region: Région
  locations: Lieux
  encounters: Rencontres
  objects: Objets
  progress-points: Points de progression
  sheet-kinds: "**Attendu\u00a0:** le plus probable. **Rien\u00a0:** rien du tout. **Spécial\u00a0:** lancez sur la table spéciale. **Hasard\u00a0:** interrogez l’oracle. **Fin\u00a0:** la région s’arrête ici. **(U)\u00a0:** unique, à rayer après la première fois."
  tables: Tables
  handouts: Aides de jeu
  handouts-note: Découpez-les, et remettez chacune quand elle est trouvée.
  roster-how: Prenez la première étape non cochée de la ligne et cochez-la.
  roster-how-killed: Une fois une ligne tuée, cochez sa case et appliquez ce qui la suit.
  roster-how-taken: Une fois une chose prise, cochez sa case et appliquez ce qui la suit.
  roster-how-circle: Si les lignes vous font tourner en rond, il n’y a rien.
  roster-villains-lair: Repaire de l’adversaire
  roster-how-briefly: "Prenez la première étape libre de la ligne et cochez-la\u00a0; la dernière se répète. «\u00a0Au début\u00a0» efface la ligne."
  roster-ticked: Les étapes cochées ont déjà servi.
  roster-restart: "Au début\u00a0: effacez les coches de cette ligne"
  roster-restart-briefly: Au début
  roster-go-to: Allez à la ligne {row}
  roster-repeats: Cette étape se répète.
  roster-set: "Fixe\u00a0:"
  roster-wandering: "En maraude\u00a0:"
  roster-killed: "Tué\u00a0:"
  roster-taken: "Pris\u00a0:"
  roster-then: allez à la ligne {row}
  roster-nothing: rien
  roster-either: "{wandering} en maraude, {set} si fixe"
  tag-empty: Vide
  tag-clue: Indice
  tag-trap: Piège
  tag-secret: Secret
  tag-treasure: Trésor
  tag-tool: Outil
  tag-cursed: Maudit

  # ---- The HTML file's tools ---------------------------------------------------------------------
  screen-tools: Outils
  screen-contents: Sommaire
  screen-close: Fermer
  screen-dark: Sombre
  screen-dice: Dés
  screen-roll: Lancer
  screen-roll-dice: Lancer {dice}
  screen-pick: Tirer au sort
  screen-again: Encore
  screen-no-row: Aucune ligne n’a ce numéro.
  screen-not-dice: Tapez des dés comme 2d6, d%, 3d6+2 ou 4d6kh3.
  screen-other-tables: Autres tables
  screen-chance: "{times} sur {sides}"
  screen-happens: Oui.
  screen-does-not-happen: Non.
  screen-points: points de progression
  screen-past-the-end: Au-delà de la fin, donc Attendu.
  screen-map: Carte
  screen-sheet: Quelle carte
  screen-legend: Légende
  screen-zoom-in: Agrandir
  screen-zoom-out: Réduire
  screen-whole-map: Toute la carte
  screen-find-party: Trouver le groupe
  screen-party-here: Groupe ici
  screen-visited: Visité
  screen-beaten: Vaincu
  screen-sprung: Déclenché
  screen-found: Trouvé
  screen-taken: Pris
  screen-note: Note
  screen-notes: Notes
  screen-kept-here: Les coches et les notes restent dans ce navigateur, et non dans le fichier.
  screen-not-kept: Ce navigateur n’enregistre ni coches ni notes. Elles seront perdues à la fermeture de la page.
  screen-clear: Effacer coches et notes
  screen-clear-sure: "Effacer toutes les coches et notes de cette aventure\u00a0?"
  screen-cleared: Les coches et les notes sont effacées.
  screen-undo: Annuler
  screen-search: Rechercher
  screen-nothing-found: Rien ne contient ces mots.
  screen-more-found: Et {count} de plus. Ajoutez un mot pour préciser.
  screen-hand-out: "Remettre\u00a0: {title}"
  screen-send: Envoyer
  screen-copy: Copier le texte
  screen-copied: Copié
  screen-save: Enregistrer comme page

  # ---- The paper kit -----------------------------------------------------------------------------
  kit-tagline: Une trousse pour jouer avec crayon et papier
  kit-blurb: "Des règles, des tables et du papier pour dessiner. La carte n’est pas encore tirée\u00a0: nul ne sait ce qu’il y a derrière la première porte."
  kit-art: Des dés et des cartes sur du papier quadrillé.
  kit-using: Utiliser la trousse
  kit-using-tables: Un nom en italique suivi d’une page désigne une table ou une procédure. S’il est entre crochets, lancez sur cette table et lisez le résultat à sa place. Si une ligne a déjà servi ou ne convient pas au lieu, prenez la suivante.
  kit-using-dice: "Une chance de 2 sur 6, c’est 1 ou 2 sur un d6. Pour un d100, lancez un d10 pour les dizaines, puis pour les unités\u00a0; 00 vaut 100, et un d1000 demande un lancer de plus. Pour un d3, divisez un d6 par deux en arrondissant au-dessus\u00a0; pour un d2, impair vaut 1 et pair vaut 2."
  kit-using-game: Les combats et les risques se règlent avec votre propre jeu.
  kit-blank-sheet: Une feuille de région vierge
  kit-rosters: Registres
  kit-start: Commencez ici
  kit-finds: Ce que vous trouvez
  kit-nodes: Grille de nœuds
  kit-section: Vue en coupe
  kit-surface: Surface
  kit-top-third: Tiers supérieur
  kit-thumb: Une case vaut un pouce
  kit-journal: Journal
  kit-journal-step: Nº
  kit-journal-rolls: Jets
  kit-journal-notes: Ce qui s’est passé
  sheet-credit: "Réalisé avec delvepress. Procédure\u00a0: {source}. Sans lien avec son auteur."
  sheet-how: À chaque scène, lancez un d6 sur chaque liste, ajoutez ses points de progression et descendez d’autant, en sautant ce qui est rayé. Marquez ensuite 1 point. Au-delà de la fin, le résultat est Attendu et la liste perd 4 points à la place.

  # ---- Credits and playing cards -----------------------------------------------------------------
  credits: Crédits
  abridged: Abrégé faute de place.
  cut-marks: Repères de coupe
  card-room: Salle
  card-creature: Créature
  card-treasure: Trésor
  card-referee: Pour le meneur de jeu
  card-found-in: Se trouve en
  sheets-tagline: Des lieux à tirer en les explorant
  sheets-blurb: "Chaque région tient en trois listes\u00a0: lieux, rencontres et objets. Lancez dessus scène après scène, et nul ne sait ce qui vient, pas même le meneur de jeu."
  sheets-one: Une feuille de région
  sheets-many: "{count} feuilles de région"
  licence: Licence
  made-with: Réalisé avec delvepress.
  made-with-seed: Réalisé avec delvepress, à partir de la graine {seed}.
  procedures: "Il suit ces procédures\u00a0:"
  not-affiliated: Les mécanismes sont les leurs, mais pas les mots. delvepress n’est ni lié à ces auteurs ni approuvé par eux.
  credit-crafter: "*The Location Crafter*, de Tana Pigeon (Word Mill, 2014)"
  credit-d12: le générateur de donjons au d12 du blog Tabletop Diversions (2012)
  credit-cards: une méthode à base de cartes publiée par un amateur
  credit-nodes: les billets People, Places and Things pour *Sophia's Children*
  credit-ages: un jeu amateur de lâcher de dés, dans la lignée de *How to Host a Dungeon* de Tony Dowler
  rank-A: A
  rank-J: V
  rank-N: C
  rank-Q: D
  rank-K: R
  arcana-0: Mat
  arcana-1: Bateleur
  arcana-2: Papesse
  arcana-3: Impératrice
  arcana-4: Empereur
  arcana-5: Pape
  arcana-6: Amoureux
  arcana-7: Chariot
  arcana-8: Force
  arcana-9: Ermite
  arcana-10: Roue
  arcana-11: Justice
  arcana-12: Pendu
  arcana-13: Mort
  arcana-14: Tempérance
  arcana-15: Diable
  arcana-16: Tour
  arcana-17: Étoile
  arcana-18: Lune
  arcana-19: Soleil
  arcana-20: Jugement
  arcana-21: Monde

  # ---- Maps --------------------------------------------------------------------------------------
  map-door: Porte
  map-double-door: Double porte
  map-locked: Sous clé
  map-barred: Barrée
  map-secret: Secret
  map-arch: Arche
  map-portcullis: Herse
  map-curtain: Rideau
  map-crawl: Boyau
  map-stairs: Escalier (étroit en bas)
  map-ladder: Échelle
  map-trapdoor: Trappe
  map-shaft: Puits
  map-entrance: Entrée
  map-blocked: Bloqué
  map-unexplored: Inexploré
  map-trap: Piège
  map-slope: Pente (pointe en bas)
  map-downhill: descente
  map-culvert: Conduit enterré
  map-gutter: Rigole à sec
  map-sluice: Vanne
  map-grate: Grille
  map-fall: Cascade
  map-weighbridge: Bascule
  map-water-from: vient de {place}
  map-water-to: coule vers {place}
  map-conduit: Conduit
  map-conduit-end: Bout de conduit
  map-conduit-to: "{name} vers {place}"
  map-set: Rencontre fixe
  map-lair: Occupé
  map-altar: Autel
  map-barrels: Tonneaux
  map-bed: Lit
  map-benches: Bancs
  map-bones: Ossements
  map-bunks: Couchettes
  map-cage: Cage
  map-chairs: Chaises
  map-chasm: Gouffre
  map-circle: Cercle rituel
  map-console: Console
  map-crates: Caisses
  map-crystals: Cristaux
  map-dais: Estrade
  map-desk: Bureau
  map-fire: Feu
  map-fungi: Champignons
  map-gallery: Galerie
  map-hearth: Âtre
  map-machinery: Machines
  map-piano: Piano
  map-pillars: Piliers
  map-pit: Fosse
  map-plants: Plantes
  map-pool: Bassin
  map-rails: Rails
  map-turntable: Plaque tournante
  map-rubble: Gravats
  map-rug: Tapis
  map-shelves: Étagères
  map-stalagmites: Stalagmites
  map-statue: Statue
  map-steps: Marches
  map-stream: Ruisseau
  map-table: Table
  map-throne: Trône
  map-tomb: Tombeau
  map-tub: Baquet
  map-water: Eau
  map-webs: Toiles
  map-well: Puits à eau
  map-great-bed: Lit à baldaquin
  map-wardrobe: Armoire
  map-chest: Coffre
  map-sofa: Canapé
  map-armchairs: Fauteuils
  map-long-table: Longue table
  map-round-tables: Tables
  map-counter: Comptoir
  map-stove: Poêle
  map-sink: Évier
  map-cauldron: Chaudron
  map-privy: Latrines
  map-billiards: Billard
  map-workbench: Établi
  map-anvil: Enclume
  map-sacks: Sacs
  map-racks: Râtelier
  map-hay: Foin
  map-stalls: Stalle
  map-cart: Charrette
  map-winch: Treuil
  map-millstone: Meule
  map-telescope: Télescope
  map-globe: Globe
  map-lamp: Lampe
  map-pews: Banc d’église
  map-lectern: Lutrin
  map-bell: Cloche
  map-braziers: Brasero
  map-urns: Urnes
  map-niches: Niche
  map-cannon: Canon
  map-hammocks: Hamac
  map-capstan: Cabestan
  map-helm: Barre
  map-rope: Cordage
  map-hatch: Écoutille
  map-pods: Capsule
  map-lockers: Casiers
  map-seats: Sièges de vol
  map-reactor: Réacteur
  map-tanks: Cuves
  map-shuttle: Navette
  map-couch: Lit de malade
  map-gate: Portail
  map-planters: Jardinière
  map-stacks: Bibliothèques
  map-desks: Pupitres
  map-cots: Lits de camp
  map-cells: Cellule à barreaux
  map-trough: Auge
  map-slab: Dalle
  map-posts: Poteau
  map-rocks: Rocher
  map-boat: Barque
  map-wheel: Roue
  map-vat: Cuve
  map-heap: Tas
  map-tent: Tente
  map-fountain: Fontaine
  map-nest: Nid
  map-mirror: Miroir
  map-pipes: Tuyaux
  map-bridge: Pont
  map-channel: Rigole
  map-mast: Mât
  map-alt-cover-room: Une chambre la nuit, avec un lit en laiton et une malle
  map-alt-cover-outside: Le lieu, vu de l’extérieur.
  map-no-players-map: Il n’y a pas de carte de ce lieu pour les joueurs.
  imported-door: porte
  imported-steel-door: porte d’acier
  floor-ground: Rez-de-chaussée
  floor-upper: Étage {number}
  floor-deck: Pont {number}
  map-north: "N"
  map-scale: 1 case = {size}
  map-level: Niveau {number}
  map-sheet: Feuille {letter}
  map-overview: Vue d’ensemble
  map-to: vers {place}
  map-up-to: monte vers {place}
  map-down-to: descend vers {place}
  map-on-sheet: "{place} sur {letter}"
  map-near: couloir près de {place}
  map-junction: un croisement
  map-way-in: entrée
  map-way-out: sortie
  map-way-up: montée
  map-way-down: descente
  map-way-on: suite
  map-alt: "Carte\u00a0: {title}."
  map-alt-rooms: "Carte\u00a0: {title}. Elle montre\u00a0: {rooms}. Les sorties sont données avec chaque salle."
  map-alt-many: "Carte\u00a0: {title}, avec {count} lieux numérotés. Les sorties sont données avec chaque salle."
  map-alt-overview: "Carte\u00a0: {title}. Elle montre comment s’assemblent les feuilles A à {letter}."
  map-alt-cover: Une vue en écorché du lieu, taillé dans un bloc de roche.
  map-section-water: Eau
  map-section-magma: Magma
  map-section-bones: Os de titan
  map-section-gold: Or
  map-section-dig: À creuser
  map-section-cult-house: Maison du culte
  map-section-new: Nouvelle ouverture
  map-section-scale: 100 pieds
  map-section-ancient: Ancien
  map-section-follower: Serviteurs
  map-section-beast: Bête
  map-section-people: Peuple
  map-section-monster: Monstre
  map-section-cult: Culte
  map-section-heroes: Héros
  map-section-treasure: Trésor
  map-section-magic: Magie
  map-section-doom: Fatalité
  map-section-battle: Bataille
  map-section-grave: Mort
  map-section-legend: Légende
  map-section-alt: Une coupe de {count} cavernes et des passages qui les relient
  map-section-alt-age: Le monde à la fin de l’âge {number}
  map-alt-blank-grid: Une grille de nœuds vierge, de {columns} sur {rows}.
  map-cover: Couverture

  # ---- Streets and open country ------------------------------------------------------------------
  road: route
  street: rue
  lane: ruelle
  path: chemin
  trail: sentier
  steps: marches
  climb: montée raide
  boardwalk: caillebotis
  gate: portail
  bridge: pont
  ford: gué
  ferry: traversée en bateau
  way-hidden: "{way} (accès caché)"
  way-barred: "{way} (accès barré)"
  word-hidden: caché
  word-barred: barré
  way-takes: "{to} ({travel})"
  travel-minutes: "{count}\u00a0min"
  travel-hours: "{count}\u00a0h"
  travel-feet: "{count} pieds"
  travel-yards: "{count} pas"
  travel-metres: "{count} m"
  travel-km: "{count} km"
  travel-miles-one: "{count} mille"
  travel-miles-many: "{count} milles"
  map-secret-letter: S
  map-outdoor-road: Route
  map-outdoor-street: Rue
  map-outdoor-lane: Ruelle
  map-outdoor-path: Chemin
  map-outdoor-trail: Sentier
  map-outdoor-steps: Marches
  map-outdoor-climb: Montée raide
  map-outdoor-boardwalk: Caillebotis
  map-outdoor-gate: Portail
  map-outdoor-bridge: Pont
  map-outdoor-ford: Gué
  map-outdoor-ferry: Traversée en bateau
  map-outdoor-keyed-way: Voie de passage
  map-outdoor-back-lane: Cul-de-sac
  map-outdoor-set: Rencontre fixe
  map-outdoor-lair: Occupé
  map-outdoor-hidden: Voie cachée
  map-outdoor-barred: Barré
  map-outdoor-fence: Clôture ou mur
  map-outdoor-blocked: Obstrué
  map-outdoor-cliff: Falaises
  map-outdoor-thicket: Épines
  map-outdoor-tunnel: Tunnel
  map-outdoor-snares: Collets
  map-outdoor-water: Eau
  map-outdoor-wood: Bois
  map-outdoor-pines: Pins
  map-outdoor-dead-wood: Arbres morts
  map-outdoor-hill: Collines
  map-outdoor-mountain: Montagnes
  map-outdoor-marsh: Marais
  map-outdoor-dune: Dunes
  map-outdoor-rocks: Rochers
  map-outdoor-craters: Cratères
  map-outdoor-crystals: Cristaux
  map-outdoor-field: Champs
  map-outdoor-graves: Tombes
  map-outdoor-hex: 1 hexagone = {size}
  map-outdoor-alt-cover: Une vue du lieu depuis une hauteur, jusqu’à l’horizon.

  # ---- Exports -----------------------------------------------------------------------------------
  export-room: salle {room}
  export-in-room: "{name}, en {room}"
  export-wandering: Rencontres aléatoires
  export-passages: Couloirs
  export-creatures: Créatures
  export-hook: Accroche
  export-failure: En cas d’échec
  export-who: Qui
  export-true: "{rumour} *(vrai)*"
  export-false: "{rumour} *(faux)*"
  export-roll: Jet
  export-result: Résultat
  export-row: "**Ligne {row}**"
  export-row-spent: "**Ligne {row}** *(épuisée)*"
  export-row-either: "{set} (ligne {row} en maraude)"
  export-step-used: "{step} *(déjà servi)*"
  export-step-wandering: En maraude
  export-killed: "**Si tué\u00a0:** {then}"
  export-taken: "**Si pris\u00a0:** {then}"
  export-restart: "*Reprenez cette ligne au début.*"
  export-go-to: "*Allez à la ligne {row}.*"
  export-crawl: boyau
  export-outside: l’extérieur
  export-leads-room: "{way}, vers {rooms}."
  export-leads-onward: "{way}, puis vers {rooms}."
  export-leads-passage: "{way}, par un couloir vers {rooms}."
  export-leads-outside: "{way}, vers l’extérieur."
  export-leads-dead-end: "{way}, vers un cul-de-sac."
  export-leads-blocked: "{way}, passage bloqué."
  export-leads-unexplored: "{way}, à explorer."
  export-macro: Importer {title}
  export-macro-done: "C’est prêt\u00a0: {title}."
  export-macro-kept: "Déjà importé\u00a0: {title}. Ce qui existe reste tel quel."
  export-level: "{region}, niveau {level}"
  export-players-map: Carte des joueurs
  export-folder-room: Salles
  export-folder-table: Tables
  export-folder-handout: Aides de jeu
  export-folder-map: Cartes
  export-folder-image: Images
  export-device-name: "{name} note"
  export-secrets: Colonnes et lignes se comptent à partir de 1, en haut à gauche. Chaque porte secrète est un petit mur à part.
  export-secret-door: "- Porte secrète ({rooms})\u00a0: {squares}"
  export-secret-way: "- Accès secret, non dessiné\u00a0: {way} ({room}), {square}"
  export-across: "{one} vers {other}"
  export-square: colonne {column}, ligne {row}
  export-corridor: un couloir

  # ---- Exits and the stored adventure ------------------------------------------------------------
  list-and: "{most} et {last}"
  list-or: "{most} ou {last}"
  money: "{amount} po"
  word-locked: verrouillée
  word-secret: secrète
  word-up: haut
  word-down: bas
  word-north: nord
  word-north-east: nord-est
  word-east: est
  word-south-east: sud-est
  word-south: sud
  word-south-west: sud-ouest
  word-west: ouest
  word-north-west: nord-ouest

  # ---- Rooms: what is in them --------------------------------------------------------------------
  room-doing-one: "{who}, {doing}"
  room-doing-many: "{who}, {doing}"
  room-here-one: "Ici\u00a0: {who}"
  room-here-many: "Ici\u00a0: {who}"
  room-several: "**{name}** ({count})"
  room-the-creature: "**{noun}**"
  room-of-faction: "{who}, faction\u00a0: {faction}"
  room-wants-one: "Motivation\u00a0: {wants}"
  room-wants-many: "Motivation\u00a0: {wants}"
  room-they-want: "Motivation\u00a0: {wants}"
  room-hidden: à l’abri des regards {place}
  room-unnamed: Zone {label}
  room-qualified: "{name} ({qualifier})"
  room-numbered: "{name} {number}"
  strangers-alone: qui tient désormais les lieux
  strangers-arrival: "Puis vint ce que nul n’a délogé depuis\u00a0: {one}."
  strangers-chief-beast: "{one} (chef de meute)"
  strangers-chief-person: "{one} (chef)"
  strangers-follower-beast: "{one} (petit)"
  strangers-follower-person: esclave
  strangers-of-beast: couvée ({one})
  strangers-of-person: esclaves ({one})
  strangers-servants-want: retrouver la liberté
  room-further-in: un lieu plus loin
  found-in-sight: bien en vue
  found-spare: un double, que toute fouille découvre
  found-surface: bien en vue ({prop})
  found-shelving: bien en vue ({prop})
  found-container: dans {prop}
  found-post: bien en vue ({prop})
  found-carried: entre d’autres mains ({who})
  found-bearer-one: "{who}"
  found-bearer-many: "{who}"
  way-front-steps: marches
  way-hoist: monte-charge
  way-cart-gate: porte charretière
  way-side-ladder: échelle de coupée
  way-airlock: sas
  way-airlock-stairs: escalier du sas
  way-crawlway: trappe et boyau
  way-ramp: rampe
  way-over-sill: "{way} à seuil élevé"
  way-leaky-open: ouverture
  way-leaky-arch: arche
  way-leaky-curtain: rideau
  way-leaky-portcullis: herse
  way-leaky-crawl: boyau
  room-hidden-way: "**Chemin caché\u00a0:** {how}"
  room-secret-door: "**Porte secrète\u00a0:** {how}"
  room-goes-with: "**Va avec\u00a0:** {place}\u00a0; voir {room}."
  room-roll-place: Lancez {die} sur {roster} à la première visite.
  room-roll-set: "**Rencontre fixe\u00a0:** lancez {die} sur {roster}."
  trap-sign: "{sign}"
  trap-workings: "*Signe\u00a0:* {tell} *Déclencheur\u00a0:* {trigger} *Effet\u00a0:* {effect} *Parade\u00a0:* {bypass}"

  # ---- The story: situation, clues, locks and factions -------------------------------------------
  site-unnamed: "{theme}"
  lair-unnamed: le tréfonds de ce lieu
  role-villain: l’adversaire
  band-alarm: "**Si l’alerte est donnée\u00a0:** {plan}"
  band-alarm-far: "**Si l’alerte est donnée\u00a0:** {plan} Ajoutez la durée de leur trajet."
  rumour-of-person: "{Who} ({role}) se trouve ici\u00a0: {region}, {room}."
  rumour-of-thing: "Il y a ceci à prendre\u00a0: {thing}. L’endroit\u00a0: {region}, {room}."
  rumour-of-room: "Ceux qui y vont rebroussent chemin avant d’arriver\u00a0: {region}, {room}."
  goal-sought: C’est ce que le groupe est venu chercher.
  villain-falls-back: "**En difficulté,** <villain> se replie ici\u00a0: <lair>."
  route-main: "Départ\u00a0: {start}. Étapes\u00a0: {rooms}. Arrivée\u00a0: {end}."
  route-round: "Un détour évite la garde ({watch}). Il passe par là\u00a0: {rooms}."
  route-round-secretly: "Un détour secret évite la garde ({watch}). Il passe par là\u00a0: {rooms}."
  route-back-way: "On entre aussi par là\u00a0: {rooms}."
  zone-further: Plus loin
  zone-last: Tout au fond
  clue-lair: "{clue} La piste mène ici\u00a0: <lair>."
  clue-goal: "{clue} On y apprend aussi où est l’objectif (<goal>)\u00a0: {room}."
  clue-reads: "{clue} On y lit\u00a0: *{words}*"
  lock-way: passage
  key-opens-into: "Ouvre l’accès ({door}) à ce lieu\u00a0: {room}."
  key-opens-at: "Ouvre la serrure ({door}) de ce lieu\u00a0: {room}."
  key-opens-lair: "Ouvre l’accès à ce lieu\u00a0: <lair>."
  wandering-title: Rencontres aléatoires
  wandering-note: Il y a une chance de 1 sur 6 toutes les vingt minutes, et après tout grand bruit.
  wandering-with: "{encounter} Faction\u00a0: {faction}."
  ages-wandering-title: Dans les tunnels
  ages-no-villain: quelque chose d’en bas
  ages-fell-both: les deux
  ages-fell-all: tous
  ages-rivals-die: mourra à {place}
  ages-rivals-live: en reviendra
  ages-power-turned: "{town}, le tout aux mains du culte"
  ages-power-served: un grand ancien, que servent {heads}
  ages-power-alone: un grand ancien, seul
  ages-power-cult: "{heads}, dont la moitié restée à {town}"
  ages-power-beast: une bête solitaire du deuxième âge
  ages-power-wanderer: un errant solitaire

  # ---- Games -------------------------------------------------------------------------------------
  game-feet: "{feet} pieds"
  stat-HD: DV
  stat-HP: PV
  stat-AC: CA
  stat-Attack: Attaque
  stat-Move: Déplacement
  stat-Morale: Moral
  game-or: " ou "
  game-attacks: "{count} attaques\u00a0: {attacks}"
  game-ranked: ({rank}) {stats}
  game-xp: "{amount} PX"
  game-party-one: un personnage
  game-party-many: "{count} personnages"
  game-party-of-level-one: un personnage de niveau {level}
  game-party-of-level-many: "{count} personnages de niveau {level}"
  game-for-party: "{game}, pour {party}"
  game-credit-srd: "Cette œuvre comprend des éléments du System Reference Document 5.2 («\u00a0SRD 5.2\u00a0») de Wizards of the Coast LLC, disponible sur https://www.dndbeyond.com/srd. Le SRD 5.2 est sous licence Creative Commons Attribution 4.0 International, disponible sur https://creativecommons.org/licenses/by/4.0/legalcode. Ses valeurs ont été abrégées, et certaines adaptées."
  tracker-experience: Expérience
  tracker-overwhelming: danger extrême
  game-power-breath: "{name}, deux fois par combat\u00a0: <harm deadly> à tous sur son passage\u00a0; {save} réduit de moitié."
  game-power-harm: "{name}\u00a0: <harm serious>\u00a0; {save} réduit de moitié."
  game-power-condition: "{name}\u00a0: {save}, sinon {condition} pendant une minute."
  game-rank-greater: élite
  game-rank-lesser: faible
  game-overwhelming-1: "**Combat perdu d’avance.** *Avertissement\u00a0:* à chaque entrée gît le matériel brisé d’un meilleur groupe. *Parade\u00a0:* rien ici ne poursuit au-delà de la salle, ni n’arrête ceux qui longent le mur, armes au fourreau."
  game-overwhelming-2: "**Combat perdu d’avance.** *Avertissement\u00a0:* la vermine fuit cette salle, et quelqu’un a gravé DEMI-TOUR près de chaque entrée. *Parade\u00a0:* un grand bruit ailleurs vide la salle pendant dix minutes."
  game-overwhelming-3: "**Combat perdu d’avance.** *Avertissement\u00a0:* dehors, le sol est rayé par ce qu’on a traîné dedans, et rien n’en est ressorti. *Parade\u00a0:* un cadeau, ou la promesse de ce qu’on désire ici, achète un passage. Une promesse rompue ne s’oublie pas."

  # ---- Rosters and tables ------------------------------------------------------------------------
  roster-title-people: Gens
  roster-title-places: Lieux
  roster-title-things: Choses
  roster-level: niveau {level}
  roster-how-people: "En maraude ({chance})\u00a0: lancez {die}. Rencontre fixe (★)\u00a0: lancez {set}."
  roster-how-places: Lancez {die} à la première visite d’un lieu vierge. Il reste ce qu’il devient.
  roster-how-spare-places: Aucune de ces salles n’est sur la carte. Ne lancez {die} que pour en ajouter une.
  roster-how-more-places: Les salles ont été tirées sur cette table, puis adaptées à la carte. Elle ne sert qu’à en ajouter une. Lancez {die}.
  roster-how-things: Lancez {die} quand une salle est fouillée.
  roster-on-moves: "{times} sur {sides} à chaque déplacement, et après tout bruit"
  roster-on-noise: après tout bruit
  roster-goes-with: "{note} Va avec l’étape {step} de la ligne {row}."
  dice-again: Relancez
  dice-gaps: Relancez si le nombre n’a pas de ligne.
  dice-d66: Pour un d66, lancez un d6 pour les dizaines, puis pour les unités.
  dice-as-digits: Pour un {name}, lancez {dice} et lisez-les dans l’ordre comme les chiffres d’un nombre.
  dice-fate: "Pour un dF, lancez un d6\u00a0: 1–2 vaut −1, 3–4 vaut 0 et 5–6 vaut +1."
  dice-digits: Pour un d{faces}, lancez un d10 par chiffre.
  dice-stand-in-divide: Pour un d{faces}, lancez un d{die}, divisez par {divisor} et arrondissez au-dessus.
  dice-stand-in-reroll: Pour un d{faces}, lancez un d{die}, et relancez au-delà de {faces}.
  dice-stand-in-divide-reroll: Pour un d{faces}, lancez un d{die}, divisez par {divisor}, arrondissez au-dessus, et relancez au-delà de {faces}.

  # ---- The systems: crafter, d12, cards and nodes ------------------------------------------------
  keyword-Expected: Attendu
  keyword-None: Rien
  keyword-Random: Hasard
  keyword-Special: Spécial
  keyword-Complete: Fin
  keyword-Trap: Piège
  keyword-Treasure: Trésor
  keyword-Tool: Outil
  keyword-Cursed: Objet maudit
  keyword-Clue: Indice
  keyword-Oddity: Curiosité
  keyword-Empty: Vide
  keyword-Secret: Secret
  sheet-unique: (U)
  special-title: Éléments spéciaux
  special-note: Un jet supplémentaire utilise les mêmes points de progression sans en marquer, et Spécial compte comme Attendu.
  special-result: Résultat
  special-effect: Que faire
  special-supersize: Démesuré
  special-supersize-effect: Relancez sur la liste, et rendez le résultat bien plus grand ou plus imposant.
  special-barely-there: À peine là
  special-barely-there-effect: Relancez sur la liste, et rendez le résultat petit, cassé ou faible.
  special-remove-element: Retrait
  special-remove-element-effect: Relancez sur la liste. Utilisez l’élément, puis rayez-le.
  special-add-element: Ajout
  special-add-element-effect: Inventez un élément à partir d’une paire de description. Utilisez-le, et notez-le en fin de liste.
  special-this-is-bad: Mauvais signe
  special-this-is-bad-effect: Relancez sur la liste. Le résultat dessert le groupe.
  special-this-is-good: Bon signe
  special-this-is-good-effect: Relancez sur la liste. Le résultat sert le groupe.
  special-multi-element: Double
  special-multi-element-effect: Lancez encore deux fois sur la liste, et utilisez les deux.
  special-exit-here: Sortie
  special-exit-here-effect: Attendu, avec une sortie de la région.
  special-return: Retour
  special-return-effect: Attendu, avec un chemin vers une scène antérieure.
  special-going-deeper: Plus profond
  special-going-deeper-effect: Attendu. Marquez trois points de progression au lieu d’un.
  special-common-ground: Terrain connu
  special-common-ground-effect: Attendu. Ne marquez rien, et effacez deux points.
  special-random-element: Élément au hasard
  special-random-element-effect: Posez une question ouverte, comme pour Hasard.
  odds-likely: probable
  odds-even: incertain
  odds-unlikely: improbable
  oracle-odds-title: "Oui ou non\u00a0?"
  oracle-odds-column: C’est oui si c’était
  oracle-title-adverbs: "De quoi cela a-t-il l’air\u00a0? Premier mot"
  oracle-note-adverbs: Lancez ici et pour le second mot, et lisez les deux ensemble.
  oracle-title-adjectives: "De quoi cela a-t-il l’air\u00a0? Second mot"
  oracle-title-verbs: "Que fait cette chose\u00a0? Premier mot"
  oracle-note-verbs: Lancez ici et pour le second mot, et gardez la première idée qui convient.
  oracle-title-subjects: "Que fait cette chose\u00a0? Second mot"
  oracle-yes: Oui
  oracle-no: Non
  oracle-rolled: "{roll} sur un d{sides}\u00a0; {odds} demande {least}"
  d12-title-a: "A\u00a0: longueur"
  d12-title-b: "B\u00a0: autres sorties"
  d12-title-b-1: "B.1\u00a0: quel mur"
  d12-title-c-room: "C\u00a0: derrière la porte d’une salle"
  d12-title-c-corridor: "C\u00a0: derrière la porte d’un couloir"
  d12-title-c-again: "C\u00a0: second jet"
  d12-title-d: "D\u00a0: suite d’un couloir"
  d12-title-d-again: "D\u00a0: second jet"
  d12-title-e: "E\u00a0: angle d’un tournant"
  d12-title-stairs: Sens de l’escalier
  d12-title-search: Fouiller un cul-de-sac
  d12-title-secret: Cul-de-sac en pleine roche
  d12-title-secret-backed: Cul-de-sac avec quelque chose derrière
  d12-note-a: "Une case fait 10 pieds. Pour une salle, lancez deux fois\u00a0: du nord au sud, puis d’est en ouest."
  d12-note-b: Ajoutez 1 pour la première salle. Un total au-delà de la dernière ligne compte comme la dernière.
  d12-note-e: "Facultatif\u00a0: sans cette table, tout tournant fait 90 degrés."
  d12-note-search: Ou utilisez la règle de fouille de votre jeu.
  d12-every-turn: Lancez à chaque tournant.
  d12-feet: "{number} pieds"
  d12-degrees: "{number} degrés"
  d12-result-corridor: "Couloir\u00a0: lancez A, puis D"
  d12-result-room: "Salle\u00a0: lancez A deux fois, puis B"
  d12-result-c-at-1: Relancez C, à −1 (sous la première ligne, prenez la première)
  d12-result-straight-on: "Tout droit\u00a0: lancez A, puis D"
  d12-result-turns-left: "Tourne à gauche\u00a0: 10 pieds, puis D"
  d12-result-turns-right: "Tourne à droite\u00a0: 10 pieds, puis D"
  d12-result-t-junction: "Embranchement en T\u00a0: 10 pieds à gauche et à droite, D pour chacun"
  d12-result-crossroads: "Carrefour\u00a0: 10 pieds à gauche, devant et à droite, D pour chacun"
  d12-result-door: "Porte\u00a0: lancez C quand on l’ouvre"
  d12-result-stairs: "Escalier\u00a0: lancez sur {table}"
  d12-result-roll-again: Lancez sur {table}
  d12-result-dead-end: Cul-de-sac
  d12-result-secret-door: Porte secrète
  d12-result-nothing: Rien
  d12-result-none: Aucune
  d12-result-success: Réussite
  d12-result-failure: Échec
  d12-result-up: Haut
  d12-result-down: Bas
  d12-result-north: Nord
  d12-result-south: Sud
  d12-result-east: Est
  d12-result-west: Ouest
  d12-side-north: Devant
  d12-side-south: Le mur par où l’on est entré
  d12-side-east: À droite
  d12-side-west: À gauche
  cards-title-size: Taille et sorties
  cards-title-clubs: État
  cards-title-hearts: Usage
  cards-title-diamonds: Structure
  cards-title-spades: Ambiance
  cards-title-omens: Présages
  cards-title-arcana: Présages des arcanes majeurs
  cards-by-size: Carte la plus basse
  cards-by-clubs: Trèfles
  cards-by-hearts: Cœurs
  cards-by-diamonds: Carreaux
  cards-by-spades: Piques
  cards-tarot-clubs: Bâtons
  cards-tarot-hearts: Coupes
  cards-tarot-diamonds: Deniers
  cards-tarot-spades: Épées
  cards-size-note: L’as vaut 1. Sans carte numérale, lisez la ligne 2.
  cards-card: Carte
  cards-omen: Présage
  cards-meaning: Sens
  cards-name: "{rank} {suit}"
  roster-named-trap: "Piège\u00a0: {name}"
  roster-sighting: "On voit ceci\u00a0: {thing}"
  roster-belongs-with: "**Va avec\u00a0:** {thing}\u00a0; voir {room}."

  # ---- The ages ----------------------------------------------------------------------------------
  ages-castle: le château
  ages-houses-one: une maison
  ages-houses-many: "{count} maisons"
  ages-halls-one: une seule halle
  ages-halls-many: "{count} halles"
  ages-villagers: Les villageois
  ages-more-places: "{count} autres"
  ages-from-west: de l’ouest
  ages-from-east: de l’est
  ages-from-below: des profondeurs
  ages-course-surface: depuis la surface
  ages-course-surface-through: depuis la surface, à travers {places}
  ages-course-deep: dans la roche profonde
  ages-course-deep-through: à travers {places}
  ages-second: "{Kind} II"
  ages-full-title: "{name} ({kind})"
  ages-name-again: "{name}-{word}"
  ages-their-god: divinité
  ages-something: quelque chose
  ages-no-foe: la mort du feu
  ages-open-air: ciel ouvert
  ages-hillside: flanc de colline
  ages-tunnels: quelque tunnel perdu
  ages-tunnels-by: quelque tunnel vers {place}
  ages-agreeing-them-one: lui
  ages-agreeing-them-many: eux
  ages-agreeing-is-one: est
  ages-agreeing-is-many: sont
  ages-agreeing-rules-one: règne
  ages-agreeing-rules-many: règnent
  ages-agreeing-whom-was-one: était
  ages-agreeing-whom-was-many: étaient
  ages-agreeing-whom-has-one: a
  ages-agreeing-whom-has-many: ont
  ages-lone-wants: "**{who}**. Motivation\u00a0: {wants}."
  ages-group-wants: "**{Who}** ({whose}). Motivation\u00a0: {wants}."
  ages-servants-want: "**{Who}**, qui servent {whose}. Motivation\u00a0: {wants}."
  ages-mourners-want: "**{Who}**, qui pleurent {whose}. Motivation\u00a0: {wants}."
  ages-no-wants: avoir la paix
  ages-of-faction: "**{name}** ({faction})."
  ages-here-one: "Ici\u00a0: **{name}**."
  ages-here-many: "Ici\u00a0: **{name}**."
  ages-killed: A tué {whom}, et en porte les marques.
  ages-wounded: "Ses plaies le laissent à {percent}\u00a0% de sa force."
  ages-grown: A grandi, et a <edge> au combat.
  ages-stranded: Privé de son élément, cet être a <hindrance>, et récompenserait qui le lui rendrait.
  ages-on-ledges: À trouver sur les corniches sous la voûte, où il y a de l’air.
  ages-on-rim: À trouver sur le bord, loin de la chaleur.
  ages-folk-stray-name: Âme égarée
  ages-folk-stray-look: Quelqu’un d’en haut, plus maigre qu’à sa descente.
  ages-folk-stray-wants: revoir le jour
  ages-folk-stray-special: Connaît la cachette la plus proche, et s’y trouve dès le deuxième assaut.
  ages-folk-stray-attack: bâton
  ages-folk-shade-name: Ombre
  ages-folk-shade-look: Une silhouette grise, plus nette du coin de l’œil.
  ages-folk-shade-wants: achever une chose
  ages-folk-shade-special: Seule la magie la blesse, et elle ne frappe que les moqueurs.
  ages-folk-shade-attack: froid
  ages-treasure: "**{name}** ({value}), {where}. {Text}"
  ages-brought: Pris à {place} par {who}.
  ages-magic: magique, {count} charges
  ages-cursed: malédiction
  ages-drag-marks: "Des **traces** montrent ce qu’on a traîné dedans\u00a0: {things}."
  ages-delve-dead: Ici ce fut la fin pour {who}.
  ages-delve-living: Le lieu est tenu par {who}.
  ages-way-in: "**Accès\u00a0:** {text}"
  ages-days-one: un jour
  ages-days-many: "{count} jours"
  ages-dig: "{feet} pieds à creuser"
  ages-heading: "{way} ({direction})"
  ages-slope: "{climb}, {side}"
  ages-passage-gulf: gouffre noyé
  ages-passage-vent: cheminée de lave
  ages-passage-stair: couloir taillé
  ages-passage-shaft: puits
  ages-passage-tunnel: tunnel
  ages-passage-chasm: gouffre
  ages-passage-river: rivière
  ages-passage-rift: faille
  ages-table-features: Formations
  ages-table-waters: Rivières, gouffres et lacs
  ages-table-ancients: Grands anciens
  ages-table-peoples: Peuples
  ages-table-monsters: Monstres errants
  ages-table-beasts: Bêtes
  ages-table-landmarks: Monuments
  ages-table-numbers: Nombres
  ages-force: Force
  ages-hp: PV
  ages-rules: Règles
  ages-cavern: Caverne
  ages-rule: Règle
  ages-number: Nombre
  ages-order: Ordre
  ages-good: Force bonne.
  ages-revived: Serviteurs réveillés
  ages-no-rules: Aucune.
  ages-own-habitat: caverne de leur habitat
  ages-else: "{first}, sinon {then}"
  ages-ground-water: eau
  ages-ground-flooded: inondée
  ages-ground-magma: magma
  ages-ground-bones: ossements
  ages-ground-gold: or
  ages-ground-empty: vide
  ages-ground-treasure: trésor
  ages-ground-magic: magie
  ages-ground-doom: fatalité
  ages-ground-living: êtres vivants
  ages-ground-surface: surface
  ages-ground-master: leur maître
  ages-ground-half-flooded: à demi inondée
  ages-guide: Suivez la procédure {procedure}, sur une coupe de {wide} pouces de large et {deep} de profondeur.

  # ---- The kit's appendix ------------------------------------------------------------------------
  kit-table-entrances: Entrées
  kit-table-locations: Lieux probables
  kit-table-encounters: Rencontres probables
  kit-table-trap: Pièges
  kit-table-objects: Objets probables
  kit-table-treasure: Trésors
  kit-table-tool: Outils
  kit-table-cursed: Objets maudits
  kit-table-clue: Indices
  kit-table-oddity: Curiosités
  kit-table-named: Entrées nommées
  kit-table-readings: Ce que montrent les couleurs
  kit-table-omens: Ce que montrent les présages
  kit-in-particular: "{title}, en détail"
  kit-count-clubs: "{count} trèfles"
  kit-count-diamonds: "{count} carreaux"
  kit-count-spades: "{count} piques"
  kit-roll-on: Lancez sur {table}.
  kit-only-once: "Une seule fois\u00a0; ensuite, relancez."
  kit-opens-onward: Ici s’ouvre une région à part entière.
  kit-how-many: "Nombre\u00a0: {number}"
  kit-worth: "Valeur\u00a0: {value}"
  kit-trap-trigger: "*Déclencheur\u00a0:* {text}"
  kit-trap-effect: "*Effet\u00a0:* {text}"
  kit-trap-bypass: "*Parade\u00a0:* {text}"
  wants-one: "Motivation\u00a0: {wants}"
  wants-many: "Motivation\u00a0: {wants}"
  kit-unrolled-villain: "[adversaire]"
  kit-unrolled-goal: "[objectif]"
  kit-unrolled-site: "[ce lieu]"
  kit-unrolled-lair: "[repaire]"
  kit-unrolled-earlier: "[salle déjà vue]"
  kit-unrolled-count: quelques
  procedure-crafter: Des scènes tirées de trois listes
  procedure-d12: Salles et couloirs
  procedure-cards: Une salle en quatre cartes
  procedure-nodes: Une grille de nœuds
  procedure-ages: Les onze âges
  procedure-rosters: Utiliser les registres
  procedure-questions: Questions
  guide-lair: "La dernière salle tirée est le repaire. On y trouve\u00a0: **{villain}**."
  guide-lair-and-goal: "La dernière salle tirée est le repaire. On y trouve\u00a0: **{villain}**. L’objectif y est aussi\u00a0: {goal}."
  guide-follow: Suivez la procédure {procedure}.
  guide-by-lists: Garnissez chaque salle d’après la feuille de région, selon {procedure}.
  guide-by-cards: Distribuez une main par salle selon {procedure}, sans tenir compte de sa taille ni de ses sorties.
  guide-by-rosters: Pour les registres, voyez {procedure}.
  guide-in-doubt: En cas de doute, voyez {procedure}.
  guide-until-complete: Jouez jusqu’à obtenir Fin.
  guide-size: Visez {rooms}.
  guide-size-and-levels: Visez {rooms} sur {levels} niveaux.
  guide-rooms-one: "{count} salle"
  guide-rooms-many: "{count} salles"
  guide-span: "{low} à {high}"
  guide-not-complete: Fin compte comme Attendu avant la scène {scene}.
  guide-by-roll: lancez sur {table}
  guide-by-hearts: lancez un d{each}, ajoutez {each} par cœur (hors présages), et voyez {table}
  guide-line-first-room: "**La première salle\u00a0:** lancez sur {table} au lieu d’un lieu probable."
  guide-line-wandering: "**Toutes les vingt minutes, ou après un bruit\u00a0:** sur un 1 au d6, lancez sur {table}."
  guide-line-name: "**Un nom\u00a0:** voyez {table}. S’il n’y est pas, c’est ce qu’il semble être."
  guide-line-locations: "**Lieu attendu\u00a0:** lancez sur {table}."
  guide-line-encounters: "**Rencontre attendue\u00a0:** lancez sur {table}."
  guide-line-objects: "**Objet attendu\u00a0:** lancez sur {table}."
  guide-line-trap: "**Piège\u00a0:** lancez sur {table}."
  guide-line-treasure: "**Trésor\u00a0:** lancez sur {table}."
  guide-line-tool: "**Outil\u00a0:** lancez sur {table}."
  guide-line-cursed: "**Maudit\u00a0:** lancez sur {table}."
  guide-line-clue: "**Indice\u00a0:** lancez sur {table}."
  guide-line-oddity: "**Curiosité\u00a0:** lancez sur {table}."
  guide-line-room: "**Ce qu’est une salle\u00a0:** {how}."
  guide-line-room-with-hand: "**Une salle attendue avec une main\u00a0:** {how}."
  guide-line-suits: "**Deux trèfles, carreaux ou piques, ou plus\u00a0:** voyez {table}. Si cela a déjà servi, inventez son pareil."
  guide-line-omen: "**Un présage\u00a0:** voyez {table}, ou interprétez-le à votre façon."
  guide-line-encounter: "**Une rencontre\u00a0:** lancez sur {table}."
  guide-line-loot: "**Chercher du butin\u00a0:** sur 1 ou 2 au d6 (1 à 3 avec une rencontre), lancez sur {table}."
  guide-line-numeral: "**Un chiffre romain sans nom\u00a0:** lancez sur {table}."
  guide-line-part-of-room: "**Un résultat de Lieux qui n’est pas une salle entière\u00a0:** lancez sur {table} pour la salle."
  guide-line-lair: "**Un repaire\u00a0:** lancez sur {table} pour savoir qui y vit."
  guide-line-hoard: "**Le magot d’un repaire, ou un Secret sans texte\u00a0:** lancez sur {table}."
  guide-line-bare-trap: "**Un Piège sans texte\u00a0:** lancez sur {table}."

  # ---- Play --------------------------------------------------------------------------------------
  journal-in-room: "Salle {room}\u00a0: {text}"
  journal-stays: "Reste sur la liste\u00a0: {name}."
  journal-killed: Tué.
  journal-taken: Pris.
