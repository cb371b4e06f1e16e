"""The marks for forces and tokens. Each differs from the rest in shape, so none depends on colour."""

from delvepress.maps import svg
from delvepress.maps.section.view import Inks

# A shape in a box from -10 to 10, and whether it is solid.
MARKS = {
    "ancient": ("M-10 8V-8l5 7l5-9l5 9l5-7V8z", True),
    "follower": ("M-3.5-4a3.5 3.5 0 1 1 0 .1zM-8.5 5a3.5 3.5 0 1 1 0 .1zM1.5 5a3.5 3.5 0 1 1 0 .1z", True),
    "beast": ("M-9-9l5 5h8l5-5V2L0 10L-9 2z", True),
    "people": ("M-7 10V-10H9L5-4L9 2H-4V10z", True),
    "monster": ("M-10-7H10L6 9L3-1H-3L-6 9z", True),
    "cult": ("M0-10L8 9H-8z", True),
    "heroes": ("M-8-9H8V1Q8 7 0 10Q-8 7-8 1z", True),
    "treasure": ("M-7 0a7 7 0 1 1 0 .1zM-2.5 0a2.5 2.5 0 1 1 0 .1z", False),
    "magic": ("M0-9l2.4 6.2L9-2.8L3.8 1.6L5.6 8L0 4.4L-5.6 8L-3.8 1.6L-9-2.8L-2.4-2.8z", False),
    "doom": ("M-6-8H6L1 0L6 8H-6L-1 0z", True),
    "battle": ("M-9-6l3-3L0-3L6-9l3 3L3 0L9 6L6 9L0 3L-6 9L-9 6L-3 0z", False),
    "grave": ("M-7 9V-2a7 7 0 0 1 14 0V9zM-3 0H3M0-4V5", False),
}  # fmt: skip
FORCES = tuple(MARKS)[:7]
TOKENS = ("treasure", "magic", "doom")


def mark(name: str, x: float, y: float, size: float, inks: Inks) -> str:
    shape, solid = MARKS[name]
    halo = svg.path(shape, fill=inks.paper, stroke=inks.paper, stroke_width=5, stroke_linejoin="round")
    face = svg.path(shape, fill=inks.ink if solid else inks.paper, stroke=inks.ink, stroke_width=0.5 if solid else 1.8,
                    stroke_linejoin="round")  # fmt: skip
    return svg.tag("g", halo + face, transform=f"translate({x:.0f} {y:.0f}) scale({svg.num(size / 22)})")
