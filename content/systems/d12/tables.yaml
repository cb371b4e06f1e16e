# The d12 dungeon's tables. A definition replaces any of them by name, under `rules:`.
common:
  A: {1: 10 ft, 2-3: 20 ft, 4-6: 30 ft, 7-9: 40 ft, 10-11: 50 ft, 12: 60 ft}
  B: {1: none, 2-4: 1, 5-7: 2, 8-10: 3, 11-12: 4}
  B.1: {1-3: north, 4-6: south, 7-9: east, 10-12: west}
  C.again: {1-4: dead end, 5-8: stairs, 9-12: C at -1}
  D.again: {1-6: stairs, 7-12: dead end}
  E: {1-7: 90 degrees, 8-10: 45 degrees, 11-12: 135 degrees}
  stairs: {1-6: up, 7-12: down}
  secret: {1-2: secret door, 3-12: nothing}
  secret.backed: {1-6: secret door, 7-12: nothing}
  search: {1-4: success, 5-12: failure}
editions:
  revised:
    C.room: {1-7: corridor, 8-11: room, 12: roll again}
    C.corridor: {1-3: corridor, 4-11: room, 12: roll again}
    D: {1-3: straight on, 4: turns left, 5: turns right, 6: T junction, 7: crossroads, 8: roll again, 9-12: door}
  original:
    C.room: {1-7: corridor, 8-10: room, 11: dead end, 12: stairs}
    C.corridor: {1-3: corridor, 4-10: room, 11: dead end, 12: stairs}
    D: {1-3: straight on, 4: turns left, 5: turns right, 6: T junction, 7: crossroads, 8: dead end, 9: stairs, 10-12: door}
