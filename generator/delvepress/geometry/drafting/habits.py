"""How each kind of site is dug, and so what sides and shapes its rooms have."""

from dataclasses import dataclass

from delvepress.dice.stream import Stream
from delvepress.geometry import grid
from delvepress.geometry.shapes import Sides
from delvepress.geometry.wishes import RoomWish
from delvepress.source.vocabulary import Shape, Size

_ROOMS: dict[Size, list[Sides]] = {
    "tiny": [(1, 2)],
    "small": [(3, 2)],
    "medium": [(3, 4), (3, 5), (5, 3), (5, 4), (3, 4)],
    "large": [(5, 5), (5, 6), (5, 7)],
    "vast": [(7, 9)],
}
"""Across the way in, which has a middle square for its door, and then along it."""
_ROUGH_ROOMS: dict[Size, list[Sides]] = _ROOMS | {
    "tiny": [(2, 2)],
    "small": [(3, 3), (2, 4), (3, 3)],
    "medium": [(4, 4), (5, 4), (4, 5), (3, 5)],
    "large": [(5, 6), (6, 5), (7, 5), (6, 6), (5, 7)],
}
_WAYS: dict[Size, Sides] = {
    "tiny": (1, 3), "small": (2, 4), "medium": (3, 6), "large": (3, 8), "vast": (3, 11),
}  # fmt: skip
_ROUND_ROOMS: dict[Size, int] = {"tiny": 2, "small": 3, "medium": 3, "large": 5, "vast": 9}
_GRAND_HALL, _RANGE, _NARROW = (7, 7), (4, 8), 2
_AISLE = 3
"""A hub is wider, or it would be taken for a passage."""
_GATEWAY, _PORCH = (5, 3), (3, 3)
_WELL_FURNISHED = 3
"""A lair with fewer marks is among the smallest of its size."""
_LENGTH_FOR_PAIRS = (0, 3, 6, 9, 13)
"""What a room needs for so many pairs of side rooms."""


@dataclass(frozen=True)
class Habit:
    gaps: tuple[int, ...] = (1,)
    """The lengths of passage between rooms."""
    turns: int = 2
    """In how many halls of six the way to the lair turns aside."""
    is_paired: bool = True
    """Side rooms face each other, and are twins if they can be."""
    is_grand: bool = False
    """Its great hall or its yard is square."""
    has_a_throne: bool = False
    """So is its lair."""
    has_drains: bool = False
    """The water takes the way straight on."""
    symmetry: int = 0
    """The cost of each square of floor that has none across the axis from it."""
    lairs: tuple[Shape, ...] = ("rect",)
    cells: tuple[Shape, ...] = ("rect",)
    """The shapes of rooms that lead nowhere."""
    cave_shape: Shape = "irregular"
    fronts: tuple[tuple[int, int], ...] = (grid.SOUTH,)


_ANY_FRONT = (grid.SOUTH, grid.SOUTH, grid.NORTH, grid.WEST, grid.EAST)
_NATURAL = Habit((2, 3, 2), turns=3, is_paired=False, fronts=_ANY_FRONT)
_HABITS = {
    "tomb": Habit(turns=0, symmetry=2, lairs=("apse", "octagon", "rect"), cells=("rect", "rect", "apse")),
    "temple": Habit(turns=0, symmetry=2, lairs=("apse", "apse", "round"), cells=("rect", "rect", "apse", "round")),
    "hold": Habit((1, 1, 2), turns=2, symmetry=2, is_grand=True, has_a_throne=True,
                  lairs=("rect", "octagon"), cells=("rect",) * 4 + ("octagon",)),
    "vault": Habit(turns=3, lairs=("rect", "octagon"), fronts=_ANY_FRONT),
    "prison": Habit(turns=3, is_grand=True, fronts=_ANY_FRONT),
    "sewer": Habit((1, 2), turns=3, is_paired=False, has_drains=True, cells=("rect", "rect", "round"),
                   fronts=_ANY_FRONT),
    "mine": Habit((2, 3, 2), turns=3, is_paired=False, cave_shape="rect", fronts=_ANY_FRONT),
}  # fmt: skip


def habit_of(motif: str, is_natural: bool) -> Habit:
    return _HABITS.get(motif, _NATURAL if is_natural else Habit(fronts=_ANY_FRONT))


def is_way(wish: RoomWish) -> bool:
    """It is walked from end to end."""
    return wish.long or wish.narrow


def sides_of(wish: RoomWish, habit: Habit, pairs: int, is_on_the_spine: bool, stream: Stream) -> Sides:
    """`pairs` is how many doors its busier side wall has."""
    least = _LENGTH_FOR_PAIRS[min(pairs, len(_LENGTH_FOR_PAIRS) - 1)]
    if wish.shape in ("round", "octagon", "cross") and not is_way(wish):
        # A lair is a square wider, unless its door must be on an axis.
        side = _ROUND_ROOMS[wish.size] + (wish.is_lair and not habit.symmetry)
        return side, side
    if is_way(wish):
        width, length = _WAYS[wish.size]
        if wish.size == "large" and wish.purpose not in ("passage", "hub") and not pairs:
            width, length = _RANGE
        if wish.narrow:
            width = min(width, _NARROW)
        return width, max(length, least)
    is_great_hall = habit.is_grand and wish.purpose == "hub" and pairs and is_on_the_spine
    if wish.size == "large" and (habit.has_a_throne if wish.is_lair else is_great_hall):
        return _GRAND_HALL[0], max(_GRAND_HALL[1], least)
    if not (wish.parents or wish.cave) and wish.size == "medium" and pairs < 2:
        return _GATEWAY if habit.is_grand or pairs else _PORCH
    options = (_ROUGH_ROOMS if wish.cave else _ROOMS)[wish.size]
    is_side_hall = wish.size == "large" and not is_on_the_spine
    if is_side_hall or (wish.is_lair and len(wish.marks) < _WELL_FURNISHED):
        options = options[:2]
    if wish.purpose == "hub":
        options = [it for it in options if it[0] > _AISLE] or options
    width, length = stream.pick([it for it in options if it[1] >= least] or options[:1])
    return width, max(length, least)


def shape_of(wish: RoomWish, habit: Habit, sides: Sides, is_end: bool, stream: Stream) -> tuple[Shape, Sides]:
    """With its sides, which a curved wall may have to even out."""
    if wish.shape or wish.cave:
        return wish.shape or habit.cave_shape, sides
    width, length = sides
    if not is_end or is_way(wish) or wish.size in ("tiny", "vast"):
        return "rect", sides
    shape = stream.pick(habit.lairs if wish.is_lair else habit.cells)
    if shape == "apse" and length > width:
        return shape, sides
    if (shape, wish.size) in (("round", "small"), ("round", "large"), ("octagon", "large")):
        return shape, (width, width)
    return "rect", sides
