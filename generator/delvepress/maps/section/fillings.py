"""What is in the caverns: water, magma, bones, gold and masonry."""

import math

from delvepress.adventure.world import Cavern
from delvepress.maps import svg
from delvepress.maps.jitter import hand
from delvepress.maps.section.view import Point, View
from delvepress.maps.section.voids import SQUAT, outline


def fillings(view: View) -> str:
    drawn = []
    for cavern in view.caverns:
        shape = outline(view, cavern)
        for changes, colour in ((cavern.water, view.inks.water), (cavern.magma, view.inks.magma)):
            if level := view.level(changes):
                drawn.append(_liquid(view, cavern, shape, level, colour, changes is cavern.magma))
        x, y = view.at(*cavern.at)
        radius = cavern.radius * view.scale
        if cavern.kind == "bones":
            drawn.append(bones(view, x, y + radius * 0.56, radius * 0.72))
        elif cavern.kind == "gold":
            drawn.append(_gold(view, cavern, shape))
        elif cavern.kind == "hall" and not view.small:
            posts = "".join(
                f"M{x + side * radius * 0.8:.0f} {y + radius * 0.68:.0f}v{-radius * 1.2:.0f}"
                for side in (-1, 1)
            )
            drawn.append(svg.path(posts, fill="none", stroke=view.inks.ink, stroke_width=1.6))
    return "".join(drawn)


def _crossings(shape: list[Point], y: float) -> list[float]:
    edges = zip(shape, [*shape[1:], shape[0]], strict=True)
    return sorted(
        a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1]) for a, b in edges if (a[1] <= y) != (b[1] <= y)
    )


def _liquid(view: View, cavern: Cavern, shape: list[Point], level: int, colour: str, molten: bool) -> str:
    inks, wobble = view.inks, hand("liquid", cavern.at)
    top = view.at(0, cavern.at[1] + cavern.radius * SQUAT * (0.08 if level == 1 else -0.55))[1]
    ends = _crossings(shape, top) or [shape[0][0]]
    body = [(x, y) if y >= top else (min(max(x, ends[0]), ends[-1]), top) for x, y in shape]
    strokes = [f"M{ends[0]:.0f} {top:.0f}H{ends[-1]:.0f}"]
    ripples, y = [], top + 9
    while not view.small and (span := _crossings(shape, y + 3)):
        x = span[0] + wobble.uniform(5, 20)
        while x + 20 < span[-1]:
            ripples.append(f"M{x:.0f} {y:.0f}{'l5 -4l5 4l5 -4' if molten else 'q4 4 8 0q4 4 8 0'}")
            x += wobble.uniform(26, 46)
        y += 12
    return (
        svg.path(svg.trace(body, close=True), fill=colour)
        + svg.path("".join(strokes), fill="none", stroke=inks.ink, stroke_width=1.6)
        + svg.path("".join(ripples), fill="none", stroke=inks.paper if molten else inks.ink, stroke_width=1.2)
    )


def bones(view: View, x: float, floor: float, half: float) -> str:
    """A titan on its back: a skull, and ribs that arch up from the spine."""
    inks, ribs = view.inks, 3 if view.small or half < 25 else 6
    data = f"M{x - half * 0.5:.0f} {floor:.0f}H{x + half:.0f}"
    for rib in range(ribs):
        foot, tall = x + half * (-0.25 + 1.15 * rib / ribs), half * (0.85 - 0.45 * (rib / ribs) ** 2)
        data += f"M{foot:.0f} {floor:.0f}q{half * 0.34:.0f} {-tall * 0.6:.0f} {-half * 0.04:.0f} {-tall:.0f}"
    size, weight = half * 0.27, max(1.4, half * 0.055)
    head = x - half * 0.68, floor - size * 1.15
    drawn = svg.path(
        data, fill="none", stroke=inks.ink, stroke_width=weight + 2.2 * (half > 25), stroke_linecap="round"
    )
    if half > 25:
        drawn += svg.path(
            data, fill="none", stroke=inks.paper, stroke_width=weight - 0.4, stroke_linecap="round"
        )
    skull = f"M{head[0] - size * 0.55:.1f} {floor:.1f}v{-size * 0.4:.1f}"
    skull += f"a{size:.1f} {size:.1f} 0 1 1 {size * 1.1:.1f} 0v{size * 0.4:.1f}z"
    drawn += svg.path(skull, fill=inks.paper, stroke=inks.ink, stroke_width=1.5)
    return drawn + "".join(
        svg.tag(
            "circle",
            cx=round(head[0] + side * size * 0.4, 1),
            cy=round(head[1], 1),
            r=round(size * 0.24, 1),
            fill=inks.ink,
        )
        for side in (-1, 1)
    )


def sparkle(x: float, y: float, size: float) -> str:
    waist = size * 0.27
    corners = [
        (0, -size),
        (waist, -waist),
        (size, 0),
        (waist, waist),
        (0, size),
        (-waist, waist),
        (-size, 0),
        (-waist, -waist),
    ]
    return svg.trace([(x + dx, y + dy) for dx, dy in corners], close=True, places=1)


def _gold(view: View, cavern: Cavern, shape: list[Point]) -> str:
    wobble, (x, y) = hand("gold", cavern.at), view.at(*cavern.at)
    count, stars = 5 if view.small else 13, []
    for index in range(count):
        edge, inward = shape[index * len(shape) // count], wobble.uniform(0.6, 0.82)
        size = math.sqrt(cavern.radius * view.scale) * wobble.uniform(0.65, 1.1)
        stars.append(sparkle(x + (edge[0] - x) * inward, y + (edge[1] - y) * inward, size))
    halo = svg.path(
        "".join(stars), fill="none", stroke=view.inks.paper, stroke_width=4, stroke_linejoin="round"
    )
    return halo * bool(view.level(cavern.water)) + svg.path("".join(stars), fill=view.inks.accent)
