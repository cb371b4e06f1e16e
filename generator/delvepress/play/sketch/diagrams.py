"""Flowcharts, node grids and cross-sections."""

from delvepress.adventure.exits import far_end
from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Region
from delvepress.adventure.places import Room, Square
from delvepress.grammar import plain
from delvepress.play.explorers.base import Way
from delvepress.play.sketch.canvas import Canvas

GRID_KEY = "@ you   4? unexplored   * set encounter   ! lair   : ~ secret   < > up, down"
_NODE_WIDE, _NODE_HIGH = 10, 2


def flowchart(region: Region, here: Room) -> str:
    """An outline. A scene's only way on stays in its column, so that a long chain does not drift off the page."""
    graph = Graph(region)
    found = graph.search()
    parents = {area: far_end(link, area) for area, (_, link) in found.items() if link}
    branches: dict[str, list[str]] = {area: [] for area in found}
    for area, parent in parents.items():
        branches[parent].append(area)
    ways_out = {opening.at for opening in region.openings if opening.leads == "outside"}
    lines, waiting = [], [(graph.entrance, "", "")]
    while waiting:
        area, lead, margin = waiting.pop()
        if room := graph.rooms.get(area):
            others = [far_end(link, area) for link in graph.links[area]]
            loops = [
                o for o in others if o in graph.rooms and o != parents.get(area) and o not in branches[area]
            ]
            asides = [region.levels.get(room.level, "").lower()] * (len(region.levels) > 1)
            asides += ["way out"] * (area in ways_out) + [f"also to {graph.rooms[o].label}" for o in loops]
            aside = f" ({', '.join(asides)})" if asides else ""
            lines.append(f"{lead}● {room.label} {plain(room.name)}{aside}{'  @ you' * (room is here)}")
        *sides, onward = branches[area] or [""]
        waiting += [(onward, f"{margin}│\n{margin}", margin)] * bool(onward)
        waiting += [(side, f"{margin}├─", f"{margin}│ ") for side in reversed(sides)]
    lines += [f"● {room.label} {plain(room.name)}" for room in region.rooms if room.id not in found]
    return "\n".join(lines)


def grid(region: Region, level: int, here: Room, ways: list[Way]) -> str:
    canvas, rooms = Canvas(), {room.id: room for room in region.rooms}
    labels: dict[Square, str] = {}
    stairs = dict.fromkeys(rooms, "")
    for link in region.links:
        if (near := rooms.get(link.from_)) and (far := rooms.get(link.to)):
            if near.level != far.level:
                stairs[near.id], stairs[far.id] = "><" if far.level > near.level else "<>"
            elif near.level == level and near.at and far.at:
                _join(canvas, near.at, far.at, link.secret)
    for way in ways:
        if way.room and way.room.at and way.square and way.room.level == level:
            if way.level == level:
                _join(canvas, way.room.at, way.square, way.words.startswith("secret"))
                labels[way.square] = f" {way.mark}? "
            else:
                stairs[way.room.id] = ">" if way.level > level else "<"
    for room in region.rooms:
        if room.level == level and room.at:
            star = {"set": "*", "lair": "!", None: ""}[room.star]
            labels[room.at] = f"({room.label}{star}{stairs[room.id]}{'@' * (room is here)})"
    for (x, y), label in labels.items():
        canvas.write(x * _NODE_WIDE, y * _NODE_HIGH, label)
    return canvas.text()


def _join(canvas: Canvas, near: Square, far: Square, secret: bool) -> None:
    (x, y), (to_x, to_y) = sorted((near, far))
    if y == to_y:
        _line(
            canvas,
            (x * _NODE_WIDE, y * _NODE_HIGH),
            (to_x * _NODE_WIDE, y * _NODE_HIGH),
            "~" if secret else "─",
        )
        return
    stroke = ":" if secret else "│" if x == to_x else "╲" if to_y > y else "╱"
    rows = abs(to_y - y) * _NODE_HIGH
    for step in range(1, rows):
        across = x * _NODE_WIDE + (to_x - x) * _NODE_WIDE * step // rows
        canvas[across, y * _NODE_HIGH + (step if to_y > y else -step)] = stroke


def _line(canvas: Canvas, start: Square, end: Square, stroke: str) -> None:
    steps = max(abs(end[0] - start[0]), abs(end[1] - start[1]), 1)
    for step in range(steps + 1):
        x, y = (round(a + (b - a) * step / steps) for a, b in zip(start, end, strict=True))
        canvas[x, y] = stroke


def section(region: Region, columns: int) -> str:
    """The world from the side, with a list of its caverns."""
    world, canvas = region.section, Canvas()
    assert world is not None
    wide = max(min(columns, 100) - 8, 20)
    deep = max(wide * world.depth // world.width * 2 // 5, 8)

    def spot(x: int, y: int) -> Square:
        return x * wide // world.width, y * deep // world.depth

    for kind, age, x, y, to_x, to_y in world.tunnels:
        if kind != "dig" and age <= world.present:
            _line(canvas, spot(x, y), spot(to_x, to_y), "~" if kind == "river" else "·")
    _line(canvas, (0, 0), (wide, 0), "▀")
    if world.plates and world.plates[min(world.present, len(world.plates) - 1)].town:
        canvas.write(spot(world.castle, 0)[0], -1, f"⌂ {world.town} ⌂")
    rooms = {room.id: room for room in region.rooms}
    for cavern in world.caverns:
        if room := rooms.get(cavern.room):
            water, magma = (_level(changes, world.present) for changes in (cavern.water, cavern.magma))
            fill = "^" if magma else "~" if water else " "
            x, y = spot(*cavern.at)
            canvas.write(x, max(y, 1), f"({fill}{room.label}{fill})")
    key = [f"{room.label:>3} {plain(room.name)}" for room in region.rooms]
    return "\n".join([canvas.text(), "", *key, "    ~ water   ^ magma"])


def _level(changes: dict[int, int], age: int) -> int:
    return next((changes[when] for when in sorted(changes, reverse=True) if when <= age), 0)
