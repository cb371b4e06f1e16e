"""What a room of a house or a keep wants from its place on a floor: daylight, a door for carts, or the sky."""

from delvepress.adventure.places import Rect
from delvepress.geometry import grid
from delvepress.geometry.built.shell import Shell, is_meant_for
from delvepress.geometry.wishes import RoomWish


class Aspect:
    def __init__(self, shell: Shell, level: int, wishes: list[RoomWish], pinned: list[Rect]) -> None:
        yards = (shell.court, shell.side_yard)
        blocks = [block for block in (*shell.floors[level], *pinned) if block not in yards]
        self._roofed = {square for block in blocks for square in grid.squares(block)}
        self._above = shell.floors.get(level - 1, [])
        self._turrets = shell.turrets
        self._wants = {wish.id: _wants(wish) for wish in wishes}

    def cost(self, wish: RoomWish, rect: Rect) -> float:
        if rect in self._turrets:
            return 0
        wall, corner, sky = self._wants[wish.id]
        sides = sum(not self._roofed.issuperset(grid.squares(grid.strip(rect, way))) for way in grid.HEADINGS)
        is_covered = any(grid.shared_area(block, rect) for block in self._above)
        return wall * (sides < 1) + corner * (sides < 2) + sky * is_covered


def _wants(wish: RoomWish) -> tuple[int, int, int]:
    """The costs of having no outer wall, of having fewer than two, and of having a floor overhead."""
    if is_meant_for("outdoor", wish):
        return 60, 10, 120
    if is_meant_for("glass", wish):
        return 100, 40, 25
    if is_meant_for("cart-door", wish) or "platform" in wish.tags:
        return 120, 0, 0
    needs_no_window = wish.purpose == "passage" or wish.size in ("tiny", "small") or "windowless" in wish.tags
    return 0 if needs_no_window else 18, 0, 0
