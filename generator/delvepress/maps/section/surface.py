"""The land above: hills, trees, volcanoes and the town."""

import math

from delvepress.maps import svg
from delvepress.maps.jitter import hand
from delvepress.maps.section.view import Box, View

# Each is a width, an outline and its windows, in feet, standing on (0, 0).
_BUILDINGS = {
    "castle": (
        52,
        "M0 0V-46h4v4h4v-4h4v4h4v-4h3V-28h14V-58h4v4h4v-4h4v4h4v-4h3V0zM42-58v-14l11 4l-11 4",
        "M21 0v-11a5 5 0 0 1 10 0V0zM8-34h3v7h-3zM41-46h3v8h-3z",
    ),
    "house": (20, "M1 0V-13h-2L10-26l4 5v-5h3v8l4 5h-2V0z", "M8 0v-8h4V0z"),
    "ruin": (20, "M1 0V-17l4 4l1 6l5 2l3-5l2 2l3-5V0z", ""),
    "fallen-castle": (
        52,
        "M0 0V-40l5 3l3-5l3 12l4 2v8l6 5l5-4l7 3V-50h4v4l5 2l2 12l4 3l4 12V0zM56 0l3-5l5 5z",
        "M21 0v-6a5 5 0 0 1 10 0V0zM6-28h3v7h-3zM38-36h3v8h-3z",
    ),
    "rule": (32, "M1 0V-18h-2L8-29h5v-8l3-5l3 5v8h5l9 11h-2V0z", "M5 0v-11h4V0zM14 0v-11h4V0zM23 0v-11h4V0z"),
    "faith": (28, "M1 0V-32L7-56L13-32V-24H23L28-15V0z", "M5-22v-6a2 2 0 0 1 4 0v6zM18 0v-9h4V0z"),
    "sorcery": (20, "M3 0L6-24L4-44H0L13-68L18-44H15L17-22L16 0z", "M8-34v-5h4v5zM9-14v-5h4v5z"),
    "grain": (
        30,
        "M7 0L11-30L15-36L19-30L23 0zM15-32l-16-12l3-4zM15-32l12-16l4 3zM15-32l16 12l-3 4zM15-32l-12 16l-4-3z",
        "M13 0v-8h4V0z",
    ),
    "schooling": (30, "M1 0V-20L8-30L15-20L22-30L29-20V0z", "M6-10v-7h4v7zM20-10v-7h4v7z"),
    "ironwork": (30, "M1 0V-16l9-7v7l9-7v7h2l1-26h5l1 26V0z", "M6 0v-6a4 4 0 0 1 8 0V0z"),
    "books": (28, "M1 0V-18h3a10 12 0 0 1 20 0h3V0z", "M6-4v-9h3v9zM12.5-4v-9h3v9zM19-4v-9h3v9z"),
}
_TREES = (
    "M-1 0v-5h-7l5-8h-3l6-12l6 12h-3l5 8h-7V0z",
    "M-1 0v-7a7 6 0 0 1-4-10a5 5 0 0 1 10 0a7 6 0 0 1-4 10V0z",
)
_CONE = 62


def backdrop(view: View) -> str:
    """Far hills, and the cones of volcanoes, which their vents are then drawn through."""
    left, _, right, _ = view.window
    across = [left + (right - left) * step / 60 for step in range(61)]
    hills = [
        view.at(x, -24 - 15 * math.sin(x / 95 + len(view.section.town)) - 8 * math.sin(x / 41))
        for x in across
    ]
    fill = view.style.paper if view.style.name == "plain" else view.style.tint(0.14)
    drawn = svg.path(svg.trace([view.at(left, 2), *hills, view.at(right, 2)], close=True), fill=fill)
    for age, x in view.section.volcanoes:
        if age <= view.age:
            slope = [
                (-_CONE, 0),
                (-34, -22),
                (-13, -58),
                (-5, -52),
                (5, -53),
                (12, -60),
                (35, -20),
                (_CONE, 0),
            ]
            cone = svg.trace([view.at(x + dx, dy) for dx, dy in slope], close=True)
            drawn += svg.path(cone, fill=view.inks.shade, stroke=view.inks.ink, stroke_width=view.pen)
            vent = svg.trace(
                [view.at(x + dx, dy) for dx, dy in ((-5, 0), (-4, -53), (4, -53), (5, 0))], close=True
            )
            drawn += svg.path(vent, fill=view.inks.magma if view.age == age == 0 else view.inks.paper)
    return drawn


def ground(view: View) -> str:
    line = svg.trace([view.at(view.window[0], 0), view.at(view.window[2], 0)])
    return svg.path(line, fill="none", stroke=view.inks.ink, stroke_width=view.pen * 1.3)


def town(view: View) -> tuple[str, list[Box]]:
    """The buildings spread out from the castle, clear of any holes. Returns the boxes that they fill."""
    section, inks = view.section, view.inks
    taken = [(x - 14.0, x + 14.0) for t in view.tunnels for x, y in (t[2:4], t[4:6]) if y == 0]
    taken += [(x - _CONE, x + _CONE) for age, x in section.volcanoes if age <= view.age]
    roles = view.plate.town.split()
    size = min(1.15, section.width * 0.6 / (28 * len(roles) or 1))
    drawn, boxes = [], list[Box]()
    for role in roles:
        shape = "fallen-castle" if role == "ruin" and not boxes else role
        width, walls, windows = _BUILDINGS.get(shape, _BUILDINGS["house"])
        x = _plot(taken, section.castle, (width + 2) * size, section.width)
        cult = role == "cult"
        dark = cult or role == "ruin"
        body = svg.path(walls, fill=inks.accent if cult else inks.ink if dark else inks.paper, stroke=inks.ink,
                        stroke_width=min(1.7, 2.6 / view.scale), stroke_linejoin="round")  # fmt: skip
        drawn.append(_stand(view, x, size, body + svg.path(windows, fill=inks.paper if dark else inks.ink)))
        boxes.append((*view.at(x, -72 * size), *view.at(x + width * size, 0)))
    wobble = hand("trees", section.width)
    for _ in range(0 if view.small else section.width // 28):
        x, tall, tree = (
            wobble.uniform(8, section.width - 8),
            wobble.uniform(0.7, 1.2),
            _TREES[wobble.random() < 0.4],
        )
        if all(x < low - 8 or x > high + 8 for low, high in taken):
            drawn.append(_stand(view, x, tall, svg.path(tree, fill=inks.ink)))
    return "".join(drawn), boxes


def _plot(taken: list[tuple[float, float]], near: float, width: float, limit: int) -> float:
    starts = [near - width / 2, *(high for _, high in taken), *(low - width for low, _ in taken)]
    free = [
        x
        for x in starts
        if 0 <= x <= limit - width and all(x + width <= low + 0.1 or x >= high - 0.1 for low, high in taken)
    ]
    x = min(free or starts, key=lambda x: abs(x + width / 2 - near))
    taken.append((x, x + width))
    return x


def _stand(view: View, x: float, size: float, body: str) -> str:
    at = view.at(x, 0)
    return svg.tag(
        "g", body, transform=f"translate({at[0]:.0f} {at[1]:.0f}) scale({svg.num(size * view.scale, 3)})"
    )
