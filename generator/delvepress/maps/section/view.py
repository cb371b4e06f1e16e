"""What one picture of a world shows, at what scale and in which inks."""

from dataclasses import dataclass

from delvepress.adventure.world import Plate, Section
from delvepress.maps.style import MapStyle

PER_MM = 10
SKY = 120
"""Feet of sky above the surface."""

Point = tuple[float, float]
Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Inks:
    ink: str
    paper: str
    accent: str
    rock: tuple[str, ...]
    grain: str
    shade: str
    water: str
    magma: str

    @classmethod
    def of(cls, style: MapStyle, small: bool = False) -> "Inks":
        """A small map has no ripples, so its rock is paler and its water darker."""
        grey = style.grey
        rock, grain, shade = {
            "classic": ((0.07, 0.15, 0.1, 0.2, 0.13, 0.25), 0.55, 0.48),
            "zine": ((0.72, 0.84, 0.77, 0.9, 0.82, 0.95), 0.45, 1),
            "plain": ((0,), 0.4, 0.14),
        }[style.name]
        magma = grey(0.6) if style.name == "plain" else style.accent
        greys = tuple(grey(level * (0.6 if small and style.name == "classic" else 1)) for level in rock)
        water = grey(0.42 if small else 0.32)
        return cls(style.ink, style.paper, style.accent, greys, grey(grain), grey(shade), water, magma)


@dataclass
class View:
    section: Section
    age: int
    window: Box
    """In feet."""
    scale: float
    """Picture units to the foot."""
    style: MapStyle
    small: bool = False

    def __post_init__(self) -> None:
        self.caverns = [cavern for cavern in self.section.caverns if cavern.age <= self.age]
        self.tunnels = [way for way in self.section.tunnels if way[1] <= self.age and way[0] != "dig"]
        self.inks = Inks.of(self.style, self.small)
        self.width = (self.window[2] - self.window[0]) * self.scale
        self.height = (self.window[3] - self.window[1]) * self.scale
        self.plate = next(
            (plate for plate in self.section.plates if plate.age == self.age), Plate(age=self.age)
        )
        self.pen = min(4.5, max(2.0, self.scale * 2.6))

    def at(self, x: float, y: float) -> Point:
        return (x - self.window[0]) * self.scale, (y - self.window[1]) * self.scale

    def level(self, changes: dict[int, int]) -> int:
        """How full a cavern is in this age."""
        ages = [age for age in changes if age <= self.age]
        return changes[max(ages)] if ages else 0
