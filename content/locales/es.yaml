# Spanish. Written by a language model, and not checked by a native speaker. en.yaml says what each rule is.
# An author's noun has a gender that nothing here can know, so no phrase gives it an article or an adjective.
grammar:
  numbers: ["0", "1", dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce]
  thousands: "."
  unit: '\s*(?:[%/×*+d-]\d|%|0|(?:m[opce]|PG|DG|PX|pies|kg|m)\b)'
  units: {'\b(?:ft|feet|foot)\b\.?': pies}
  card-words: {'(?<=\d) a (?=\d)': " to ", '\bcasillas?\b': squares, '\bsalidas?\b': exits, '\bde 6\b': in 6}
  # "y" is "e" before an i, and "o" is "u" before an o.
  in-lists: {' y (?=\**[Hh]?[IiÍí](?![aeo]))': " e ", ' o (?=\**[Hh]?[OoÓó])': " u "}
  lower-case-nouns: true
  article: '(?i)(?:el|la|los|las|una?|unos|unas)\s'
  starts-indefinite: '^Una? '
  title-article: '(?:El|La|Los|Las|Una?|Unos|Unas) '
  before-room-number: '(?i)(?:\(|\b(?:sala|zona|nodo|caverna)s? )(?:<@[^<>]+>(?:,| y| o| a)+ )*$'
  plural: "{name}es"
  plural-each-word: true
  plural-endings:
    '(?i)([aeiouáéó])$': '\1s'
    'z$': ces
    'ón$': ones
    'án$': anes
    'ín$': ines
    'é([ns])$': 'e\1es'
    '(?i)(\w{2}[aeiou]s|x)(?<!gris)(?<!dios)$': '\1'
  dropped-in-plural: '^[Uu]na? '
  small-in-titles: [el, la, los, las, un, una, de, del, a, al, en, "y", e, o, con, sin, por, para]
  after-head-noun: ' (?:de|del|con|sin|en) |[,(]'
  plural-ending: '(?i)[aeo]s(?<!dios)(?<!caos)$'
  one-person: '(?i)(?:una?|el|la|don|doña|sra?|dra?|fray|sor|padre|madre|capitán)\b\.? '
  ignored-in-names: [el, la, los, las, un, una, the, a, an]
  several: '(?i)(?:dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|once|doce)\b'
  participle: '(?:\w+[ai]d[oa]s?|ocult[oa]s?|envuelt[oa]s?)\b'
  names-a-trap: '(?i)\b(?:trampas?|traps?)\b'
  bold-predicate: '\*\*'
  marks:
    water: 'inundad[oa]s?|anegad[oa]s?|sumergid[oa]s?'
    pool: 'estanques?|charcas?|fuentes?|cisternas?|aljibe'
    stream: 'arroyo|río|canal'
    rubble: 'escombros|cascotes|derrumb\w+'
    pillars: 'pilar|pilares|columnas?|columnata'
    statue: 'estatuas?|ídolo'
    altar: 'altar|altares|capilla'
    well: 'pozo'
    chasm: 'sima|abismo'
    dais: 'estrado|tarima'
    throne: 'trono'
    tomb: 'sarcófagos?|ataúd|ataúdes|tumbas?|cripta'
    table: 'mesas?|comedor'
    desk: 'escritorios?|despacho'
    bed: 'camas?|alcoba'
    bunks: 'literas?|catres?'
    shelves: 'estantes?|estanterías?|biblioteca'
    crates: 'cajas|almacén'
    barrels: 'barril|barriles|tonel|toneles|bodega'
    hearth: 'chimenea|cocina'
    cage: 'jaulas?'
    machinery: 'máquinas?|maquinaria|motor|motores'
    fungi: 'hongos?|setas?'
    bones: 'huesos'
    webs: 'telarañas'
    piano: 'piano'
    cauldron: 'calderos?'
    anvil: 'yunque|fragua'
    chest: 'cofres?'

words:
  # ---- The book ----------------------------------------------------------------------------------
  quotes: «»“”
  untitled: Una aventura
  by: por {author}
  page: pág.
  rooms-one: Un lugar descrito
  rooms-many: "{count} lugares descritos"
  tagline: Un lugar de aventura listo para jugar
  players-edition: Para los jugadores
  cover-art: Ilustración de cubierta
  illustration: Ilustración
  callout-note: Nota
  callout-tip: Consejo
  callout-important: Importante
  callout-warning: Advertencia
  callout-caution: Precaución
  notes: Notas
  graph-paper: Papel cuadriculado
  contents: Índice
  rooms: Salas
  reading: Cómo leer las salas
  reading-first-look: Cada entrada empieza por lo que se nota al entrar; léelo en voz alta o dilo con tus palabras. Lo que va en negrita merece un examen, y las líneas siguientes dicen qué se descubre. Esas líneas son solo para ti.
  reading-hands: Las cartas junto a un nombre son la mano de la que salió la sala.
  reading-prompts: Dos palabras en cursiva pequeña son del oráculo, por si quieres interpretarlas a tu manera.
  kind-creature: Criatura
  kind-trap: Trampa
  kind-treasure: Tesoro
  kind-clue: Pista
  kind-secret: Secreto
  kind-key: Llave
  kind-goal: Objetivo
  kind-omen: Presagio
  situation: La situación
  hook: Por qué viene el grupo
  was: Lo que fue
  wrong: Lo que salió mal
  now: Quién está aquí ahora
  failure: Si el grupo fracasa
  villain: Antagonista
  goal: Objetivo
  factions: Facciones
  wants: Motivación
  offers: Oferta
  holds: Territorio
  view-of: Sobre {name}
  overview: El lugar de un vistazo
  throughout: En todas partes
  route: El recorrido
  bounds: Otros caminos
  routine: El día a día
  rule-of-the-place: La regla del lugar
  people: Gente del lugar
  elsewhere: en otra parte
  countdown: Cuenta atrás
  endings: Cómo puede acabar
  led-by: Líder
  next-move: Próximo paso
  affects: Afecta a
  rumours: Rumores
  rumour-true: Cierto
  rumour-false: Falso
  history: Historia
  age: Edad {number}
  future: Si nadie interviene
  future-note: Las salas muestran el mundo al final de la edad {number}. Así seguirá la crónica, si el grupo no la cambia.
  map: Mapa
  key: Las salas
  level: Nivel {number}
  passages: En los pasillos
  journal: Diario
  paths: En los senderos
  path-by: sendero junto a {rooms}
  path-heading: Sendero junto a {rooms}
  passage-by: pasillo junto a {rooms}
  passage-heading: Pasillo junto a {rooms}
  passage: Pasillo
  continued: "{room}, continuación"
  foot-room: "{region} · {first}"
  foot-rooms: "{region} · {first}–{last}"
  wanderer: Errante
  ornament: Un pequeño dibujo de un lugar así
  exits: Salidas
  north: "N"
  north-east: NE
  east: E
  south-east: SE
  south: S
  south-west: SO
  west: O
  north-west: "NO"
  up: Arriba
  down: Abajo
  open: abertura
  arch: arco
  door: puerta
  double-door: puerta doble
  portcullis: rastrillo
  curtain: cortina
  crawl: gatera
  stairs: escalera
  ladder: escala
  trapdoor: trampilla
  shaft: pozo
  way-up: "{way} hacia arriba"
  way-down: "{way} hacia abajo"
  way-locked: "{way} (con llave)"
  way-secret: "{way} (acceso secreto)"
  room-secret: "{room} (secreto)"
  room-locked: "{room} (con llave)"
  outside: el exterior
  leads-room: " hacia\u00a0{rooms}"
  leads-passage: ", luego un pasillo hacia\u00a0{rooms}"
  leads-onward: ", y luego hacia\u00a0{rooms}"
  leads-dead-end: " a un tramo sin salida"
  leads-outside: " al exterior"
  leads-blocked: ", paso bloqueado"
  leads-unexplored: ", sin explorar"
  key-in: "Llave: {name}, en {room}."
  key-is: "Llave: {name}."
  note-again: Igual.
  tracker: Seguimiento
  tracker-room: Sala
  tracker-dangers: Criaturas y trampas
  tracker-finds: Tesoros y hallazgos
  tracker-total: Tesoro total
  tracker-turns: Turnos
  bestiary: Bestiario
  met-in: Aparece en
  region-sheet: Hoja de región
  region: Región
  locations: Lugares
  encounters: Encuentros
  objects: Objetos
  progress-points: Puntos de progreso
  sheet-kinds: "**Esperado:** lo más probable. **Nada:** nada en absoluto. **Especial:** tira en la tabla especial. **Azar:** pregunta al oráculo. **Fin:** la región acaba aquí. **(U):** único; táchalo cuando aparezca."
  tables: Tablas
  handouts: Ayudas de juego
  handouts-note: Recórtalas y entrega cada una cuando la encuentren.
  roster-how: Usa el primer paso sin marcar de la fila y márcalo.
  roster-how-killed: Cuando una fila muera, marca su casilla y usa lo que la sigue.
  roster-how-taken: Cuando se tome una cosa, marca su casilla y usa lo que la sigue.
  roster-how-circle: Si las filas te hacen dar vueltas en círculo, no hay nada.
  roster-villains-lair: Guarida del antagonista
  roster-how-briefly: Toma el primer paso libre de la fila y márcalo; el último se repite. «Al principio» borra la fila.
  roster-ticked: Los pasos marcados ya se han usado.
  roster-restart: "Al principio: borra las marcas de esta fila"
  roster-restart-briefly: Al principio
  roster-go-to: Ve a la fila {row}
  roster-repeats: Este paso se repite.
  roster-set: "Fijo:"
  roster-wandering: "Errante:"
  roster-killed: "Muerto:"
  roster-taken: "Tomado:"
  roster-then: ve a la fila {row}
  roster-nothing: nada
  roster-either: "{wandering} si es errante, {set} si es fijo"
  tag-empty: Vacío
  tag-clue: Pista
  tag-trap: Trampa
  tag-secret: Secreto
  tag-treasure: Tesoro
  tag-tool: Herramienta
  tag-cursed: Maldito

  # ---- The HTML file's tools ---------------------------------------------------------------------
  screen-tools: Herramientas
  screen-contents: Índice
  screen-close: Cerrar
  screen-dark: Oscuro
  screen-dice: Dados
  screen-roll: Tirar
  screen-roll-dice: Tirar {dice}
  screen-pick: Elegir al azar
  screen-again: Otra vez
  screen-no-row: Ninguna fila tiene ese número.
  screen-not-dice: Escribe dados como 2d6, d%, 3d6+2 o 4d6kh3.
  screen-other-tables: Otras tablas
  screen-chance: "{times} de {sides}"
  screen-happens: Sí.
  screen-does-not-happen: No.
  screen-points: puntos de progreso
  screen-past-the-end: Más allá del final, así que Esperado.
  screen-map: Mapa
  screen-sheet: Qué mapa
  screen-legend: Leyenda
  screen-zoom-in: Acercar
  screen-zoom-out: Alejar
  screen-whole-map: Todo el mapa
  screen-find-party: Buscar al grupo
  screen-party-here: El grupo está aquí
  screen-visited: Visitado
  screen-beaten: Vencido
  screen-sprung: Activada
  screen-found: Encontrado
  screen-taken: Tomado
  screen-note: Nota
  screen-notes: Notas
  screen-kept-here: Las marcas y las notas se guardan en este navegador, no en el archivo.
  screen-not-kept: Este navegador no guarda marcas ni notas. Se perderán al cerrar la página.
  screen-clear: Borrar marcas y notas
  screen-clear-sure: ¿Borrar todas las marcas y notas de esta aventura?
  screen-cleared: Se han borrado las marcas y las notas.
  screen-undo: Deshacer
  screen-search: Buscar
  screen-nothing-found: Nada contiene esas palabras.
  screen-more-found: Y {count} más. Añade una palabra para afinar.
  screen-hand-out: "Entregar: {title}"
  screen-send: Enviar
  screen-copy: Copiar el texto
  screen-copied: Copiado
  screen-save: Guardar como página

  # ---- The paper kit -----------------------------------------------------------------------------
  kit-tagline: Un cuaderno para jugar con lápiz y papel
  kit-blurb: Reglas, tablas y papel para dibujar. El mapa aún no se ha tirado, así que nadie sabe qué hay tras la primera puerta.
  kit-art: Dados y naipes sobre papel cuadriculado.
  kit-using: Cómo usar el cuaderno
  kit-using-tables: Un nombre en cursiva con número de página es una tabla o un procedimiento. Si va entre corchetes, tira en ella y lee el resultado en su lugar. Si una fila ya se usó o no encaja, toma la siguiente.
  kit-using-dice: Una probabilidad de 2 de 6 es un 1 o un 2 en un d6. Para un d100, tira un d10 para las decenas y otro para las unidades; 00 es 100, y un d1000 añade otro más. Para un d3, divide un d6 entre dos y redondea hacia arriba; para un d2, impar es 1 y par es 2.
  kit-using-game: Los combates y los riesgos los resuelve tu propio juego.
  kit-blank-sheet: Una hoja de región en blanco
  kit-rosters: Registros
  kit-start: Empieza aquí
  kit-finds: Lo que encuentras
  kit-nodes: Cuadrícula de nodos
  kit-section: Vista lateral
  kit-surface: Superficie
  kit-top-third: Tercio superior
  kit-thumb: Una casilla es un pulgar
  kit-journal: Diario
  kit-journal-step: N.º
  kit-journal-rolls: Tiradas
  kit-journal-notes: Lo que pasó
  sheet-credit: "Hecho con delvepress. Procedimiento: {source}. Sin relación con su autor."
  sheet-how: En cada escena, tira un d6 en cada lista, suma sus puntos de progreso y baja otras tantas líneas, saltando lo tachado. Luego anota 1 punto. Más allá del final, el resultado es Esperado y la lista pierde 4 puntos.

  # ---- Credits and playing cards -----------------------------------------------------------------
  credits: Créditos
  abridged: Abreviado por falta de espacio.
  cut-marks: Marcas de corte
  card-room: Sala
  card-creature: Criatura
  card-treasure: Tesoro
  card-referee: Para quien dirige
  card-found-in: Se halla en
  sheets-tagline: Lugares que se tiran al explorarlos
  sheets-blurb: "Cada región son tres listas: lugares, encuentros y objetos. Tira en ellas escena a escena, y nadie sabrá qué viene después, ni siquiera quien dirige."
  sheets-one: Una hoja de región
  sheets-many: "{count} hojas de región"
  licence: Licencia
  made-with: Hecho con delvepress.
  made-with-seed: Hecho con delvepress, a partir de la semilla {seed}.
  procedures: "Sigue estos procedimientos:"
  not-affiliated: Las mecánicas son suyas, pero no las palabras. delvepress no está vinculado a estos autores ni cuenta con su respaldo.
  credit-crafter: "*The Location Crafter*, de Tana Pigeon (Word Mill, 2014)"
  credit-d12: el generador de mazmorras con d12 del blog Tabletop Diversions (2012)
  credit-cards: un método con naipes publicado por un aficionado
  credit-nodes: las entradas People, Places and Things para *Sophia's Children*
  credit-ages: un juego aficionado de dejar caer dados, en la línea de *How to Host a Dungeon*, de Tony Dowler
  rank-A: A
  rank-J: J
  rank-N: C
  rank-Q: Q
  rank-K: K
  arcana-0: Loco
  arcana-1: Mago
  arcana-2: Papisa
  arcana-3: Emperatriz
  arcana-4: Emperador
  arcana-5: Papa
  arcana-6: Enamorados
  arcana-7: Carro
  arcana-8: Fuerza
  arcana-9: Ermitaño
  arcana-10: Rueda
  arcana-11: Justicia
  arcana-12: Colgado
  arcana-13: Muerte
  arcana-14: Templanza
  arcana-15: Diablo
  arcana-16: Torre
  arcana-17: Estrella
  arcana-18: Luna
  arcana-19: Sol
  arcana-20: Juicio
  arcana-21: Mundo

  # ---- Maps --------------------------------------------------------------------------------------
  map-door: Puerta
  map-double-door: Puerta doble
  map-locked: Con llave
  map-barred: Atrancada
  map-secret: Secreto
  map-arch: Arco
  map-portcullis: Rastrillo
  map-curtain: Cortina
  map-crawl: Gatera
  map-stairs: Escalera (estrecha abajo)
  map-ladder: Escala
  map-trapdoor: Trampilla
  map-shaft: Pozo
  map-entrance: Entrada
  map-blocked: Bloqueado
  map-unexplored: Sin explorar
  map-trap: Trampa
  map-slope: Pendiente (apunta abajo)
  map-downhill: bajada
  map-culvert: Alcantarilla
  map-gutter: Cauce seco
  map-sluice: Compuerta
  map-grate: Reja
  map-fall: Cascada
  map-weighbridge: Báscula
  map-water-from: viene de {place}
  map-water-to: fluye a {place}
  map-conduit: Conducto
  map-conduit-end: Boca de conducto
  map-conduit-to: "{name} a {place}"
  map-set: Encuentro fijo
  map-lair: Ocupado
  map-altar: Altar
  map-barrels: Barriles
  map-bed: Cama
  map-benches: Bancos
  map-bones: Huesos
  map-bunks: Literas
  map-cage: Jaula
  map-chairs: Sillas
  map-chasm: Sima
  map-circle: Círculo ritual
  map-console: Consola
  map-crates: Cajas
  map-crystals: Cristales
  map-dais: Estrado
  map-desk: Escritorio
  map-fire: Fuego
  map-fungi: Hongos
  map-gallery: Galería
  map-hearth: Hogar
  map-machinery: Maquinaria
  map-piano: Piano
  map-pillars: Columnas
  map-pit: Foso
  map-plants: Plantas
  map-pool: Estanque
  map-rails: Raíles
  map-turntable: Placa giratoria
  map-rubble: Escombros
  map-rug: Alfombra
  map-shelves: Estantes
  map-stalagmites: Estalagmitas
  map-statue: Estatua
  map-steps: Peldaños
  map-stream: Arroyo
  map-table: Mesa
  map-throne: Trono
  map-tomb: Tumba
  map-tub: Tina
  map-water: Agua
  map-webs: Telarañas
  map-well: Pozo de agua
  map-great-bed: Cama con dosel
  map-wardrobe: Ropero
  map-chest: Cofre
  map-sofa: Sofá
  map-armchairs: Sillones
  map-long-table: Mesa larga
  map-round-tables: Mesas
  map-counter: Mostrador
  map-stove: Fogón
  map-sink: Fregadero
  map-cauldron: Caldero
  map-privy: Letrina
  map-billiards: Billar
  map-workbench: Banco de trabajo
  map-anvil: Yunque
  map-sacks: Sacos
  map-racks: Armero
  map-hay: Heno
  map-stalls: Cuadra
  map-cart: Carreta
  map-winch: Torno
  map-millstone: Muela
  map-telescope: Telescopio
  map-globe: Globo
  map-lamp: Lámpara
  map-pews: Banco de iglesia
  map-lectern: Atril
  map-bell: Campana
  map-braziers: Brasero
  map-urns: Urnas
  map-niches: Nicho
  map-cannon: Cañón
  map-hammocks: Hamaca
  map-capstan: Cabrestante
  map-helm: Timón
  map-rope: Cuerda
  map-hatch: Escotilla
  map-pods: Cápsula
  map-lockers: Taquillas
  map-seats: Asientos de vuelo
  map-reactor: Reactor
  map-tanks: Depósitos
  map-shuttle: Lanzadera
  map-couch: Camilla
  map-gate: Portón
  map-planters: Jardinera
  map-stacks: Librerías
  map-desks: Pupitres
  map-cots: Catres
  map-cells: Celda con rejas
  map-trough: Abrevadero
  map-slab: Losa
  map-posts: Poste
  map-rocks: Peñasco
  map-boat: Barca
  map-wheel: Rueda
  map-vat: Tina
  map-heap: Montón
  map-tent: Tienda
  map-fountain: Fuente
  map-nest: Nido
  map-mirror: Espejo
  map-pipes: Tuberías
  map-bridge: Puente
  map-channel: Canal
  map-mast: Mástil
  map-alt-cover-room: Un dormitorio de noche, con una cama de latón y un baúl
  map-alt-cover-outside: El lugar, visto desde fuera.
  map-no-players-map: No hay mapa de este lugar para los jugadores.
  imported-door: puerta
  imported-steel-door: puerta de acero
  floor-ground: Planta baja
  floor-upper: Planta {number}
  floor-deck: Cubierta {number}
  map-north: "N"
  map-scale: 1 casilla = {size}
  map-level: Nivel {number}
  map-sheet: Hoja {letter}
  map-overview: Vista general
  map-to: hacia {place}
  map-up-to: sube hacia {place}
  map-down-to: baja hacia {place}
  map-on-sheet: "{place} en {letter}"
  map-near: pasillo junto a {place}
  map-junction: un cruce
  map-way-in: entrada
  map-way-out: salida
  map-way-up: subida
  map-way-down: bajada
  map-way-on: sigue
  map-alt: "Mapa: {title}."
  map-alt-rooms: "Mapa: {title}. Muestra: {rooms}. Las salidas figuran en cada sala."
  map-alt-many: "Mapa: {title}, con {count} lugares numerados. Las salidas figuran en cada sala."
  map-alt-overview: "Mapa: {title}. Muestra cómo encajan las hojas de la A a la {letter}."
  map-alt-cover: Una vista en corte del lugar, tallado en un bloque de roca.
  map-section-water: Agua
  map-section-magma: Magma
  map-section-bones: Huesos de titán
  map-section-gold: Oro
  map-section-dig: Excavable
  map-section-cult-house: Casa del culto
  map-section-new: Recién abierto
  map-section-scale: 100 pies
  map-section-ancient: Primigenio
  map-section-follower: Seguidores
  map-section-beast: Bestia
  map-section-people: Pueblo
  map-section-monster: Monstruo
  map-section-cult: Culto
  map-section-heroes: Héroes
  map-section-treasure: Tesoro
  map-section-magic: Magia
  map-section-doom: Fatalidad
  map-section-battle: Batalla
  map-section-grave: Muerte
  map-section-legend: Leyenda
  map-section-alt: Un corte de {count} cavernas y de los pasadizos que las unen
  map-section-alt-age: El mundo al final de la edad {number}
  map-alt-blank-grid: Una cuadrícula de nodos en blanco, de {columns} por {rows}.
  map-cover: Cubierta

  # ---- Streets and open country ------------------------------------------------------------------
  road: camino
  street: calle
  lane: callejón
  path: senda
  trail: vereda
  steps: peldaños
  climb: subida empinada
  boardwalk: pasarela
  gate: portón
  bridge: puente
  ford: vado
  ferry: cruce en barca
  way-hidden: "{way} (acceso oculto)"
  way-barred: "{way} (acceso cerrado)"
  word-hidden: oculto
  word-barred: cerrado
  way-takes: "{to} ({travel})"
  travel-minutes: "{count}\u00a0min"
  travel-hours: "{count}\u00a0h"
  travel-feet: "{count} pies"
  travel-yards: "{count} yardas"
  travel-metres: "{count} m"
  travel-km: "{count} km"
  travel-miles-one: "{count} milla"
  travel-miles-many: "{count} millas"
  map-secret-letter: S
  map-outdoor-road: Camino
  map-outdoor-street: Calle
  map-outdoor-lane: Callejón
  map-outdoor-path: Senda
  map-outdoor-trail: Vereda
  map-outdoor-steps: Peldaños
  map-outdoor-climb: Subida empinada
  map-outdoor-boardwalk: Pasarela
  map-outdoor-gate: Portón
  map-outdoor-bridge: Puente
  map-outdoor-ford: Vado
  map-outdoor-ferry: Cruce en barca
  map-outdoor-keyed-way: Vía de paso
  map-outdoor-back-lane: Sin salida
  map-outdoor-set: Encuentro fijo
  map-outdoor-lair: Ocupado
  map-outdoor-hidden: Paso oculto
  map-outdoor-barred: Cerrado
  map-outdoor-fence: Cerca o muro
  map-outdoor-blocked: Bloqueado
  map-outdoor-cliff: Riscos
  map-outdoor-thicket: Espinos
  map-outdoor-tunnel: Túnel
  map-outdoor-snares: Lazos
  map-outdoor-water: Agua
  map-outdoor-wood: Bosque
  map-outdoor-pines: Pinos
  map-outdoor-dead-wood: Árboles muertos
  map-outdoor-hill: Colinas
  map-outdoor-mountain: Montañas
  map-outdoor-marsh: Pantano
  map-outdoor-dune: Dunas
  map-outdoor-rocks: Rocas
  map-outdoor-craters: Cráteres
  map-outdoor-crystals: Cristales
  map-outdoor-field: Campos
  map-outdoor-graves: Tumbas
  map-outdoor-hex: 1 hexágono = {size}
  map-outdoor-alt-cover: Una vista del lugar desde lo alto, hasta el horizonte.

  # ---- Exports -----------------------------------------------------------------------------------
  export-room: sala {room}
  export-in-room: "{name}, en {room}"
  export-wandering: Encuentros errantes
  export-passages: Pasillos
  export-creatures: Criaturas
  export-hook: Gancho
  export-failure: Si fracasan
  export-who: Quién
  export-true: "{rumour} *(cierto)*"
  export-false: "{rumour} *(falso)*"
  export-roll: Tirada
  export-result: Resultado
  export-row: "**Fila {row}**"
  export-row-spent: "**Fila {row}** *(agotada)*"
  export-row-either: "{set} (fila {row} si es errante)"
  export-step-used: "{step} *(usado)*"
  export-step-wandering: Errante
  export-killed: "**Si muere:** {then}"
  export-taken: "**Si se toma:** {then}"
  export-restart: "*Vuelve a empezar esta fila.*"
  export-go-to: "*Ve a la fila {row}.*"
  export-crawl: gatera
  export-outside: el exterior
  export-leads-room: "{way}, hacia {rooms}."
  export-leads-onward: "{way}, y luego hacia {rooms}."
  export-leads-passage: "{way}, por un pasillo hacia {rooms}."
  export-leads-outside: "{way}, al exterior."
  export-leads-dead-end: "{way}, a un tramo sin salida."
  export-leads-blocked: "{way}, paso bloqueado."
  export-leads-unexplored: "{way}, sin explorar."
  export-macro: Importar {title}
  export-macro-done: "Listo: {title}."
  export-macro-kept: "Ya se importó: {title}. Lo que había se queda como estaba."
  export-level: "{region}, nivel {level}"
  export-players-map: Mapa de los jugadores
  export-folder-room: Salas
  export-folder-table: Tablas
  export-folder-handout: Ayudas de juego
  export-folder-map: Mapas
  export-folder-image: Imágenes
  export-device-name: "{name} nota"
  export-secrets: Las columnas y las filas se cuentan desde 1, arriba a la izquierda. Cada puerta secreta es un muro corto aparte.
  export-secret-door: "- Puerta secreta ({rooms}): {squares}"
  export-secret-way: "- Acceso secreto, sin dibujar: {way} ({room}), {square}"
  export-across: "{one} hacia {other}"
  export-square: columna {column}, fila {row}
  export-corridor: un pasillo

  # ---- Exits and the stored adventure ------------------------------------------------------------
  list-and: "{most} y {last}"
  list-or: "{most} o {last}"
  money: "{amount} mo"
  word-locked: llave
  word-secret: secreta
  word-up: arriba
  word-down: abajo
  word-north: norte
  word-north-east: noreste
  word-east: este
  word-south-east: sureste
  word-south: sur
  word-south-west: suroeste
  word-west: oeste
  word-north-west: noroeste

  # ---- Rooms: what is in them --------------------------------------------------------------------
  room-doing-one: "{who}, {doing}"
  room-doing-many: "{who}, {doing}"
  room-here-one: "Aquí: {who}"
  room-here-many: "Aquí: {who}"
  room-several: "**{name}** ({count})"
  room-the-creature: "**{noun}**"
  room-of-faction: "{who}, facción: {faction}"
  room-wants-one: "Motivación: {wants}"
  room-wants-many: "Motivación: {wants}"
  room-they-want: "Motivación: {wants}"
  room-hidden: fuera de la vista {place}
  room-unnamed: Zona {label}
  room-qualified: "{name} ({qualifier})"
  room-numbered: "{name} {number}"
  strangers-alone: quien ocupa ahora el lugar
  strangers-arrival: "Luego llegó lo que nadie ha echado desde entonces: {one}."
  strangers-chief-beast: "{one} (líder de la manada)"
  strangers-chief-person: "{one} (líder)"
  strangers-follower-beast: cría de {one}
  strangers-follower-person: siervo
  strangers-of-beast: camada de {one}
  strangers-of-person: siervos de {one}
  strangers-servants-want: recobrar la libertad
  room-further-in: un lugar más adentro
  found-in-sight: a plena vista
  found-spare: una copia, que cualquier registro descubre
  found-surface: a plena vista ({prop})
  found-shelving: a plena vista ({prop})
  found-container: en {prop}
  found-post: a plena vista ({prop})
  found-carried: en manos ajenas ({who})
  found-bearer-one: "{who}"
  found-bearer-many: "{who}"
  way-front-steps: escalones
  way-hoist: montacargas
  way-cart-gate: portón de carros
  way-side-ladder: escala del costado
  way-airlock: esclusa
  way-airlock-stairs: escalera de la esclusa
  way-crawlway: trampilla y gatera
  way-ramp: rampa
  way-over-sill: "{way} con umbral alto"
  way-leaky-open: abertura
  way-leaky-arch: arco
  way-leaky-curtain: cortina
  way-leaky-portcullis: rastrillo
  way-leaky-crawl: gatera
  room-hidden-way: "**Camino oculto:** {how}"
  room-secret-door: "**Puerta secreta:** {how}"
  room-goes-with: "**Va con:** {place}; véase {room}."
  room-roll-place: Tira {die} en {roster} al entrar por primera vez.
  room-roll-set: "**Encuentro fijo:** tira {die} en {roster}."
  trap-sign: "{sign}"
  trap-workings: "*Señal:* {tell} *Activación:* {trigger} *Efecto:* {effect} *Cómo evitarla:* {bypass}"

  # ---- The story: situation, clues, locks and factions -------------------------------------------
  site-unnamed: "{theme}"
  lair-unnamed: lo más hondo de este lugar
  role-villain: antagonista
  band-alarm: "**Si se da la alarma:** {plan}"
  band-alarm-far: "**Si se da la alarma:** {plan} Añade lo que tarden en el camino."
  rumour-of-person: "{Who} ({role}) se encuentra aquí: {region}, {room}."
  rumour-of-thing: "Esto se puede conseguir: {thing}. El sitio: {region}, {room}."
  rumour-of-room: "Quienes van allí se vuelven antes de llegar: {region}, {room}."
  goal-sought: Esto es lo que el grupo vino a buscar.
  villain-falls-back: "**En apuros,** <villain> se retira aquí: <lair>."
  route-main: "Salida: {start}. Se pasa por: {rooms}. Llegada: {end}."
  route-round: "Un rodeo evita la guardia ({watch}). Pasa por: {rooms}."
  route-round-secretly: "Un rodeo secreto evita la guardia ({watch}). Pasa por: {rooms}."
  route-back-way: "También se entra por aquí: {rooms}."
  zone-further: Más adentro
  zone-last: El fondo
  clue-lair: "{clue} La pista lleva aquí: <lair>."
  clue-goal: "{clue} También revela dónde está el objetivo (<goal>): {room}."
  clue-reads: "{clue} Dice: *{words}*"
  lock-way: paso
  key-opens-into: "Abre el acceso ({door}) a este lugar: {room}."
  key-opens-at: "Abre la cerradura ({door}) de este lugar: {room}."
  key-opens-lair: "Abre el acceso a este lugar: <lair>."
  wandering-title: Encuentros errantes
  wandering-note: Hay una probabilidad de 1 de 6 cada veinte minutos, y tras cualquier ruido fuerte.
  wandering-with: "{encounter} Facción: {faction}."
  ages-wandering-title: En los túneles
  ages-no-villain: algo de allá abajo
  ages-fell-both: ambos
  ages-fell-all: todos
  ages-rivals-die: morirá en {place}
  ages-rivals-live: volverá con vida
  ages-power-turned: "{town}, todo en manos del culto"
  ages-power-served: un gran primigenio, al que sirven {heads}
  ages-power-alone: un gran primigenio, a solas
  ages-power-cult: "{heads}, la mitad en {town}"
  ages-power-beast: una bestia solitaria de la segunda edad
  ages-power-wanderer: un errante solitario

  # ---- Games -------------------------------------------------------------------------------------
  game-feet: "{feet} pies"
  stat-HD: DG
  stat-HP: PG
  stat-AC: CA
  stat-Attack: Ataque
  stat-Move: Movimiento
  stat-Morale: Moral
  game-or: " o "
  game-attacks: "{count} ataques: {attacks}"
  game-ranked: ({rank}) {stats}
  game-xp: "{amount} PX"
  game-party-one: un personaje
  game-party-many: "{count} personajes"
  game-party-of-level-one: un personaje de nivel {level}
  game-party-of-level-many: "{count} personajes de nivel {level}"
  game-for-party: "{game}, para {party}"
  game-credit-srd: Esta obra incluye material del System Reference Document 5.2 («SRD 5.2») de Wizards of the Coast LLC, disponible en https://www.dndbeyond.com/srd. El SRD 5.2 tiene la licencia Creative Commons Atribución 4.0 Internacional, disponible en https://creativecommons.org/licenses/by/4.0/legalcode. Sus cifras se han abreviado, y algunas se han adaptado.
  tracker-experience: Experiencia
  tracker-overwhelming: demasiado fuerte
  game-power-breath: "{name}, dos veces por combate: <harm deadly> a todos a su paso; {save} lo reduce a la mitad."
  game-power-harm: "{name}: <harm serious>; {save} lo reduce a la mitad."
  game-power-condition: "{name}: {save} o queda {condition} durante un minuto."
  game-rank-greater: élite
  game-rank-lesser: débil
  game-overwhelming-1: "**Demasiado fuerte para combatir.** *Aviso:* en cada entrada yace el equipo roto de un grupo mejor. *Cómo evitarlo:* nada de aquí persigue más allá de la sala, ni detiene a quien va pegado al muro con las armas envainadas."
  game-overwhelming-2: "**Demasiado fuerte para combatir.** *Aviso:* las alimañas huyen de esta sala, y alguien ha grabado VOLVED junto a cada entrada. *Cómo evitarlo:* un ruido fuerte en otra parte vacía la sala durante diez minutos."
  game-overwhelming-3: "**Demasiado fuerte para combatir.** *Aviso:* fuera, el suelo está rayado por cosas arrastradas adentro, y ninguna ha salido. *Cómo evitarlo:* un regalo, o la promesa de lo que aquí se desea, compra un paso. Una promesa rota no se olvida."

  # ---- Rosters and tables ------------------------------------------------------------------------
  roster-title-people: Gente
  roster-title-places: Lugares
  roster-title-things: Cosas
  roster-level: nivel {level}
  roster-how-people: "Errante ({chance}): tira {die}. Encuentro fijo (★): tira {set}."
  roster-how-places: Tira {die} al entrar por primera vez en un lugar en blanco. Se queda como salga.
  roster-how-spare-places: Ninguna de estas salas está en el mapa. Tira {die} solo si quieres añadir una.
  roster-how-more-places: Las salas se tiraron en esta tabla y se ajustaron al mapa, así que solo hace falta para añadir otra. Tira {die}.
  roster-how-things: Tira {die} cuando se registre una sala.
  roster-on-moves: "{times} de {sides} en cada movimiento, y tras cualquier ruido"
  roster-on-noise: tras cualquier ruido
  roster-goes-with: "{note} Va con el paso {step} de la fila {row}."
  dice-again: Tira otra vez
  dice-gaps: Repite la tirada si el número no tiene fila.
  dice-d66: Para un d66, tira un d6 para las decenas y otro para las unidades.
  dice-as-digits: Para un {name}, tira {dice} y léelos en orden como las cifras de un número.
  dice-fate: "Para un dF, tira un d6: 1–2 es −1, 3–4 es 0 y 5–6 es +1."
  dice-digits: Para un d{faces}, tira un d10 por cada cifra.
  dice-stand-in-divide: Para un d{faces}, tira un d{die}, divide entre {divisor} y redondea hacia arriba.
  dice-stand-in-reroll: Para un d{faces}, tira un d{die} y repite si pasa de {faces}.
  dice-stand-in-divide-reroll: Para un d{faces}, tira un d{die}, divide entre {divisor}, redondea hacia arriba y repite si pasa de {faces}.

  # ---- The systems: crafter, d12, cards and nodes ------------------------------------------------
  keyword-Expected: Esperado
  keyword-None: Nada
  keyword-Random: Azar
  keyword-Special: Especial
  keyword-Complete: Fin
  keyword-Trap: Trampa
  keyword-Treasure: Tesoro
  keyword-Tool: Herramienta
  keyword-Cursed: Objeto maldito
  keyword-Clue: Pista
  keyword-Oddity: Rareza
  keyword-Empty: Vacío
  keyword-Secret: Secreto
  sheet-unique: (U)
  special-title: Elementos especiales
  special-note: Una tirada adicional usa los mismos puntos de progreso y no anota ninguno, y Especial cuenta como Esperado.
  special-result: Resultado
  special-effect: Qué hacer
  special-supersize: Descomunal
  special-supersize-effect: Vuelve a tirar en la lista y hazlo mucho mayor o más grandioso.
  special-barely-there: Apenas presente
  special-barely-there-effect: Vuelve a tirar en la lista y hazlo pequeño, roto o débil.
  special-remove-element: Quitar elemento
  special-remove-element-effect: Vuelve a tirar en la lista. Úsalo y luego táchalo.
  special-add-element: Añadir elemento
  special-add-element-effect: Inventa un elemento a partir de un par de descripción. Úsalo y anótalo al final de la lista.
  special-this-is-bad: Mala cosa
  special-this-is-bad-effect: Vuelve a tirar en la lista. Perjudica al grupo.
  special-this-is-good: Buena cosa
  special-this-is-good-effect: Vuelve a tirar en la lista. Favorece al grupo.
  special-multi-element: Doble
  special-multi-element-effect: Tira dos veces más en la lista y usa ambos.
  special-exit-here: Salida
  special-exit-here-effect: Esperado, con una salida de la región.
  special-return: Regreso
  special-return-effect: Esperado, con un camino a una escena anterior.
  special-going-deeper: Más adentro
  special-going-deeper-effect: Esperado. Anota tres puntos de progreso en vez de uno.
  special-common-ground: Terreno conocido
  special-common-ground-effect: Esperado. No anotes nada y borra dos puntos.
  special-random-element: Elemento al azar
  special-random-element-effect: Haz una pregunta abierta, como con Azar.
  odds-likely: probable
  odds-even: dudoso
  odds-unlikely: improbable
  oracle-odds-title: ¿Sí o no?
  oracle-odds-column: Es sí cuando era
  oracle-title-adverbs: ¿Qué aspecto tiene? Primera palabra
  oracle-note-adverbs: Tira aquí y para la segunda palabra, y lee las dos juntas.
  oracle-title-adjectives: ¿Qué aspecto tiene? Segunda palabra
  oracle-title-verbs: ¿Qué hace? Primera palabra
  oracle-note-verbs: Tira aquí y para la segunda palabra, y quédate con la primera idea que encaje.
  oracle-title-subjects: ¿Qué hace? Segunda palabra
  oracle-yes: Sí
  oracle-no: "No"
  oracle-rolled: "{roll} en un d{sides}; {odds} pide {least}"
  d12-title-a: "A: longitud"
  d12-title-b: "B: otras salidas"
  d12-title-b-1: "B.1: qué muro"
  d12-title-c-room: "C: tras la puerta de una sala"
  d12-title-c-corridor: "C: tras la puerta de un pasillo"
  d12-title-c-again: "C: segunda tirada"
  d12-title-d: "D: cómo sigue un pasillo"
  d12-title-d-again: "D: segunda tirada"
  d12-title-e: "E: ángulo de un giro"
  d12-title-stairs: Hacia dónde va la escalera
  d12-title-search: Registrar un tramo sin salida
  d12-title-secret: Sin salida, en roca maciza
  d12-title-secret-backed: Sin salida, con algo detrás
  d12-note-a: "Una casilla mide 10 pies. Para una sala, tira dos veces: de norte a sur y de este a oeste."
  d12-note-b: Suma 1 en la primera sala. Un total que pase de la última fila cuenta como la última.
  d12-note-e: "Opcional: sin esta tabla, todo giro es de 90 grados."
  d12-note-search: O usa la regla de búsqueda de tu juego.
  d12-every-turn: Tira en cada giro.
  d12-feet: "{number} pies"
  d12-degrees: "{number} grados"
  d12-result-corridor: "Pasillo: tira A y luego D"
  d12-result-room: "Sala: tira A dos veces y luego B"
  d12-result-c-at-1: Repite C, con −1 (por debajo de la primera fila cuenta la primera)
  d12-result-straight-on: "Recto: tira A y luego D"
  d12-result-turns-left: "Gira a la izquierda: 10 pies y luego D"
  d12-result-turns-right: "Gira a la derecha: 10 pies y luego D"
  d12-result-t-junction: "Cruce en T: 10 pies a izquierda y derecha, D para cada lado"
  d12-result-crossroads: "Encrucijada: 10 pies a la izquierda, al frente y a la derecha, D para cada lado"
  d12-result-door: "Puerta: tira C cuando se abra"
  d12-result-stairs: "Escalera: tira en {table}"
  d12-result-roll-again: Tira en {table}
  d12-result-dead-end: Sin salida
  d12-result-secret-door: Puerta secreta
  d12-result-nothing: Nada
  d12-result-none: Ninguna
  d12-result-success: Éxito
  d12-result-failure: Fallo
  d12-result-up: Arriba
  d12-result-down: Abajo
  d12-result-north: Norte
  d12-result-south: Sur
  d12-result-east: Este
  d12-result-west: Oeste
  d12-side-north: Al frente
  d12-side-south: El muro por el que se entró
  d12-side-east: Derecha
  d12-side-west: Izquierda
  cards-title-size: Tamaño y salidas
  cards-title-clubs: Estado
  cards-title-hearts: Función
  cards-title-diamonds: Estructura
  cards-title-spades: Ambiente
  cards-title-omens: Presagios
  cards-title-arcana: Presagios de los arcanos mayores
  cards-by-size: Carta más baja
  cards-by-clubs: Tréboles
  cards-by-hearts: Corazones
  cards-by-diamonds: Diamantes
  cards-by-spades: Picas
  cards-tarot-clubs: Bastos
  cards-tarot-hearts: Copas
  cards-tarot-diamonds: Oros
  cards-tarot-spades: Espadas
  cards-size-note: El as vale 1. Sin carta numérica, lee la fila 2.
  cards-card: Carta
  cards-omen: Presagio
  cards-meaning: Significado
  cards-name: "{rank} de {suit}"
  roster-named-trap: "Trampa: {name}"
  roster-sighting: "Se ve esto: {thing}"
  roster-belongs-with: "**Va con:** {thing}; véase {room}."

  # ---- The ages ----------------------------------------------------------------------------------
  ages-castle: el castillo
  ages-houses-one: una casa
  ages-houses-many: "{count} casas"
  ages-halls-one: una sola sala
  ages-halls-many: "{count} salas"
  ages-villagers: Los aldeanos
  ages-more-places: "{count} más"
  ages-from-west: del oeste
  ages-from-east: del este
  ages-from-below: de las profundidades
  ages-course-surface: desde la superficie
  ages-course-surface-through: desde la superficie, a través de {places}
  ages-course-deep: en la roca profunda
  ages-course-deep-through: a través de {places}
  ages-second: "{Kind} II"
  ages-full-title: "{name} ({kind})"
  ages-name-again: "{name} {word}"
  ages-their-god: divinidad
  ages-something: algo
  ages-no-foe: la muerte del fuego
  ages-open-air: campo abierto
  ages-hillside: plena ladera
  ages-tunnels: algún túnel perdido
  ages-tunnels-by: algún túnel junto a {place}
  ages-agreeing-them-one: él
  ages-agreeing-them-many: ellos
  ages-agreeing-is-one: es
  ages-agreeing-is-many: son
  ages-agreeing-rules-one: gobierna
  ages-agreeing-rules-many: gobiernan
  ages-agreeing-whom-was-one: era
  ages-agreeing-whom-was-many: eran
  ages-agreeing-whom-has-one: ha
  ages-agreeing-whom-has-many: han
  ages-lone-wants: "**{who}**. Motivación: {wants}."
  ages-group-wants: "**{Who}** ({whose}). Motivación: {wants}."
  ages-servants-want: "**{Who}**, que sirven a {whose}. Motivación: {wants}."
  ages-mourners-want: "**{Who}**, que lloran a {whose}. Motivación: {wants}."
  ages-no-wants: estar en paz
  ages-of-faction: "**{name}** ({faction})."
  ages-here-one: "Aquí: **{name}**."
  ages-here-many: "Aquí: **{name}**."
  ages-killed: Mató a {whom}, y lleva las marcas.
  ages-wounded: "Sus heridas lo dejan al {percent}\u00a0% de su fuerza."
  ages-grown: Ha crecido, y tiene <edge> en combate.
  ages-stranded: Fuera de su elemento, este ser tiene <hindrance>, y premiaría a quien se lo devolviera.
  ages-on-ledges: En las cornisas bajo el techo, donde hay aire.
  ages-on-rim: En el borde, lejos del calor.
  ages-folk-stray-name: Alma perdida
  ages-folk-stray-look: Alguien de arriba, con menos carnes que al bajar.
  ages-folk-stray-wants: volver a ver el día
  ages-folk-stray-special: Conoce el escondite más cercano, y al segundo asalto ya está dentro.
  ages-folk-stray-attack: palo
  ages-folk-shade-name: Sombra
  ages-folk-shade-look: Una figura gris, más nítida por el rabillo del ojo.
  ages-folk-shade-wants: terminar una cosa
  ages-folk-shade-special: Solo la magia la daña, y solo ataca a quien se burla.
  ages-folk-shade-attack: frío
  ages-treasure: "**{name}** ({value}), {where}. {Text}"
  ages-brought: Botín de {who}, traído de {place}.
  ages-magic: magia, {count} usos
  ages-cursed: maldición
  ages-drag-marks: "Unas **marcas** muestran lo que se arrastró adentro: {things}."
  ages-delve-dead: Aquí fue el fin de {who}.
  ages-delve-living: El lugar está en poder de {who}.
  ages-way-in: "**Acceso:** {text}"
  ages-days-one: un día
  ages-days-many: "{count} días"
  ages-dig: "{feet} pies por cavar"
  ages-heading: "{way} ({direction})"
  ages-slope: "{climb}, {side}"
  ages-passage-gulf: abismo anegado
  ages-passage-vent: chimenea de lava
  ages-passage-stair: pasillo tallado
  ages-passage-shaft: pozo
  ages-passage-tunnel: túnel
  ages-passage-chasm: sima
  ages-passage-river: río
  ages-passage-rift: grieta
  ages-table-features: Formaciones
  ages-table-waters: Ríos, simas y lagos
  ages-table-ancients: Grandes primigenios
  ages-table-peoples: Pueblos
  ages-table-monsters: Monstruos errantes
  ages-table-beasts: Bestias
  ages-table-landmarks: Edificios notables
  ages-table-numbers: Cifras
  ages-force: Fuerza
  ages-hp: PG
  ages-rules: Reglas
  ages-cavern: Caverna
  ages-rule: Regla
  ages-number: Cifra
  ages-order: Orden
  ages-good: Fuerza buena.
  ages-revived: Seguidores redivivos
  ages-no-rules: Ninguna.
  ages-own-habitat: caverna de su hábitat
  ages-else: "{first} o, si no, {then}"
  ages-ground-water: agua
  ages-ground-flooded: inundada
  ages-ground-magma: magma
  ages-ground-bones: huesos
  ages-ground-gold: oro
  ages-ground-empty: vacía
  ages-ground-treasure: tesoro
  ages-ground-magic: magia
  ages-ground-doom: fatalidad
  ages-ground-living: seres vivos
  ages-ground-surface: superficie
  ages-ground-master: su amo
  ages-ground-half-flooded: medio inundada
  ages-guide: Sigue el procedimiento {procedure}, en una vista lateral de {wide} pulgares de ancho y {deep} de hondo.

  # ---- The kit's appendix ------------------------------------------------------------------------
  kit-table-entrances: Entradas
  kit-table-locations: Lugares probables
  kit-table-encounters: Encuentros probables
  kit-table-trap: Trampas
  kit-table-objects: Objetos probables
  kit-table-treasure: Tesoros
  kit-table-tool: Herramientas
  kit-table-cursed: Objetos malditos
  kit-table-clue: Pistas
  kit-table-oddity: Rarezas
  kit-table-named: Entradas con nombre
  kit-table-readings: Lo que muestran los palos
  kit-table-omens: Lo que muestran los presagios
  kit-in-particular: "{title}, en detalle"
  kit-count-clubs: "{count} tréboles"
  kit-count-diamonds: "{count} diamantes"
  kit-count-spades: "{count} picas"
  kit-roll-on: Tira en {table}.
  kit-only-once: Solo una vez; después, repite la tirada.
  kit-opens-onward: Aquí se abre una región propia.
  kit-how-many: "Cantidad: {number}"
  kit-worth: "Valor: {value}"
  kit-trap-trigger: "*Activación:* {text}"
  kit-trap-effect: "*Efecto:* {text}"
  kit-trap-bypass: "*Cómo evitarla:* {text}"
  wants-one: "Motivación: {wants}"
  wants-many: "Motivación: {wants}"
  kit-unrolled-villain: "[antagonista]"
  kit-unrolled-goal: "[objetivo]"
  kit-unrolled-site: "[este lugar]"
  kit-unrolled-lair: "[guarida]"
  kit-unrolled-earlier: "[sala anterior]"
  kit-unrolled-count: un puñado de
  procedure-crafter: Escenas a partir de tres listas
  procedure-d12: Salas y pasillos
  procedure-cards: Una sala con cuatro cartas
  procedure-nodes: Una cuadrícula de nodos
  procedure-ages: Las once edades
  procedure-rosters: Cómo usar los registros
  procedure-questions: Preguntas
  guide-lair: "La última sala que tires es la guarida. Allí espera: **{villain}**."
  guide-lair-and-goal: "La última sala que tires es la guarida. Allí espera: **{villain}**. También está allí el objetivo: {goal}."
  guide-follow: Sigue el procedimiento {procedure}.
  guide-by-lists: Llena cada sala con la hoja de región, según {procedure}.
  guide-by-cards: Reparte una mano por sala según {procedure}, pero ignora su tamaño y sus salidas.
  guide-by-rosters: Para los registros, consulta {procedure}.
  guide-in-doubt: En caso de duda, consulta {procedure}.
  guide-until-complete: Juega hasta que salga Fin.
  guide-size: Apunta a {rooms}.
  guide-size-and-levels: Apunta a {rooms} en {levels} niveles.
  guide-rooms-one: "{count} sala"
  guide-rooms-many: "{count} salas"
  guide-span: "{low}–{high}"
  guide-not-complete: Fin cuenta como Esperado antes de la escena {scene}.
  guide-by-roll: tira en {table}
  guide-by-hearts: tira un d{each}, suma {each} por cada corazón (sin presagios) y consulta {table}
  guide-line-first-room: "**La primera sala:** tira en {table} en vez de un lugar probable."
  guide-line-wandering: "**Cada veinte minutos, o tras un ruido:** con un 1 en un d6, tira en {table}."
  guide-line-name: "**Un nombre:** consulta {table}. Si no está, es lo que parece."
  guide-line-locations: "**Lugar esperado:** tira en {table}."
  guide-line-encounters: "**Encuentro esperado:** tira en {table}."
  guide-line-objects: "**Objeto esperado:** tira en {table}."
  guide-line-trap: "**Trampa:** tira en {table}."
  guide-line-treasure: "**Tesoro:** tira en {table}."
  guide-line-tool: "**Herramienta:** tira en {table}."
  guide-line-cursed: "**Maldito:** tira en {table}."
  guide-line-clue: "**Pista:** tira en {table}."
  guide-line-oddity: "**Rareza:** tira en {table}."
  guide-line-room: "**Qué es una sala:** {how}."
  guide-line-room-with-hand: "**Una sala esperada con una mano:** {how}."
  guide-line-suits: "**Dos o más tréboles, diamantes o picas:** consulta {table}. Si ya se usó, inventa algo parecido."
  guide-line-omen: "**Un presagio:** consulta {table} o interprétalo a tu manera."
  guide-line-encounter: "**Un encuentro:** tira en {table}."
  guide-line-loot: "**Buscar botín:** con 1 o 2 en un d6 (de 1 a 3 con un encuentro), tira en {table}."
  guide-line-numeral: "**Un número romano sin nombre:** tira en {table}."
  guide-line-part-of-room: "**Un resultado de Lugares que no es una sala entera:** tira en {table} para la sala."
  guide-line-lair: "**Una guarida:** tira en {table} para saber quién vive allí."
  guide-line-hoard: "**El botín de una guarida, o un Secreto sin texto:** tira en {table}."
  guide-line-bare-trap: "**Una Trampa sin texto:** tira en {table}."

  # ---- Play --------------------------------------------------------------------------------------
  journal-in-room: "Sala {room}: {text}"
  journal-stays: "Sigue en la lista: {name}."
  journal-killed: Muerto.
  journal-taken: Tomado.
