# German. Written by a language model, and not checked by a native speaker. en.yaml says what each rule is.
# An author's noun has a gender and cases that nothing here can know, so no phrase declines one, and none gives it
# an article, an adjective or a plural. It stands after a colon or in brackets instead.
grammar:
  numbers: ["0", "1", zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf]
  thousands: "."
  unit: '\s*(?:[%/×*+d-]\d|%|0|(?:[GSKPE]M|TP|TW|EP|Fuß|kg|m)\b)'
  units: {'\b(?:ft|feet|foot)\b\.?': Fuß}
  card-words: {'(?<=\d) bis (?=\d)': " to ", '\bFeld(?:ern?)?\b': squares, '\bAusg(?:ang|änge)\b': exits, '\bvon 6\b': in 6}
  article: '(?i)(?:der|die|das|eine?)\s'
  starts-indefinite: '^Eine? '
  title-article: '(?:Der|Die|Das|Eine?) '
  before-room-number: '(?i)(?:\(|\b(?:raum|räumen?|bereich|knoten|höhlen?) )(?:<@[^<>]+>(?:,| und| oder| bis)+ )*$'
  small-in-titles: [der, die, das, des, dem, den, ein, eine, und, oder, von, vom, zu, zum, zur, in, im, am, an, auf, mit]
  ignored-in-names: [der, die, das, ein, eine, the, a, an]
  several: '(?i)(?:zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf)\b'
  participle: '.*\b(?:versteckt|verborgen|vergraben|versenkt|eingenäht|eingemauert)\b'
  names-a-trap: '(?i)fallen?\b|\btraps?\b'
  # The bold words of a tell may be in any case, so it is always repeated whole.
  bold-predicate: '\*\*'
  marks:
    water: 'überflutet\w*|geflutet\w*|knietief\w*|hüfttief\w*|unter wasser'
    pool: '\w*becken|teich|tümpel|zisterne|springbrunnen'
    stream: '\w*bach|fluss|kanal'
    rubble: 'geröll|schutt\w*|trümmer\w*|eingestürzt\w*'
    pillars: 'säulen?|säulen\w+|pfeiler'
    statue: 'statuen?|standbild|götze'
    altar: '\w*altar|kapelle'
    well: 'brunnen\w*'
    chasm: 'kluft|abgrund'
    dais: 'podest'
    throne: 'thron|thronsaal'
    tomb: 'sarkophag\w*|sarg|särge|gruft'
    table: 'tische?|esstisch|speisesaal'
    desk: 'schreibtisch|schreibpult|schreibstube|kontor'
    bed: 'bett|betten|schlafzimmer|schlafkammer'
    bunks: 'kojen?|pritschen?|schlafsaal'
    shelves: '\w*regal\w*|bibliothek|archiv'
    crates: 'kisten?|lagerraum'
    barrels: '\w*fass|\w*fässern?|weinkeller'
    hearth: 'kamin|herd|feuerstelle|küche'
    cage: '\w*käfige?'
    machinery: 'maschine\w*|pumpen?|räderwerk'
    fungi: 'pilzen?|pilz'
    bones: 'knochen|gebeine?'
    webs: 'spinnweben'
    piano: 'klavier'
    cauldron: '\w*kessel'
    sacks: '\w*säcken?'
    anvil: 'amboss|schmiede'
    chest: 'truhen?'
    bell: 'glocken?'

words:
  # ---- The book ----------------------------------------------------------------------------------
  quotes: „“‚‘
  untitled: Ein Abenteuer
  by: von {author}
  page: S.
  rooms-one: Ein beschriebener Ort
  rooms-many: "{count} beschriebene Orte"
  tagline: Ein Abenteuerschauplatz, sofort spielbar
  players-edition: Für die Spielrunde
  cover-art: Titelbild
  illustration: Abbildung
  callout-note: Anmerkung
  callout-tip: Tipp
  callout-important: Wichtig
  callout-warning: Warnung
  callout-caution: Vorsicht
  notes: Notizen
  graph-paper: Karopapier
  contents: Inhalt
  rooms: Räume
  reading: Zum Lesen der Räume
  reading-first-look: Jeder Eintrag beginnt mit dem, was man beim Eintreten bemerkt; lies es vor oder erzähle es mit eigenen Worten. Fettgedrucktes lohnt einen zweiten Blick, und die Zeilen darunter sagen, was er ergibt. Diese Zeilen sind nur für dich.
  reading-hands: Die Karten neben einem Namen sind das Blatt, aus dem der Raum gelesen wurde.
  reading-prompts: Zwei Wörter in kleiner Kursivschrift stammen vom Orakel, falls du sie selbst deuten möchtest.
  kind-creature: Kreatur
  kind-trap: Falle
  kind-treasure: Schatz
  kind-clue: Hinweis
  kind-secret: Geheimnis
  kind-key: Schlüssel
  kind-goal: Ziel
  kind-omen: Omen
  situation: Die Lage
  hook: Warum die Gruppe kommt
  was: Was es einmal war
  wrong: Was schiefging
  now: Wer jetzt hier ist
  failure: Wenn die Gruppe scheitert
  villain: Gegenspieler
  goal: Ziel
  factions: Fraktionen
  wants: Motiv
  offers: Angebot
  holds: Gebiet
  view-of: Meinung – {name}
  overview: Der Ort im Überblick
  throughout: Überall
  route: Der Weg hindurch
  bounds: Andere Wege
  routine: Der Alltag
  rule-of-the-place: Die Regel des Ortes
  people: Leute vor Ort
  elsewhere: anderswo
  countdown: Die Uhr läuft
  endings: Wie es enden kann
  led-by: Führung
  next-move: Nächster Zug
  affects: Wirkt auf
  rumours: Gerüchte
  rumour-true: Wahr
  rumour-false: Falsch
  history: Geschichte
  age: Zeitalter {number}
  future: Wenn niemand eingreift
  future-note: Die Räume zeigen die Welt am Ende von Zeitalter {number}. So geht die Chronik weiter, wenn die Gruppe nichts daran ändert.
  map: Karte
  key: Die Räume
  level: Ebene {number}
  passages: In den Gängen
  journal: Tagebuch
  paths: Auf den Pfaden
  path-by: Pfad bei {rooms}
  path-heading: Pfad bei {rooms}
  passage-by: Gang bei {rooms}
  passage-heading: Gang bei {rooms}
  passage: Gang
  continued: "{room}, Fortsetzung"
  foot-room: "{region} · {first}"
  foot-rooms: "{region} · {first}–{last}"
  wanderer: Unterwegs
  ornament: Eine kleine Zeichnung eines solchen Ortes
  exits: Ausgänge
  north: "N"
  north-east: "NO"
  east: O
  south-east: SO
  south: S
  south-west: SW
  west: W
  north-west: NW
  up: Hinauf
  down: Hinab
  open: Öffnung
  arch: Bogen
  door: Tür
  double-door: Doppeltür
  portcullis: Fallgitter
  curtain: Vorhang
  crawl: Kriechgang
  stairs: Treppe
  ladder: Leiter
  trapdoor: Falltür
  shaft: Schacht
  way-up: "{way} hinauf"
  way-down: "{way} hinab"
  way-locked: "{way} (verschlossen)"
  way-secret: "{way} (geheim)"
  room-secret: "{room} (geheim)"
  room-locked: "{room} (verschlossen)"
  outside: draußen
  leads-room: " nach\u00a0{rooms}"
  leads-passage: ", dann ein Gang nach\u00a0{rooms}"
  leads-onward: ", und weiter nach\u00a0{rooms}"
  leads-dead-end: " in eine Sackgasse"
  leads-outside: " ins Freie"
  leads-blocked: ", versperrt"
  leads-unexplored: ", unerforscht"
  key-in: "Schlüssel: {name}, in {room}."
  key-is: "Schlüssel: {name}."
  note-again: Ebenso.
  tracker: Spielstand
  tracker-room: Raum
  tracker-dangers: Kreaturen und Fallen
  tracker-finds: Schätze und Funde
  tracker-total: Schätze insgesamt
  tracker-turns: Züge
  bestiary: Bestiarium
  met-in: Anzutreffen in
  region-sheet: Regionsbogen
  region: Region
  locations: Orte
  encounters: Begegnungen
  objects: Gegenstände
  progress-points: Fortschrittspunkte
  sheet-kinds: "**Erwartet:** das Wahrscheinlichste. **Nichts:** gar nichts. **Besonders:** Würfle auf der Sondertabelle. **Zufall:** Frage das Orakel. **Ende:** Die Region endet hier. **(E):** einmalig, also nach dem ersten Mal streichen."
  tables: Tabellen
  handouts: Spielhilfen
  handouts-note: Schneide sie aus und reiche jede weiter, sobald sie gefunden wird.
  roster-how: Nimm den ersten Schritt der Zeile ohne Haken und hake ihn ab.
  roster-how-killed: Ist eine Zeile getötet, hake ihr Kästchen ab; dann gilt, was dahinter steht.
  roster-how-taken: Ist ein Ding genommen, hake sein Kästchen ab; dann gilt, was dahinter steht.
  roster-how-circle: Führen die Zeilen im Kreis, ist da nichts.
  roster-villains-lair: Unterschlupf des Gegenspielers
  roster-how-briefly: Nimm den ersten freien Schritt der Zeile und hake ihn ab; ein letzter wiederholt sich. „Von vorn“ leert die Zeile.
  roster-ticked: Abgehakte Schritte sind schon verbraucht.
  roster-restart: "Von vorn: Radiere die Haken dieser Zeile aus"
  roster-restart-briefly: Von vorn
  roster-go-to: Weiter mit Zeile {row}
  roster-repeats: Dieser Schritt wiederholt sich.
  roster-set: "Fest:"
  roster-wandering: "Unterwegs:"
  roster-killed: "Getötet:"
  roster-taken: "Genommen:"
  roster-then: weiter mit Zeile {row}
  roster-nothing: nichts
  roster-either: unterwegs {wandering}, fest {set}
  tag-empty: Leer
  tag-clue: Hinweis
  tag-trap: Falle
  tag-secret: Geheimnis
  tag-treasure: Schatz
  tag-tool: Werkzeug
  tag-cursed: Verflucht

  # ---- The HTML file's tools ---------------------------------------------------------------------
  screen-tools: Werkzeuge
  screen-contents: Inhalt
  screen-close: Schließen
  screen-dark: Dunkel
  screen-dice: Würfel
  screen-roll: Würfeln
  screen-roll-dice: "{dice} würfeln"
  screen-pick: Auslosen
  screen-again: Noch einmal
  screen-no-row: Keine Zeile hat diese Zahl.
  screen-not-dice: Gib Würfel wie 2d6, d%, 3d6+2 oder 4d6kh3 ein.
  screen-other-tables: Weitere Tabellen
  screen-chance: "{times} von {sides}"
  screen-happens: Ja.
  screen-does-not-happen: Nein.
  screen-points: Fortschrittspunkte
  screen-past-the-end: Über das Ende hinaus, also Erwartet.
  screen-map: Karte
  screen-sheet: Welche Karte
  screen-legend: Legende
  screen-zoom-in: Vergrößern
  screen-zoom-out: Verkleinern
  screen-whole-map: Ganze Karte
  screen-find-party: Gruppe finden
  screen-party-here: Gruppe ist hier
  screen-visited: Besucht
  screen-beaten: Besiegt
  screen-sprung: Ausgelöst
  screen-found: Gefunden
  screen-taken: Genommen
  screen-note: Notiz
  screen-notes: Notizen
  screen-kept-here: Haken und Notizen bleiben in diesem Browser, nicht in der Datei.
  screen-not-kept: Dieser Browser speichert keine Haken und Notizen. Sie gehen beim Schließen der Seite verloren.
  screen-clear: Alle Haken und Notizen löschen
  screen-clear-sure: Alle Haken und Notizen dieses Abenteuers löschen?
  screen-cleared: Haken und Notizen sind gelöscht.
  screen-undo: Rückgängig
  screen-search: Suchen
  screen-nothing-found: Nichts enthält diese Wörter.
  screen-more-found: Und {count} weitere. Ein Wort mehr grenzt die Suche ein.
  screen-hand-out: "Aushändigen: {title}"
  screen-send: Senden
  screen-copy: Text kopieren
  screen-copied: Kopiert
  screen-save: Als Seite speichern

  # ---- The paper kit -----------------------------------------------------------------------------
  kit-tagline: Ein Baukasten für Bleistift und Papier
  kit-blurb: Regeln, Tabellen und Papier zum Zeichnen. Die Karte ist noch nicht ausgewürfelt, also weiß niemand, was hinter der ersten Tür liegt.
  kit-art: Würfel und Spielkarten auf Karopapier.
  kit-using: So benutzt du den Baukasten
  kit-using-tables: Ein kursiver Name mit Seitenzahl ist eine Tabelle oder ein Ablauf. Steht er in eckigen Klammern, würfle darauf und lies das Ergebnis an seiner Stelle. Ist eine Zeile schon verbraucht oder passt sie nicht zum Ort, nimm die nächste darunter.
  kit-using-dice: Ein d6 ist ein sechsseitiger Würfel, und eine Chance von 2 von 6 ist darauf eine 1 oder 2. Für einen d100 wirf einen d10 für die Zehner und noch einmal für die Einer; 00 ist 100, und ein d1000 braucht einen Wurf mehr. Für einen d3 halbiere einen d6 und runde auf; beim d2 ist ungerade 1 und gerade 2.
  kit-using-game: Kämpfe und Wagnisse regelt dein eigenes Spiel.
  kit-blank-sheet: Ein leerer Regionsbogen
  kit-rosters: Wandellisten
  kit-start: Hier beginnen
  kit-finds: Was du findest
  kit-nodes: Knotengitter
  kit-section: Seitenansicht
  kit-surface: Oberfläche
  kit-top-third: Oberes Drittel
  kit-thumb: Ein Feld ist ein Daumen
  kit-journal: Tagebuch
  kit-journal-step: Nr.
  kit-journal-rolls: Würfe
  kit-journal-notes: Was geschah
  sheet-credit: "Erstellt mit delvepress. Verfahren: {source}. Ohne Verbindung zu dessen Urheber."
  sheet-how: Wirf für jede Szene auf jeder Liste einen d6, addiere ihre Fortschrittspunkte und zähle so weit hinab; Gestrichenes wird übersprungen. Notiere dann 1 Punkt. Über das Ende hinaus ist das Ergebnis Erwartet, und die Liste verliert stattdessen 4 Punkte.

  # ---- Credits and playing cards -----------------------------------------------------------------
  credits: Impressum
  abridged: Aus Platzgründen gekürzt.
  cut-marks: Schnittmarken
  card-room: Raum
  card-creature: Kreatur
  card-treasure: Schatz
  card-referee: Für die Spielleitung
  card-found-in: Zu finden in
  sheets-tagline: Orte, die beim Erkunden ausgewürfelt werden
  sheets-blurb: "Jede Region besteht aus drei Listen: Orte, Begegnungen und Gegenstände. Würfle Szene für Szene darauf, und niemand weiß, was als Nächstes kommt, nicht einmal die Spielleitung."
  sheets-one: Ein Regionsbogen
  sheets-many: "{count} Regionsbögen"
  licence: Lizenz
  made-with: Erstellt mit delvepress.
  made-with-seed: Erstellt mit delvepress, aus dem Startwert {seed}.
  procedures: "Es folgt diesen Verfahren:"
  not-affiliated: Die Mechanik stammt von ihnen, der Wortlaut nicht. delvepress steht mit diesen Urhebern in keiner Verbindung und wird nicht von ihnen unterstützt.
  credit-crafter: "*The Location Crafter* von Tana Pigeon (Word Mill, 2014)"
  credit-d12: der d12-Verliesgenerator des Blogs Tabletop Diversions (2012)
  credit-cards: eine von Liebhaberhand veröffentlichte Methode mit Spielkarten
  credit-nodes: die Beiträge People, Places and Things zu *Sophia's Children*
  credit-ages: ein Würfelwurfspiel aus Liebhaberhand in der Nachfolge von Tony Dowlers *How to Host a Dungeon*
  rank-A: A
  rank-J: B
  rank-N: R
  rank-Q: D
  rank-K: K
  arcana-0: Narr
  arcana-1: Magier
  arcana-2: Priesterin
  arcana-3: Herrscherin
  arcana-4: Herrscher
  arcana-5: Hierophant
  arcana-6: Liebende
  arcana-7: Wagen
  arcana-8: Kraft
  arcana-9: Eremit
  arcana-10: Rad
  arcana-11: Gerechtigkeit
  arcana-12: Gehängter
  arcana-13: Tod
  arcana-14: Mäßigkeit
  arcana-15: Teufel
  arcana-16: Turm
  arcana-17: Stern
  arcana-18: Mond
  arcana-19: Sonne
  arcana-20: Gericht
  arcana-21: Welt

  # ---- Maps --------------------------------------------------------------------------------------
  map-door: Tür
  map-double-door: Doppeltür
  map-locked: Verschlossen
  map-barred: Verriegelt
  map-secret: Geheim
  map-arch: Torbogen
  map-portcullis: Fallgitter
  map-curtain: Vorhang
  map-crawl: Kriechgang
  map-stairs: Treppe (schmal ist unten)
  map-ladder: Leiter
  map-trapdoor: Falltür
  map-shaft: Schacht
  map-entrance: Eingang
  map-blocked: Versperrt
  map-unexplored: Unerforscht
  map-trap: Falle
  map-slope: Gefälle (Spitze unten)
  map-downhill: abwärts
  map-culvert: Durchlass
  map-gutter: Trockene Rinne
  map-sluice: Schleuse
  map-grate: Gitter
  map-fall: Wasserfall
  map-weighbridge: Waage
  map-water-from: fließt von {place}
  map-water-to: fließt nach {place}
  map-conduit: Leitung
  map-conduit-end: Leitungsende
  map-conduit-to: "{name} zu {place}"
  map-set: Feste Begegnung
  map-lair: Besetzt
  map-altar: Altar
  map-barrels: Fässer
  map-bed: Bett
  map-benches: Bänke
  map-bones: Knochen
  map-bunks: Kojen
  map-cage: Käfig
  map-chairs: Stühle
  map-chasm: Kluft
  map-circle: Ritualkreis
  map-console: Konsole
  map-crates: Kisten
  map-crystals: Kristalle
  map-dais: Podest
  map-desk: Schreibtisch
  map-fire: Feuer
  map-fungi: Pilze
  map-gallery: Empore
  map-hearth: Kamin
  map-machinery: Maschinen
  map-piano: Klavier
  map-pillars: Säulen
  map-pit: Grube
  map-plants: Pflanzen
  map-pool: Becken
  map-rails: Gleise
  map-turntable: Drehscheibe
  map-rubble: Geröll
  map-rug: Teppich
  map-shelves: Regale
  map-stalagmites: Tropfsteine
  map-statue: Standbild
  map-steps: Stufen
  map-stream: Bach
  map-table: Tisch
  map-throne: Thron
  map-tomb: Grabmal
  map-tub: Wanne
  map-water: Wasser
  map-webs: Spinnweben
  map-well: Brunnen
  map-great-bed: Himmelbett
  map-wardrobe: Schrank
  map-chest: Truhe
  map-sofa: Sofa
  map-armchairs: Sessel
  map-long-table: Tafel
  map-round-tables: Tische
  map-counter: Theke
  map-stove: Ofen
  map-sink: Spülstein
  map-cauldron: Kessel
  map-privy: Abort
  map-billiards: Billardtisch
  map-workbench: Werkbank
  map-anvil: Amboss
  map-sacks: Säcke
  map-racks: Gestell
  map-hay: Heu
  map-stalls: Stallbucht
  map-cart: Karren
  map-winch: Winde
  map-millstone: Mühlstein
  map-telescope: Fernrohr
  map-globe: Globus
  map-lamp: Lampe
  map-pews: Kirchenbank
  map-lectern: Pult
  map-bell: Glocke
  map-braziers: Kohlebecken
  map-urns: Urnen
  map-niches: Nische
  map-cannon: Kanone
  map-hammocks: Hängematte
  map-capstan: Ankerwinde
  map-helm: Steuerrad
  map-rope: Tau
  map-hatch: Luke
  map-pods: Kapsel
  map-lockers: Spinde
  map-seats: Pilotensitze
  map-reactor: Reaktor
  map-tanks: Behälter
  map-shuttle: Raumfähre
  map-couch: Krankenbett
  map-gate: Tor
  map-planters: Pflanzkübel
  map-stacks: Bücherregale
  map-desks: Pulte
  map-cots: Feldbetten
  map-cells: Gitterzelle
  map-trough: Trog
  map-slab: Steinplatte
  map-posts: Pfosten
  map-rocks: Felsblock
  map-boat: Boot
  map-wheel: Rad
  map-vat: Bottich
  map-heap: Haufen
  map-tent: Zelt
  map-fountain: Springbrunnen
  map-nest: Nest
  map-mirror: Spiegel
  map-pipes: Rohre
  map-bridge: Brücke
  map-channel: Rinne
  map-mast: Mast
  map-alt-cover-room: Ein Schlafzimmer bei Nacht, mit einem Messingbett und einer Truhe
  map-alt-cover-outside: Der Ort, von außen gesehen.
  map-no-players-map: Von diesem Ort gibt es keine Karte für die Spielrunde.
  imported-door: Tür
  imported-steel-door: Stahltür
  floor-ground: Erdgeschoss
  floor-upper: Stockwerk {number}
  floor-deck: Deck {number}
  map-north: "N"
  map-scale: 1 Feld = {size}
  map-level: Ebene {number}
  map-sheet: Blatt {letter}
  map-overview: Übersicht
  map-to: nach {place}
  map-up-to: hinauf nach {place}
  map-down-to: hinab nach {place}
  map-on-sheet: "{place} auf {letter}"
  map-near: Gang bei {place}
  map-junction: Kreuzung
  map-way-in: Eingang
  map-way-out: hinaus
  map-way-up: hinauf
  map-way-down: hinab
  map-way-on: weiter
  map-alt: "Karte: {title}."
  map-alt-rooms: "Karte: {title}. Sie zeigt: {rooms}. Die Ausgänge stehen bei jedem Raum."
  map-alt-many: "Karte: {title}, mit {count} nummerierten Orten. Die Ausgänge stehen bei jedem Raum."
  map-alt-overview: "Karte: {title}. Sie zeigt, wie die Blätter A bis {letter} zusammenpassen."
  map-alt-cover: Der Ort im Schnitt, in einen Felsblock gehauen.
  map-section-water: Wasser
  map-section-magma: Magma
  map-section-bones: Titanenknochen
  map-section-gold: Gold
  map-section-dig: Grabbar
  map-section-cult-house: Kulthaus
  map-section-new: Neu geöffnet
  map-section-scale: 100 Fuß
  map-section-ancient: Urwesen
  map-section-follower: Gefolge
  map-section-beast: Bestie
  map-section-people: Volk
  map-section-monster: Ungeheuer
  map-section-cult: Kult
  map-section-heroes: Helden
  map-section-treasure: Schatz
  map-section-magic: Magie
  map-section-doom: Unheil
  map-section-battle: Schlacht
  map-section-grave: Tod
  map-section-legend: Legende
  map-section-alt: Ein Querschnitt durch {count} Höhlen und die Gänge dazwischen
  map-section-alt-age: Die Welt am Ende von Zeitalter {number}
  map-alt-blank-grid: Ein leeres Knotengitter, {columns} breit und {rows} hoch.
  map-cover: Umschlag

  # ---- Streets and open country ------------------------------------------------------------------
  road: Landstraße
  street: Straße
  lane: Gasse
  path: Weg
  trail: Pfad
  steps: Stufen
  climb: steiler Aufstieg
  boardwalk: Steg
  gate: Tor
  bridge: Brücke
  ford: Furt
  ferry: Überfahrt
  way-hidden: "{way} (verborgen)"
  way-barred: "{way} (gesperrt)"
  word-hidden: verborgen
  word-barred: gesperrt
  way-takes: "{to} ({travel})"
  travel-minutes: "{count}\u00a0Min."
  travel-hours: "{count}\u00a0Std."
  travel-feet: "{count} Fuß"
  travel-yards: "{count} Schritt"
  travel-metres: "{count} m"
  travel-km: "{count} km"
  travel-miles-one: "{count} Meile"
  travel-miles-many: "{count} Meilen"
  map-secret-letter: G
  map-outdoor-road: Landstraße
  map-outdoor-street: Straße
  map-outdoor-lane: Gasse
  map-outdoor-path: Weg
  map-outdoor-trail: Pfad
  map-outdoor-steps: Stufen
  map-outdoor-climb: Steiler Aufstieg
  map-outdoor-boardwalk: Steg
  map-outdoor-gate: Tor
  map-outdoor-bridge: Brücke
  map-outdoor-ford: Furt
  map-outdoor-ferry: Überfahrt
  map-outdoor-keyed-way: Durchgang
  map-outdoor-back-lane: Sackgasse
  map-outdoor-set: Feste Begegnung
  map-outdoor-lair: Besetzt
  map-outdoor-hidden: Verborgener Weg
  map-outdoor-barred: Gesperrt
  map-outdoor-fence: Zaun oder Mauer
  map-outdoor-blocked: Versperrt
  map-outdoor-cliff: Felswand
  map-outdoor-thicket: Dornen
  map-outdoor-tunnel: Tunnel
  map-outdoor-snares: Schlingen
  map-outdoor-water: Wasser
  map-outdoor-wood: Wald
  map-outdoor-pines: Nadelwald
  map-outdoor-dead-wood: Tote Bäume
  map-outdoor-hill: Hügel
  map-outdoor-mountain: Berge
  map-outdoor-marsh: Sumpf
  map-outdoor-dune: Dünen
  map-outdoor-rocks: Felsen
  map-outdoor-craters: Krater
  map-outdoor-crystals: Kristalle
  map-outdoor-field: Felder
  map-outdoor-graves: Gräber
  map-outdoor-hex: 1 Wabe = {size}
  map-outdoor-alt-cover: Ein Blick von oben über den Ort, bis zum Horizont.

  # ---- Exports -----------------------------------------------------------------------------------
  export-room: Raum {room}
  export-in-room: "{name}, in {room}"
  export-wandering: Zufallsbegegnungen
  export-passages: Gänge
  export-creatures: Kreaturen
  export-hook: Aufhänger
  export-failure: Wenn sie scheitern
  export-who: Wer
  export-true: "{rumour} *(wahr)*"
  export-false: "{rumour} *(falsch)*"
  export-roll: Wurf
  export-result: Ergebnis
  export-row: "**Zeile {row}**"
  export-row-spent: "**Zeile {row}** *(erschöpft)*"
  export-row-either: "{set} (unterwegs Zeile {row})"
  export-step-used: "{step} *(verbraucht)*"
  export-step-wandering: Unterwegs
  export-killed: "**Wenn getötet:** {then}"
  export-taken: "**Wenn genommen:** {then}"
  export-restart: "*Beginne diese Zeile von vorn.*"
  export-go-to: "*Weiter mit Zeile {row}.*"
  export-crawl: Kriechgang
  export-outside: draußen
  export-leads-room: "{way}, nach {rooms}."
  export-leads-onward: "{way}, und weiter nach {rooms}."
  export-leads-passage: "{way}, durch einen Gang nach {rooms}."
  export-leads-outside: "{way}, ins Freie."
  export-leads-dead-end: "{way}, in eine Sackgasse."
  export-leads-blocked: "{way}, versperrt."
  export-leads-unexplored: "{way}, unerforscht."
  export-macro: "{title} importieren"
  export-macro-done: "Fertig: {title}."
  export-macro-kept: "Schon früher importiert: {title}. Vorhandenes bleibt, wie es ist."
  export-level: "{region}, Ebene {level}"
  export-players-map: Karte für die Spielrunde
  export-folder-room: Räume
  export-folder-table: Tabellen
  export-folder-handout: Spielhilfen
  export-folder-map: Karten
  export-folder-image: Bilder
  export-device-name: "{name} Notiz"
  export-secrets: Spalten und Zeilen zählen von 1 an, oben links. Jede Geheimtür ist eine eigene kurze Wand.
  export-secret-door: "- Geheimtür ({rooms}): {squares}"
  export-secret-way: "- Geheim, nicht gezeichnet: {way} ({room}), {square}"
  export-across: "{one} nach {other}"
  export-square: Spalte {column}, Zeile {row}
  export-corridor: Gang

  # ---- Exits and the stored adventure ------------------------------------------------------------
  list-and: "{most} und {last}"
  list-or: "{most} oder {last}"
  money: "{amount} GM"
  word-locked: verschlossen
  word-secret: geheim
  word-up: hinauf
  word-down: hinab
  word-north: Norden
  word-north-east: Nordosten
  word-east: Osten
  word-south-east: Südosten
  word-south: Süden
  word-south-west: Südwesten
  word-west: Westen
  word-north-west: Nordwesten

  # ---- Rooms: what is in them --------------------------------------------------------------------
  room-doing-one: "{who}, {doing}"
  room-doing-many: "{who}, {doing}"
  room-here-one: "Hier: {who}"
  room-here-many: "Hier: {who}"
  room-several: "**{name}** ({count})"
  room-the-creature: "**{noun}**"
  room-of-faction: "{who}, Fraktion: {faction}"
  room-wants-one: "Motiv: {wants}"
  room-wants-many: "Motiv: {wants}"
  room-they-want: "Motiv: {wants}"
  room-hidden: "{place} versteckt"
  room-unnamed: Bereich {label}
  room-qualified: "{name} ({qualifier})"
  room-numbered: "{name} {number}"
  strangers-alone: beherrscht jetzt den Ort
  strangers-arrival: "Dann kam, was seither niemand vertrieben hat: {one}."
  strangers-chief-beast: "{one} (Leittier)"
  strangers-chief-person: "{one} (Oberhaupt)"
  strangers-follower-beast: "{one} (Jungtier)"
  strangers-follower-person: Knecht
  strangers-of-beast: Brut ({one})
  strangers-of-person: Knechte ({one})
  strangers-servants-want: freigelassen werden
  room-further-in: weiter innen
  found-in-sight: offen sichtbar
  found-spare: hier als Ersatz versteckt, aber leicht zu finden
  found-surface: offen sichtbar ({prop})
  found-shelving: offen sichtbar ({prop})
  found-container: darin liegend ({prop})
  found-post: offen sichtbar ({prop})
  found-carried: in fremden Händen ({who})
  found-bearer-one: "{who}"
  found-bearer-many: "{who}"
  way-front-steps: Stufen
  way-hoist: Lastenaufzug
  way-cart-gate: Wagentor
  way-side-ladder: Fallreep
  way-airlock: Schleuse
  way-airlock-stairs: Schleusentreppe
  way-crawlway: Falltür und Kriechgang
  way-ramp: Rampe
  way-over-sill: "{way} mit hoher Schwelle"
  way-leaky-open: Öffnung
  way-leaky-arch: Bogen
  way-leaky-curtain: Vorhang
  way-leaky-portcullis: Fallgitter
  way-leaky-crawl: Kriechgang
  room-hidden-way: "**Verborgener Weg:** {how}"
  room-secret-door: "**Geheimtür:** {how}"
  room-goes-with: "**Gehört dazu:** {place}; siehe {room}."
  room-roll-place: Wirf beim ersten Betreten {die} auf {roster}.
  room-roll-set: "**Feste Begegnung:** Wirf {die} auf {roster}."
  trap-sign: "{sign}"
  trap-workings: "*Anzeichen:* {tell} *Auslöser:* {trigger} *Wirkung:* {effect} *Ausweg:* {bypass}"

  # ---- The story: situation, clues, locks and factions -------------------------------------------
  site-unnamed: "{theme}"
  lair-unnamed: das Innerste dieses Ortes
  role-villain: Gegenspieler
  band-alarm: "**Bei Alarm:** {plan}"
  band-alarm-far: "**Bei Alarm:** {plan} Dazu kommt die Zeit für ihren Weg."
  rumour-of-person: "{Who} ({role}) ist hier zu finden: {region}, {room}."
  rumour-of-thing: "Zu holen gibt es dies: {thing}. Der Ort: {region}, {room}."
  rumour-of-room: "Wer dorthin geht, kehrt vorher um: {region}, {room}."
  goal-sought: Deswegen ist die Gruppe gekommen.
  villain-falls-back: "**In Bedrängnis** weicht <villain> hierher zurück: <lair>."
  route-main: "Beginn: {start}. Weiter über: {rooms}. Ziel: {end}."
  route-round: "Ein Umweg meidet die Wache ({watch}). Er führt über: {rooms}."
  route-round-secretly: "Ein geheimer Umweg meidet die Wache ({watch}). Er führt über: {rooms}."
  route-back-way: "Auch hier kommt man hinein: {rooms}."
  zone-further: Weiter drinnen
  zone-last: Das hintere Ende
  clue-lair: "{clue} Die Spur führt hierher: <lair>."
  clue-goal: "{clue} Auch der Ort des Ziels (<goal>) geht daraus hervor: {room}."
  clue-reads: "{clue} Da steht: *{words}*"
  lock-way: Durchgang
  key-opens-into: "Öffnet den Zugang ({door}) hierher: {room}."
  key-opens-at: "Öffnet das Schloss ({door}) hier: {room}."
  key-opens-lair: "Öffnet den Zugang hierher: <lair>."
  wandering-title: Zufallsbegegnungen
  wandering-note: Die Chance ist 1 von 6, alle zwanzig Minuten und nach jedem lauten Geräusch.
  wandering-with: "{encounter} Fraktion: {faction}."
  ages-wandering-title: In den Stollen
  ages-no-villain: etwas Namenloses
  ages-fell-both: beide
  ages-fell-all: alle
  ages-rivals-die: in {place} sterben
  ages-rivals-live: lebend zurückkehren
  ages-power-turned: "{town}; alles in der Hand des Kults"
  ages-power-served: ein großes Urwesen, dazu {heads}
  ages-power-alone: ein großes Urwesen, allein
  ages-power-cult: "{heads}, die Hälfte daheim in {town}"
  ages-power-beast: eine einsame Bestie des zweiten Zeitalters
  ages-power-wanderer: ein einsamer Streuner

  # ---- Games -------------------------------------------------------------------------------------
  game-feet: "{feet} Fuß"
  stat-HD: TW
  stat-HP: TP
  stat-AC: RK
  stat-Attack: Angriff
  stat-Move: Bewegung
  stat-Morale: Moral
  game-or: " oder "
  game-attacks: "{count} Angriffe: {attacks}"
  game-ranked: ({rank}) {stats}
  game-xp: "{amount} EP"
  game-party-one: 1 Charakter
  game-party-many: "{count} Charaktere"
  game-party-of-level-one: 1 Charakter der Stufe {level}
  game-party-of-level-many: "{count} Charaktere der Stufe {level}"
  game-for-party: "{game}, für {party}"
  game-credit-srd: Dieses Werk enthält Material aus dem System Reference Document 5.2 („SRD 5.2“) von Wizards of the Coast LLC, erhältlich unter https://www.dndbeyond.com/srd. Das SRD 5.2 steht unter der Lizenz Creative Commons Namensnennung 4.0 International, erhältlich unter https://creativecommons.org/licenses/by/4.0/legalcode. Seine Werte wurden gekürzt und teils angepasst.
  tracker-experience: Erfahrung
  tracker-overwhelming: zu stark
  game-power-breath: "{name}, zweimal pro Kampf: <harm deadly> für alle in der Bahn; {save} halbiert."
  game-power-harm: "{name}: <harm serious>; {save} halbiert."
  game-power-condition: "{name}: {save}, sonst für eine Minute {condition}."
  game-rank-greater: Elite
  game-rank-lesser: geschwächt
  game-overwhelming-1: "**Zu stark für einen Kampf.** *Warnung:* An jedem Zugang liegt die zerbrochene Ausrüstung einer besseren Gruppe. *Ausweg:* Nichts hier verfolgt jemanden über den Raum hinaus oder hält auf, wer mit verstauten Waffen an der Wand bleibt."
  game-overwhelming-2: "**Zu stark für einen Kampf.** *Warnung:* Ungeziefer strömt von diesem Raum fort, und neben jeden Zugang hat jemand KEHRT UM geritzt. *Ausweg:* Lärm an anderer Stelle leert den Raum für zehn Minuten."
  game-overwhelming-3: "**Zu stark für einen Kampf.** *Warnung:* Der Boden davor trägt Schleifspuren, die hinein führen, und keine heraus. *Ausweg:* Ein Geschenk oder das Versprechen des hier Begehrten erkauft eine Durchquerung. Ein gebrochenes Versprechen wird nicht vergessen."

  # ---- Rosters and tables ------------------------------------------------------------------------
  roster-title-people: Leute
  roster-title-places: Orte
  roster-title-things: Dinge
  roster-level: Ebene {level}
  roster-how-people: "Unterwegs ({chance}): Wirf {die}. Feste Begegnung (★): Wirf {set}."
  roster-how-places: Wirf {die}, wenn ein leerer Ort zum ersten Mal betreten wird. Er bleibt, was er wird.
  roster-how-spare-places: Keiner dieser Räume steht auf der Karte. Wirf {die} nur, wenn du einen anbauen willst.
  roster-how-more-places: Die Räume wurden hiermit ausgewürfelt und der Karte angepasst. Du brauchst die Liste nur für einen neuen Raum. Wirf {die}.
  roster-how-things: Wirf {die}, wenn ein Raum durchsucht wird.
  roster-on-moves: "{times} von {sides} bei jeder Bewegung und nach jedem Lärm"
  roster-on-noise: nach jedem Lärm
  roster-goes-with: "{note} Gehört zu Schritt {step} von Zeile {row}."
  dice-again: Neu würfeln
  dice-gaps: Würfle neu, wenn eine Zahl keine Zeile hat.
  dice-d66: Für einen d66 wirf einen d6 für die Zehner und noch einmal für die Einer.
  dice-as-digits: Für einen {name} wirf {dice} und lies sie der Reihe nach als Ziffern einer Zahl.
  dice-fate: "Für einen dF wirf einen d6: 1–2 ist −1, 3–4 ist 0 und 5–6 ist +1."
  dice-digits: Für einen d{faces} wirf einen d10 je Ziffer.
  dice-stand-in-divide: Für einen d{faces} wirf einen d{die}, teile durch {divisor} und runde auf.
  dice-stand-in-reroll: Für einen d{faces} wirf einen d{die} und würfle neu, wenn er über {faces} liegt.
  dice-stand-in-divide-reroll: Für einen d{faces} wirf einen d{die}, teile durch {divisor}, runde auf und würfle neu, wenn es über {faces} liegt.

  # ---- The systems: crafter, d12, cards and nodes ------------------------------------------------
  keyword-Expected: Erwartet
  keyword-None: Nichts
  keyword-Random: Zufall
  keyword-Special: Besonders
  keyword-Complete: Ende
  keyword-Trap: Falle
  keyword-Treasure: Schatz
  keyword-Tool: Werkzeug
  keyword-Cursed: Verfluchtes
  keyword-Clue: Hinweis
  keyword-Oddity: Seltsamkeit
  keyword-Empty: Leer
  keyword-Secret: Geheimnis
  sheet-unique: (E)
  special-title: Sondertabelle
  special-note: Ein weiterer Wurf nutzt dieselben Fortschrittspunkte und bringt keinen neuen, und Besonders gilt als Erwartet.
  special-result: Ergebnis
  special-effect: Was zu tun ist
  special-supersize: Riesig
  special-supersize-effect: Würfle noch einmal auf der Liste und mache es viel größer oder prächtiger.
  special-barely-there: Kaum vorhanden
  special-barely-there-effect: Würfle noch einmal auf der Liste und mache es klein, kaputt oder schwach.
  special-remove-element: Eintrag streichen
  special-remove-element-effect: Würfle noch einmal auf der Liste. Verwende den Eintrag und streiche ihn dann.
  special-add-element: Neuer Eintrag
  special-add-element-effect: Erfinde aus einem Beschreibungspaar einen Eintrag. Verwende ihn und schreibe ihn ans Ende der Liste.
  special-this-is-bad: Zum Schaden
  special-this-is-bad-effect: Würfle noch einmal auf der Liste. Es schadet der Gruppe.
  special-this-is-good: Zum Nutzen
  special-this-is-good-effect: Würfle noch einmal auf der Liste. Es nützt der Gruppe.
  special-multi-element: Zweierlei
  special-multi-element-effect: Würfle noch zweimal auf der Liste und verwende beides.
  special-exit-here: Ausgang
  special-exit-here-effect: Erwartet, mit einem Weg aus der Region hinaus.
  special-return: Rückweg
  special-return-effect: Erwartet, mit einem Weg zurück zu einer früheren Szene.
  special-going-deeper: Tiefer hinein
  special-going-deeper-effect: Erwartet. Notiere drei Fortschrittspunkte statt einem.
  special-common-ground: Vertrauter Boden
  special-common-ground-effect: Erwartet. Notiere keinen Punkt und radiere zwei aus.
  special-random-element: Zufälliger Eintrag
  special-random-element-effect: Stelle eine offene Frage, wie bei Zufall.
  odds-likely: wahrscheinlich
  odds-even: ungewiss
  odds-unlikely: unwahrscheinlich
  oracle-odds-title: Ja oder nein?
  oracle-odds-column: Ja, wenn es so eingeschätzt war
  oracle-title-adverbs: Wie sieht es aus? Erstes Wort
  oracle-note-adverbs: Würfle hier und für das zweite Wort, und lies beide zusammen.
  oracle-title-adjectives: Wie sieht es aus? Zweites Wort
  oracle-title-verbs: Was tut es? Erstes Wort
  oracle-note-verbs: Würfle hier und für das zweite Wort, und nimm den ersten Einfall, der passt.
  oracle-title-subjects: Was tut es? Zweites Wort
  oracle-yes: Ja
  oracle-no: Nein
  oracle-rolled: "{roll} auf einem d{sides}; {odds} braucht {least}"
  d12-title-a: "A: Länge"
  d12-title-b: "B: weitere Ausgänge"
  d12-title-b-1: "B.1: welche Wand"
  d12-title-c-room: "C: hinter der Tür eines Raums"
  d12-title-c-corridor: "C: hinter der Tür eines Gangs"
  d12-title-c-again: "C: zweiter Wurf"
  d12-title-d: "D: wie ein Gang weitergeht"
  d12-title-d-again: "D: zweiter Wurf"
  d12-title-e: "E: Winkel einer Biegung"
  d12-title-stairs: Wohin die Treppe führt
  d12-title-search: Eine Sackgasse absuchen
  d12-title-secret: Sackgasse im massiven Fels
  d12-title-secret-backed: Sackgasse mit etwas dahinter
  d12-note-a: "Ein Feld misst 10 Fuß. Für einen Raum wird zweimal gewürfelt: Nord–Süd, dann Ost–West."
  d12-note-b: Addiere 1 für den ersten Raum. Eine Summe jenseits der letzten Zeile gilt als letzte Zeile.
  d12-note-e: "Wahlweise: Ohne diese Tabelle hat jede Biegung 90 Grad."
  d12-note-search: Oder nimm die Suchregel deines Spiels.
  d12-every-turn: Würfle bei jeder Biegung.
  d12-feet: "{number} Fuß"
  d12-degrees: "{number} Grad"
  d12-result-corridor: "Gang: Würfle A, dann D"
  d12-result-room: "Raum: Würfle zweimal A, dann B"
  d12-result-c-at-1: Würfle C noch einmal, mit −1 (unter der ersten Zeile gilt die erste)
  d12-result-straight-on: "Geradeaus: Würfle A, dann D"
  d12-result-turns-left: "Biegung nach links: 10 Fuß, dann D"
  d12-result-turns-right: "Biegung nach rechts: 10 Fuß, dann D"
  d12-result-t-junction: "Gabelung: 10 Fuß nach links und rechts, je einmal D"
  d12-result-crossroads: "Kreuzung: 10 Fuß nach links, vorn und rechts, je einmal D"
  d12-result-door: "Tür: Würfle C, wenn sie geöffnet wird"
  d12-result-stairs: "Treppe: Würfle auf {table}"
  d12-result-roll-again: Würfle auf {table}
  d12-result-dead-end: Sackgasse
  d12-result-secret-door: Geheimtür
  d12-result-nothing: Nichts
  d12-result-none: Keine
  d12-result-success: Erfolg
  d12-result-failure: Fehlschlag
  d12-result-up: Hinauf
  d12-result-down: Hinab
  d12-result-north: Norden
  d12-result-south: Süden
  d12-result-east: Osten
  d12-result-west: Westen
  d12-side-north: Vorn
  d12-side-south: Die Wand, durch die ihr kamt
  d12-side-east: Rechts
  d12-side-west: Links
  cards-title-size: Größe und Ausgänge
  cards-title-clubs: Zustand
  cards-title-hearts: Zweck
  cards-title-diamonds: Bauweise
  cards-title-spades: Stimmung
  cards-title-omens: Vorzeichen
  cards-title-arcana: Vorzeichen der großen Arkana
  cards-by-size: Niedrigste Karte
  cards-by-clubs: Kreuz
  cards-by-hearts: Herz
  cards-by-diamonds: Karo
  cards-by-spades: Pik
  cards-tarot-clubs: Stäbe
  cards-tarot-hearts: Kelche
  cards-tarot-diamonds: Münzen
  cards-tarot-spades: Schwerter
  cards-size-note: Ein Ass zählt 1. Ohne Zahlenkarte lies Zeile 2.
  cards-card: Karte
  cards-omen: Omen
  cards-meaning: Bedeutung
  cards-name: "{suit}-{rank}"
  roster-named-trap: "Falle: {name}"
  roster-sighting: "Zu sehen: {thing}"
  roster-belongs-with: "**Gehört dazu:** {thing}; siehe {room}."

  # ---- The ages ----------------------------------------------------------------------------------
  ages-castle: die Burg
  ages-houses-one: ein Haus
  ages-houses-many: "{count} Häuser"
  ages-halls-one: eine einzige Halle
  ages-halls-many: "{count} Hallen"
  ages-villagers: Die Dörfler
  ages-more-places: "{count} weiteren"
  ages-from-west: von Westen
  ages-from-east: von Osten
  ages-from-below: aus der Tiefe
  ages-course-surface: von der Oberfläche her
  ages-course-surface-through: von der Oberfläche her durch {places}
  ages-course-deep: tief im Fels
  ages-course-deep-through: durch {places}
  ages-second: "{Kind} II"
  ages-full-title: "{name} ({kind})"
  ages-name-again: "{word}-{name}"
  ages-their-god: Gottheit
  ages-something: etwas
  ages-no-foe: das Erlöschen des Feuers
  ages-open-air: freier Natur
  ages-hillside: Hanglage
  ages-tunnels: entlegenen Stollen
  ages-tunnels-by: Stollen bei {place}
  ages-agreeing-them-one: es
  ages-agreeing-them-many: sie
  ages-agreeing-is-one: ist
  ages-agreeing-is-many: sind
  ages-agreeing-rules-one: herrscht
  ages-agreeing-rules-many: herrschen
  ages-agreeing-whom-was-one: war
  ages-agreeing-whom-was-many: waren
  ages-agreeing-whom-has-one: hat
  ages-agreeing-whom-has-many: haben
  ages-lone-wants: "**{who}**. Motiv: {wants}."
  ages-group-wants: "**{Who}** ({whose}). Motiv: {wants}."
  ages-servants-want: "**{Who}**; sie dienen {whose}. Motiv: {wants}."
  ages-mourners-want: "**{Who}**; sie trauern um {whose}. Motiv: {wants}."
  ages-no-wants: in Ruhe gelassen werden
  ages-of-faction: "**{name}** ({faction})."
  ages-here-one: "Hier: **{name}**."
  ages-here-many: "Hier: **{name}**."
  ages-killed: Hat {whom} getötet und trägt die Narben davon.
  ages-wounded: "Noch verwundet: bei {percent} % seiner Kraft."
  ages-grown: Ist gewachsen und hat im Kampf <edge>.
  ages-stranded: Fern von seinem Element hat dieses Wesen <hindrance> und würde belohnen, wer es zurückbringt.
  ages-on-ledges: Zu finden auf den Simsen unter der Decke, wo Luft ist.
  ages-on-rim: Zu finden am Rand, weit weg von der Hitze.
  ages-folk-stray-name: Verirrte Seele
  ages-folk-stray-look: Jemand von oben, magerer als beim Abstieg.
  ages-folk-stray-wants: irgendwann wieder Tageslicht
  ages-folk-stray-special: Kennt das nächste Versteck und sitzt in der zweiten Runde darin.
  ages-folk-stray-attack: Stock
  ages-folk-shade-name: Schemen
  ages-folk-shade-look: Ein graues Abbild, am klarsten aus dem Augenwinkel.
  ages-folk-shade-wants: eine Sache zu Ende bringen
  ages-folk-shade-special: Nur Magie verletzt ihn, und er schlägt nur nach Spöttern.
  ages-folk-shade-attack: Kälte
  ages-treasure: "**{name}** ({value}), {where} versteckt. {Text}"
  ages-brought: Von {who} aus {place} hergebracht.
  ages-magic: magisch, {count} Ladungen
  ages-cursed: verflucht
  ages-drag-marks: "**Schleifspuren** zeigen, was hineingebracht wurde: {things}."
  ages-delve-dead: Hier war das Ende von {who}.
  ages-delve-living: Der Ort gehört jetzt {who}.
  ages-way-in: "**Zugang:** {text}"
  ages-days-one: einen Tag
  ages-days-many: "{count} Tage"
  ages-dig: Grabung von {feet} Fuß
  ages-heading: "{way} ({direction})"
  ages-slope: "{climb}, {side}"
  ages-passage-gulf: gefluteter Schlund
  ages-passage-vent: Lavaschlot
  ages-passage-stair: behauener Gang
  ages-passage-shaft: Schacht
  ages-passage-tunnel: Stollen
  ages-passage-chasm: Kluft
  ages-passage-river: Fluss
  ages-passage-rift: Spalte
  ages-table-features: Höhlenarten
  ages-table-waters: Flüsse, Klüfte und Seen
  ages-table-ancients: Große Urwesen
  ages-table-peoples: Völker
  ages-table-monsters: Streunende Ungeheuer
  ages-table-beasts: Bestien
  ages-table-landmarks: Wahrzeichen
  ages-table-numbers: Zahlen
  ages-force: Macht
  ages-hp: TP
  ages-rules: Regeln
  ages-cavern: Höhle
  ages-rule: Regel
  ages-number: Zahl
  ages-order: Folge
  ages-good: Gut.
  ages-revived: Wiedererwachtes Gefolge
  ages-no-rules: Keine.
  ages-own-habitat: Höhle ihres Lebensraums
  ages-else: "{first}, sonst {then}"
  ages-ground-water: Wasser
  ages-ground-flooded: geflutet
  ages-ground-magma: Magma
  ages-ground-bones: Knochen
  ages-ground-gold: Gold
  ages-ground-empty: leer
  ages-ground-treasure: Schatz
  ages-ground-magic: Magie
  ages-ground-doom: Unheil
  ages-ground-living: Lebendes
  ages-ground-surface: Oberfläche
  ages-ground-master: ihr Herr
  ages-ground-half-flooded: halb geflutet
  ages-guide: Folge dem Ablauf {procedure}, auf einer Seitenansicht von {wide} Daumen Breite und {deep} Daumen Tiefe.

  # ---- The kit's appendix ------------------------------------------------------------------------
  kit-table-entrances: Eingänge
  kit-table-locations: Naheliegende Orte
  kit-table-encounters: Naheliegende Begegnungen
  kit-table-trap: Fallen
  kit-table-objects: Naheliegende Gegenstände
  kit-table-treasure: Schätze
  kit-table-tool: Werkzeuge
  kit-table-cursed: Verfluchtes
  kit-table-clue: Hinweise
  kit-table-oddity: Seltsamkeiten
  kit-table-named: Benannte Einträge
  kit-table-readings: Was die Farben zeigen
  kit-table-omens: Was die Vorzeichen zeigen
  kit-in-particular: "{title}, im Einzelnen"
  kit-count-clubs: "{count} Kreuz"
  kit-count-diamonds: "{count} Karo"
  kit-count-spades: "{count} Pik"
  kit-roll-on: Würfle auf {table}.
  kit-only-once: Nur einmal; danach neu würfeln.
  kit-opens-onward: Hier beginnt eine eigene Region.
  kit-how-many: "Anzahl: {number}"
  kit-worth: "Wert: {value}"
  kit-trap-trigger: "*Auslöser:* {text}"
  kit-trap-effect: "*Wirkung:* {text}"
  kit-trap-bypass: "*Ausweg:* {text}"
  wants-one: "Motiv: {wants}"
  wants-many: "Motiv: {wants}"
  kit-unrolled-villain: "[Gegenspieler]"
  kit-unrolled-goal: "[Ziel]"
  kit-unrolled-site: "[dieser Ort]"
  kit-unrolled-lair: "[Unterschlupf]"
  kit-unrolled-earlier: "[früherer Raum]"
  kit-unrolled-count: einige
  procedure-crafter: Szenen aus drei Listen
  procedure-d12: Räume und Gänge
  procedure-cards: Ein Raum aus vier Karten
  procedure-nodes: Ein Gitter aus Knoten
  procedure-ages: Die elf Zeitalter
  procedure-rosters: Wandellisten benutzen
  procedure-questions: Fragen
  guide-lair: "Der letzte Raum, den du auswürfelst, ist der Unterschlupf. Dort wartet: **{villain}**."
  guide-lair-and-goal: "Der letzte Raum, den du auswürfelst, ist der Unterschlupf. Dort wartet: **{villain}**. Auch das Ziel ist dort: {goal}."
  guide-follow: Folge dem Ablauf {procedure}.
  guide-by-lists: Fülle jeden Raum vom Regionsbogen, nach dem Ablauf {procedure}.
  guide-by-cards: Gib für jeden Raum ein Blatt nach dem Ablauf {procedure}, aber übergehe Größe und Ausgänge.
  guide-by-rosters: Für die Wandellisten gilt der Ablauf {procedure}.
  guide-in-doubt: Im Zweifel siehe {procedure}.
  guide-until-complete: Spiele, bis Ende fällt.
  guide-size: Peile {rooms} an.
  guide-size-and-levels: Peile {rooms} auf {levels} Ebenen an.
  guide-rooms-one: "{count} Raum"
  guide-rooms-many: "{count} Räume"
  guide-span: "{low} bis {high}"
  guide-not-complete: Vor Szene {scene} gilt Ende als Erwartet.
  guide-by-roll: Würfle auf {table}
  guide-by-hearts: Wirf einen d{each}, addiere {each} je Herz (ohne Vorzeichen) und siehe {table}
  guide-line-first-room: "**Der erste Raum:** Würfle auf {table} statt für einen naheliegenden Ort."
  guide-line-wandering: "**Alle zwanzig Minuten oder nach Lärm:** Bei einer 1 auf einem d6 würfle auf {table}."
  guide-line-name: "**Ein Name:** Siehe {table}. Steht er dort nicht, ist er das, wonach er klingt."
  guide-line-locations: "**Erwarteter Ort:** Würfle auf {table}."
  guide-line-encounters: "**Erwartete Begegnung:** Würfle auf {table}."
  guide-line-objects: "**Erwarteter Gegenstand:** Würfle auf {table}."
  guide-line-trap: "**Falle:** Würfle auf {table}."
  guide-line-treasure: "**Schatz:** Würfle auf {table}."
  guide-line-tool: "**Werkzeug:** Würfle auf {table}."
  guide-line-cursed: "**Verflucht:** Würfle auf {table}."
  guide-line-clue: "**Hinweis:** Würfle auf {table}."
  guide-line-oddity: "**Seltsamkeit:** Würfle auf {table}."
  guide-line-room: "**Was ein Raum ist:** {how}."
  guide-line-room-with-hand: "**Ein erwarteter Raum mit einem Blatt:** {how}."
  guide-line-suits: "**Zwei oder mehr Kreuz, Karo oder Pik:** Siehe {table}. Ist es verbraucht, erfinde etwas Ähnliches."
  guide-line-omen: "**Ein Vorzeichen:** Siehe {table}, oder deute es selbst."
  guide-line-encounter: "**Eine Begegnung:** Würfle auf {table}."
  guide-line-loot: "**Suche nach Beute:** Bei 1 oder 2 auf einem d6 (1 bis 3 mit einer Begegnung) würfle auf {table}."
  guide-line-numeral: "**Eine römische Zahl ohne Namen:** Würfle auf {table}."
  guide-line-part-of-room: "**Ein Ergebnis von Orte, das kein ganzer Raum ist:** Würfle für den Raum auf {table}."
  guide-line-lair: "**Ein Unterschlupf:** Würfle auf {table}, wer dort haust."
  guide-line-hoard: "**Der Hort eines Unterschlupfs oder ein Geheimnis ohne Text:** Würfle auf {table}."
  guide-line-bare-trap: "**Eine Falle ohne Text:** Würfle auf {table}."

  # ---- Play --------------------------------------------------------------------------------------
  journal-in-room: "Raum {room}: {text}"
  journal-stays: "Bleibt auf der Liste: {name}."
  journal-killed: Getötet.
  journal-taken: Genommen.
