"""A yard at the east side of a house, open to the road, with its stables and sheds beyond it."""

from delvepress.geometry.built.shell import AREAS, Brief, Shell, is_meant_for
from delvepress.geometry.wishes import RoomWish

_MOST_SHEDS = 3


def yard_and_sheds(brief: Brief) -> list[RoomWish]:
    """The yard first. Nothing, if the house has none, or if any of them must stand under another floor."""
    yard = brief.find("outdoor", brief.ground)
    if not yard or yard is brief.wishes[0] or brief.yard != "numbered" or brief.motif == "mill":
        return []
    rooms = brief.on(brief.ground)
    sheds = [wish for wish in rooms if is_meant_for("outbuilding", wish) and yard.id in wish.parents]
    outside = [yard, *(shed for shed in sheds[:_MOST_SHEDS] if shed is not yard)]
    names = {wish.id for wish in outside}
    is_needed = any(names.issuperset(it.parents) for it in brief.wishes if it.level != brief.ground)
    return [] if is_needed else outside


def add_yard(shell: Shell, brief: Brief, outside: list[RoomWish]) -> None:
    (yard, *sheds), (_, _, east, front) = outside, shell.floors[brief.ground][0]
    depth = max(front, 3 * len(sheds), 5)
    across = min(max(round(AREAS[yard.size] / depth), 5), 7)
    shell.side_yard = shell.pinned[yard.id] = east, front - depth, across, depth
    south = front
    for number, shed in enumerate(sheds):
        deep = min((depth + number) // len(sheds), 6)
        south -= deep
        shell.pinned[shed.id] = east + across, south, min(max(round(AREAS[shed.size] / deep), 3), 6), deep
