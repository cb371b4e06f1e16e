"""Lays out a region as a grid of nodes, drawn by the author or made up."""

from dataclasses import replace
from itertools import pairwise

from delvepress import limits
from delvepress.adventure.graph import Graph
from delvepress.adventure.model import Region
from delvepress.adventure.places import Link, Opening, Room, Square
from delvepress.context import Context
from delvepress.source.wording import quoted
from delvepress.systems.nodes.growth import grow_grid
from delvepress.systems.nodes.options import NodeOptions
from delvepress.systems.nodes.picture import ROMAN, Grid, Node, PictureError, read_picture

_NODES_FOR_EACH_LANDMARK = 7
_MOST_LANDMARKS = 30
_NUMERALS = (
    ("C", 100),
    ("XC", 90),
    ("L", 50),
    ("XL", 40),
    ("X", 10),
    ("IX", 9),
    ("V", 5),
    ("IV", 4),
    ("I", 1),
)
_HOW_TO_DRAW = (
    "Draw nodes as o, or a Roman numeral, with * for a set encounter, ! for a lair and @ for the way in.\n"
    "Join them with - | / \\, or with ~ and : for secret ways. Start the picture with `grid: |`."
)


def lay_out(context: Context) -> Region:
    grids = _drawn(context) if NodeOptions.of(context.spec).grid else _grown(context)
    region = Region(id=context.id, map="nodes")
    ids: dict[tuple[int, Square], str] = {}
    for level, grid in enumerate(grids, 1):
        for node in grid.nodes:
            ids[level, node.at] = context.room_id(len(ids) + 1)
            room = Room(id=ids[level, node.at], label=node.numeral, level=level, at=node.at)
            room.star = "lair" if "!" in node.marks else "set" if "*" in node.marks else None
            region.rooms.append(room)
        region.links += [
            Link(from_=ids[level, a], to=ids[level, b], secret=secret) for a, b, secret in grid.passages
        ]
    for level, (upper, lower) in enumerate(pairwise(grids), 1):
        for top in [node for node in upper.nodes if "v" in node.marks] or upper.nodes[-1:]:
            foot = min(
                lower.nodes, key=lambda node: abs(node.at[0] - top.at[0]) + abs(node.at[1] - top.at[1])
            )
            region.links.append(Link(from_=ids[level, top.at], to=ids[level + 1, foot.at], kind="stairs"))
    ways_in = [ids[level, n.at] for level, grid in enumerate(grids, 1) for n in grid.nodes if "@" in n.marks]
    region.openings = [
        Opening(at=room_id, kind="open") for room_id in dict.fromkeys([region.rooms[0].id, *ways_in])
    ]
    if NodeOptions.of(context.spec).grid:
        _check_drawing(context, region, grids)
    else:
        _number_landmarks(context, region)
        if context.map_kind.outdoors and len(grids) == 1 and not context.spec.live:
            region.map = context.map_name  # Its nodes are set on the land once it is known what they are.
    return region


def numeral(number: int) -> str:
    letters = ""
    for symbol, worth in _NUMERALS:
        times, number = divmod(number, worth)
        letters += symbol * times
    return letters


def landmark_count(nodes: int) -> int:
    """Besides the way in."""
    return min((nodes - 1) // _NODES_FOR_EACH_LANDMARK, _MOST_LANDMARKS)


def _grown(context: Context) -> list[Grid]:
    levels = context.level_target()
    rooms = context.rooms_for(levels)
    levels = min(levels, rooms)
    shares = [rooms // levels + (level < rooms % levels) for level in range(levels)]
    grids: list[Grid] = []
    for level, share in enumerate(shares):
        stairs = grids[-1].nodes[-1].at if grids else None
        grids.append(grow_grid(share, shares[0], stairs, context.stream("layout", level)))
    return grids


def _number_landmarks(context: Context, region: Region) -> None:
    """The way in is I, and the others are spread from there to the far end."""
    walk = list(Graph(region).distances())
    own = [key.upper() for key in context.spec.places if key.upper() != "I"]
    count = min(max(landmark_count(len(walk)), len(own)), len(walk) - 1)
    free = (letters for letters in map(numeral, range(2, 400)) if letters not in own)
    numerals = [*own, *(next(free) for _ in range(count - len(own)))]
    numerals.sort(key=lambda letters: next((n for n in range(400) if numeral(n) == letters), 0))
    labels = {walk[(len(walk) - 1) * place // count]: numerals[place - 1] for place in range(1, count + 1)}
    for room in region.rooms:
        room.label = "I" if room.id == walk[0] else labels.get(room.id, "")
    _check_places(context, region)


def _drawn(context: Context) -> list[Grid]:
    grids = []
    for level in range(len(NodeOptions.of(context.spec).grid)):
        try:
            grids.append(read_picture(NodeOptions.of(context.spec).grid[level]))
        except PictureError as error:
            _complain(context, level, error.line, str(error), _HOW_TO_DRAW)
    context.report.raise_errors()
    if sum(len(grid.nodes) for grid in grids) > limits.ROOMS:
        _complain(context, 0, 0, f"the grid has more than {limits.ROOMS:,} nodes", "Draw fewer.")
    nodes = grids[0].nodes
    way_in = min(nodes, key=lambda node: ("@" not in node.marks, node.numeral != "I"))
    grids[0].nodes = [way_in, *(node for node in nodes if node is not way_in)]
    return grids


def _check_drawing(context: Context, region: Region, grids: list[Grid]) -> None:
    reached = Graph(region).distances()
    drawn: list[tuple[int, Node]] = [(level, node) for level, grid in enumerate(grids) for node in grid.nodes]
    numerals: set[str] = set()
    for room, (level, node) in zip(region.rooms, drawn, strict=True):
        if room.id not in reached:
            _complain(
                context,
                level,
                node.line,
                "a node on this line cannot be reached from the way in",
                "Join it with - or |.",
            )
        if node.numeral in numerals - {""}:
            _complain(
                context,
                level,
                node.line,
                f"the grid has {node.numeral} twice",
                "Give each place its own numeral.",
            )
        numerals.add(node.numeral)
    _check_places(context, region)


def _check_places(context: Context, region: Region) -> None:
    labels = {room.label for room in region.rooms}
    for key in context.spec.places:
        if key.upper() not in labels or not ROMAN.fullmatch(key.upper()):
            at = context.report.source.paths.get(("places", key)) or context.spec.places[key].name
            context.report.error(
                f"no node has the Roman numeral {quoted(key)}",
                at,
                "Draw it in `grid:`, or ask for more rooms.",
            )
    context.report.raise_errors()


def _complain(context: Context, level: int, line: int, message: str, hint: str) -> None:
    """At the line of the picture, which starts below its key."""
    picture = NodeOptions.of(context.spec).grid[level]
    at = context.report.source.find(picture)
    context.report.error(
        message, replace(at, line=at.line + line + ("\n" in picture)) if at else ("grid",), hint
    )
