"""What a lighthouse has that other towers lack: a landing outside, and a lantern with a gallery round it."""

from delvepress.adventure.structure import Fixture
from delvepress.geometry.built.shell import Brief, Shell, centred, is_meant_for
from delvepress.geometry.grid import Port

LEAST_WIDTH = 9
_LANDING = 5, 4
_MOST_BESIDE_THE_LANTERN = 2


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
    """The gallery's rect is the part of the ring that lies south of the lantern. Other rooms lie to the north."""
    top = min(brief.levels)
    lantern, gallery = brief.find("lantern", top), brief.find("outdoor", top)
    others = [wish for wish in brief.on(top) if wish not in (lantern, gallery)]
    if not lantern or top == brief.ground or len(others) > _MOST_BESIDE_THE_LANTERN:
        return
    across = min(width - (6 if others else 4), 7)
    ring = (width - across) // 2
    shell.pinned[lantern.id] = centred(across, ring, across)
    if gallery:
        shell.pinned[gallery.id] = centred(width, ring + across, ring)
    shell.left_over[top] = [centred(width, 0, ring)] * bool(others)
    shell.fixtures.append(Fixture(kind="lantern", at=(0.5, width / 2), size=across, level=top))
