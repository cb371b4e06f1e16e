"""What a lighthouse has that other towers lack: a landing outside, and a lantern with a gallery round it."""

from delvepress.adventure.structure import Fixture
from delvepress.geometry.built.shell import Brief, Shell, centred, is_meant_for
from delvepress.geometry.grid import Port

_LANDING = 5, 4
_MOST_BESIDE_THE_LANTERN = 2


def least_width(brief: Brief) -> int:
    """A room beside the lantern needs more than the breadth of the gallery."""
    indoors = [wish for wish in brief.on(min(brief.levels)) if not is_meant_for("outdoor", wish)]
    return 9 if indoors[1:] else 7


def add_landing(shell: Shell, brief: Brief, width: int) -> None:
    """Only if there is a room indoors for the stair to start from."""
    first, *rooms = brief.on(brief.ground)
    shed = next((it for it in rooms if is_meant_for("outbuilding", it) and first.id in it.parents), None)
    outside = {wish.id for wish in (first, shed) if wish}
    is_needed = any(outside.issuperset(it.parents) for it in brief.wishes if it.level != brief.ground)
    if is_needed or not is_meant_for("outdoor", first) or all(wish is shed for wish in rooms):
        return
    across, depth = _LANDING
    shell.pinned[first.id] = centred(across, width, depth)
    if shed:
        shell.pinned[shed.id] = across // 2 + 1, width + 1, 5, depth - 1
    shell.annexes = [rect for name, rect in shell.pinned.items() if name in outside]
    shell.doorsteps = [Port(0, width + depth - 1, 0, 1)]


def add_lantern(shell: Shell, brief: Brief, width: int) -> None:
    """Other rooms lie north of the lantern. The gallery's rect is only the side of the ring that has its doors."""
    top = min(brief.levels)
    lantern, gallery = brief.find("lantern", top), brief.find("outdoor", top)
    others = [wish for wish in brief.on(top) if wish not in (lantern, gallery)]
    if not lantern or top == brief.ground or len(others) > _MOST_BESIDE_THE_LANTERN:
        return
    across = min(width - (6 if others else 4), 7)
    ring = (width - across) // 2
    shell.pinned[lantern.id] = centred(across, ring, across)
    if gallery:
        west = -(width // 2), ring, ring, width - ring
        shell.pinned[gallery.id] = west if others else centred(width, ring + across, ring)
    shell.left_over[top] = [centred(width, 0, ring)] * bool(others)
    shell.fixtures.append(Fixture(kind="lantern", at=(0.5, width / 2), size=across, level=top))
