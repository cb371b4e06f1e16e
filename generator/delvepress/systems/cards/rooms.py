"""Turning a dealt hand into a room that stands on the plan."""

from delvepress.adventure.places import Link, Opening, Rect, Room
from delvepress.dice.roller import Roller
from delvepress.geometry import grid, routes, shapes
from delvepress.geometry.growth import FRONTS, entrance
from delvepress.geometry.sites import GAPS, Focus, Site, Surveyor
from delvepress.source.vocabulary import Shape
from delvepress.stock.rules.hands.reading import Reading, as_hand, deal_room
from delvepress.stock.rules.hands.rules import Rules
from delvepress.systems.cards.state import Excavation, OpenExit

JUNCTION = 3
"""The diamonds that make a room a way between levels."""
FAR = range(1, 9)


def scaled(side: int, scale: float) -> int:
    return max(int(side * scale + 0.5), 1)


class NewRoom:
    """One hand, from the deal until its room is built."""

    def __init__(
        self,
        dig: Excavation,
        rules: Rules,
        roller: Roller,
        dealt: tuple[Reading, int] | None = None,
        sides: shapes.Sides | None = None,
    ) -> None:
        """For a story's plan the hand is `dealt` already, and the `sides` are chosen."""
        self._dig, self._stream = dig, roller.stream
        state = dig.state
        self._reading, self._exits = dealt or deal_room(state.deck, rules, roller)
        self._sides = sides or self._choose_sides()
        self.junction = self._reading.counts["diamonds"] >= JUNCTION and state.levels > 1
        self.room = Room(
            id=f"{state.region}-{len(state.rooms) + 1}",
            hand=as_hand(self._reading, self._exits),
            shape=self._choose_shape(),
        )

    def build_first(self) -> None:
        self.room.rect = (0, 0, *self._sides)
        opening, self._dig.state.focus[1] = entrance(self.room, self._stream.pick(FRONTS))
        self._build(1, self.room.rect, by_stairs=False)
        self._dig.add_opening(opening)

    def build_entrance(self, rect: Rect, door: grid.Port) -> None:
        """The first room, where a sketch has put it."""
        self._build(1, rect, by_stairs=False)
        self._dig.state.focus[1] = Focus(door.x, door.y, (door.dx, door.dy))
        self._dig.add_opening(Opening(at=self.room.id, path=[door.ahead(0), door.ahead(1)]))

    def site(self, way: OpenExit, gaps: range | tuple[int, ...] = GAPS) -> Site | None:
        """Where the room could stand behind an exit."""
        parent = self._dig.room_of(way)
        if way.drop:
            return self._surveyor(way).stacked(parent, way.path[0] if way.path else None)
        return None if len(way.path) == 1 else self._surveyor(way).beside(parent, way.door, gaps)

    def build(self, way: OpenExit, site: Site | None) -> Link:
        """Build behind an exit. With no site, the room goes on the nearest clear ground, however reached."""
        dig, parent = self._dig, self._dig.room_of(way)
        surveyor = self._surveyor(way)
        dig.state.focus[surveyor.level] = surveyor.focus
        near = (*way.door.ahead(3), 1, 1) if way.door else grid.rect_of(parent)
        self._build(surveyor.level, site.rect if site else surveyor.apart(near), by_stairs=bool(way.drop))
        if site:
            link = routes.link(parent, self.room, site.path, "stairs" if way.drop else "door")
        elif not way.path:
            link = routes.any_way(dig.board, parent, self.room, reach=24)
        elif way.door and (winding := routes.passage(dig.board, parent, self.room, 30, way.door)):
            link = winding
        else:
            link = routes.crawlway(dig.board, parent, self.room)
            link.path, link.kind = way.path, "crawl" if way.door else link.kind
        link.secret = way.hidden
        dig.spend(way)
        dig.add_link(link)
        return link

    def _build(self, level: int, rect: Rect, by_stairs: bool) -> None:
        dig = self._dig
        self.room.level, self.room.rect = level, rect
        dig.add_room(self.room)
        spare = [dig.add_exit(self.room) for _ in range(self._exits - 1)]
        if spare and self.junction and not by_stairs:
            spare[0].drop = 1 if level < dig.state.levels else -1

    def _surveyor(self, way: OpenExit) -> Surveyor:
        dig, parent = self._dig, self._dig.room_of(way)
        level = parent.level + way.drop
        x, y, width, height = grid.rect_of(parent)
        focus = dig.state.focus.get(level, Focus(x + width // 2, y + height // 2))
        last_hope = self._exits > 1 and len(dig.open_on[level]) < 2
        return Surveyor(dig.board, level, self._sides, self.room.shape, focus, self._stream, last_hope)

    def _choose_sides(self) -> shapes.Sides:
        _, least, most, _ = self._reading.size
        sides = [self._stream.between(least, most) for _ in range(2)]
        if self._reading.counts["diamonds"] == 1 and self._stream.chance(1, 2):
            sides = [least, most]
        short, long = sorted(scaled(side, self._dig.state.scale) for side in sides)
        # A scaled-down room still needs wall enough for its doors.
        while 2 * (short + long) < self._exits:
            short, long = sorted((short + 1, long))
        return short, long

    def _choose_shape(self) -> Shape:
        """Diamonds give the structure; ruin and awe may override it."""
        counts, (short, long) = self._reading.counts, self._sides
        if self._dig.state.cave or (counts["clubs"] >= 3 and short >= 3):
            return "irregular"
        if short < 3 or self._exits > 4:
            return "octagon" if short >= 7 else "rect"
        if short == long and (counts["spades"] >= 3 or counts["hearts"] >= 3):
            return "round"
        options: list[Shape] = ["rect", "rect"]
        if counts["diamonds"] == 0:
            options += ["rect", "rect", "round"] if short == long else []
        elif counts["diamonds"] == 1:
            options += ["round", "round"] if short == long else ["rect", "apse", "apse"]
            options += ["octagon", "irregular"] if short >= 5 else []
        else:
            options = (
                ["cross", "ell", "octagon"] if short >= 5 else ["ell", "rect"] if short == 4 else options
            )
        return self._stream.pick(options)
