"""What stands round an inn, a mill, a library, an asylum or a monastery, and tells it from any other house."""

import math

import shapely

from delvepress.maps.ink.art import disc, oblong, spaced, stations
from delvepress.maps.pen import box_around
from delvepress.maps.plan.built.exterior import Opening, across
from delvepress.maps.plan.built.house import House
from delvepress.maps.view import lines_of

_DAM_AWAY, _DAM, _POND = 2.0, 0.7, 2.4
"""From the north wall to the water, the thickness of the dam, and how much of the pond is shown."""


class Inn(House):
    """It stands on a rutted road, with its sign out."""

    def garden(self) -> None:
        super().garden()
        art, (left, _, right, bottom) = self.scenery, self.mass.bounds
        middle = [
            complex(x, bottom + 1.8 + 0.2 * math.sin(x / 2.2)) for x in spaced(left - 2, right + 2, 0.6)
        ]
        verges = [
            [at + (side + self.wobble.uniform(-0.06, 0.06)) * 1j for at in middle] for side in (-0.75, 0.75)
        ]
        art.shape([verges[0] + verges[1][::-1]], "light", "none")
        art.lines(verges, "fine")
        art.lines([[at + side for at in middle] for side in (-0.3j, 0.3j)], "hair", "faint")
        for door, _ in self.doors[:1]:
            post = complex(door.real + 1.9, min(door.imag + 3.2, bottom + 2.6))
            art.lines([[post, post - 2j, post + 1.9 - 2j], [post - 1.5j, post + 0.5 - 2j]], "heavy")
            art.shape([oblong(*box_around(post + 1.15 - 1.15j, 1.4, 1.3))], "accent", "medium")
            mug = post + 1.05 - 1.1j
            art.shape(
                [oblong(*box_around(mug + 0.36, 0.36, 0.4)), oblong(*box_around(mug, 0.56, 0.8))],
                "paper",
                "fine",
            )
            art.shape([disc(mug + x - 0.4j, 0.15, 8) for x in (-0.2, 0, 0.2)], "paper", "fine")


class Mill(House):
    """A dam behind it holds back the pond, which feeds the race through a sluice."""

    def garden(self) -> None:
        super().garden()
        art, (left, _, right, _), top = self.scenery, self.mass.bounds, self.race_ends[0] + 1.3
        for wheel, _ in self.fixtures("wheel"):
            west, east = min(left - 1, wheel.real - 2.2), max(right + 1, wheel.real + 2.2)
            crest = top - _DAM_AWAY
            shore = [
                complex(x, crest - _POND * math.sin(math.pi * (x - west) / (east - west)) ** 0.45)
                + self.wobble.uniform(-0.12, 0.12) * 1j
                for x in spaced(west, east, 0.5)
            ]
            pond = [complex(west, crest), *shore, complex(east, crest)]
            art.shape([pond], "light", "medium")
            ripples = [at + depth * 1j for at in shore[2:-2:3] for depth in (0.7, 1.5)]
            starts = [at + self.wobble.uniform(-0.6, 0.2) for at in ripples if at.imag < crest - 0.3]
            art.lines([[at, at + 0.6] for at in starts], "hair")
            for start, end in ((west - 0.4, wheel.real - 0.9), (wheel.real + 0.9, east + 0.4)):
                art.shape([oblong(start, crest, end, crest + _DAM)], "stone", "medium")
                joints = spaced(start, end, 0.7)
                art.lines([[complex(x, crest), complex(x, crest + _DAM)] for x in joints], "hair")
            art.shape([oblong(wheel.real - 0.9, crest, wheel.real + 0.9, top - 1)], "light", "none")
            if not self.fixtures("sluice"):
                art.shape([oblong(wheel.real - 1, crest + 0.25, wheel.real + 1, crest + 0.45)], "ink")

    def is_dry(self, at: complex) -> bool:
        return super().is_dry(at) and not (self.fixtures("wheel") and at.imag < self.mass.bounds[1] + 0.5)


class Library(House):
    """It has a portico, up a broad flight of steps."""

    def doorsteps(self) -> None:
        super().doorsteps()
        for door in self.doors[:1]:
            for step in (3, 2, 1, 0):
                self.under.shape(
                    [across(door, 5.4 + step * 0.3, self.thickness, 1.5 + step * 0.22)], "paper", "fine"
                )
            columns = [door[0] + door[1] * complex(1.1, side) for side in (-2.3, -1.5, -0.7, 0.7, 1.5, 2.3)]
            self.under.shape([oblong(*box_around(at, 0.54, 0.54)) for at in columns], "paper", "hair")
            self.under.shape([disc(at, 0.2, 12) for at in columns], "ink", "none")


class Asylum(House):
    """Its windows are barred, and spiked railings shut in its grounds."""

    def garden(self) -> None:
        art, yard = self.scenery, self.mass.envelope.buffer(1.5, join_style="mitre")
        art.lines(self.grass(self.scattered(0.5, 0.9, 1.5)), "hair")
        drives = [across(door, 1.8, 0, 60) for door in self.doors]
        gaps = shapely.union_all([shapely.Polygon([(at.real, at.imag) for at in drive]) for drive in drives])
        art.shape(gaps.intersection(yard.buffer(0.5)), "light", "none")
        fence = shapely.line_merge(yard.boundary.difference(gaps))
        art.lines(fence, "medium")
        for run in lines_of(fence):
            art.lines([[at - along * 0.2j, at + along * 0.2j] for at, along in stations(run, 0.3)])
            piers = [*(at for at, _ in stations(run, 3.5)), complex(*run.coords[0]), complex(*run.coords[-1])]
            art.shape([oblong(*box_around(at, 0.5, 0.5)) for at in piers], "wall")

    def glaze(self, windows: list[Opening], depth: float) -> None:
        super().glaze(windows, depth)
        bars = [at + out * complex(depth / 2, side) for at, out in windows for side in (-0.24, 0, 0.24)]
        self.over.shape([disc(at, 0.07, 6) for at in bars], "ink", "none")


class Monastery(House):
    """Its church has an apse and buttresses, with the brothers' graves beside it."""

    @property
    def _has_churchyard(self) -> bool:
        """Nothing stands north of the church."""
        return any(at.imag - apse.size / 2 < self.mass.bounds[1] + 2.5 for at, apse in self.fixtures("apse"))

    def glaze(self, windows: list[Opening], depth: float) -> None:
        apses = self.fixtures("apse") if self.is_ground else []
        super().glaze(
            [it for it in windows if all(abs(it[0] - at) > apse.size / 2 for at, apse in apses)], depth
        )

    def garden(self) -> None:
        super().garden()
        left, top, right, _ = self.mass.bounds
        if self._has_churchyard:
            self.scenery.shape([oblong(left - 2, top - 2.4, right + 2, top)], "paper", "none")
            graves = [
                complex(x, top - 1.4 + self.wobble.uniform(-0.2, 0.2)) for x in spaced(left + 2, right, 1.1)
            ]
            self.scenery.lines(
                [
                    ends
                    for at in graves
                    for ends in ([at - 0.4j, at + 0.4j], [at - 0.24 - 0.14j, at + 0.24 - 0.14j])
                ],
                "medium",
            )

    def build(self) -> None:
        for at, apse in self.fixtures("apse") if self.is_ground else ():
            if shapely.contains_xy(self.scene.floor, at.real + 0.5, at.imag):
                continue
            # No one room opens into it, so only its roof shows.
            eaves = [
                point
                for point in disc(at, apse.size / 2 + self.thickness, 16)
                if point.real >= at.real - 0.01
            ]
            eaves.sort(key=lambda point: point.imag)
            self.under.shape([eaves], "light", "heavy")
            self.under.lines([[at, point] for point in eaves], "hair")
        if self.is_ground and self._has_churchyard:
            north = self.mass.intersection(shapely.box(-999, -999, 999, self.mass.bounds[1] + 0.1)).bounds
            self.under.shape(
                [
                    oblong(x - 0.2, north[1] - 0.5, x + 0.2, north[3])
                    for x in spaced(north[0] - 0.8, north[2] + 0.8, 2.3)
                ],
                "wall",
            )
        super().build()

    def lay_yard(self) -> None:
        """A covered walk round four lawns."""
        garth = self.court.buffer(-1.4, join_style="mitre")
        if garth.is_empty:
            return
        (x, y), (left, top, right, bottom) = garth.centroid.coords[0], garth.bounds
        paths = shapely.box(x - 0.35, top, x + 0.35, bottom) | shapely.box(left, y - 0.35, right, y + 0.35)
        lawns = garth.difference(paths)
        self.flooring.shape(lawns, "paper" if self.is_snowy else "light", "fine")
        spots = [complex(a, b) for a in spaced(left, right, 1) for b in spaced(top + 0.2, bottom, 1)]
        self.flooring.lines(
            self.grass([at for at in spots if shapely.contains_xy(lawns, at.real, at.imag)]), "hair"
        )
