"""A house: thin walls with windows and chimneys, a garden round the ground floor, and roofs below the upper ones."""

import math

import shapely
from shapely.geometry.base import BaseGeometry

from delvepress.adventure.places import Rect
from delvepress.geometry.outdoors.curves import dot
from delvepress.maps.ink.art import Art, bushy, disc, oblong, ruled, spaced, stations
from delvepress.maps.pen import Box, box_around, grown, middle_of
from delvepress.maps.plan.built.exterior import Exterior, Opening, across
from delvepress.maps.plan.built.glazing import glass_wall
from delvepress.maps.plan.cart_doors import takes_carts
from delvepress.maps.plan.shapes import area_of, box_of
from delvepress.maps.view import line_through, points_of, polygon_of

_GHOST_REACH = 1.6
"""How far beyond a cellar the walls of the house above it are traced."""
_NO_GRASS = frozenset({"paved", "boarded", "earth"})
_PAVED = {"sink", "stove", "tub", "altar", "statue", "throne", "pool", "cauldron"}


class House(Exterior):
    thickness = 0.22

    def surround(self) -> None:
        structure = self.region.structure
        if structure and self.level < self.ground:
            yards = shapely.union_all([self.court, *(shapely.box(*box_of(it)) for it in self._yards)])
            self.cast_shadow(self.footprint.difference(yards).buffer(0.3, join_style="mitre"))
            self.scenery.shape(yards, "light", "medium")
            self.roofs(0.3)
            for level in range(self.ground - 1, self.level, -1):
                self.roofs(0.3, level)
        elif structure:
            if self.fixtures("street"):
                self._street()
            else:
                self.garden()
            self._mill_race(self.scenery)

    @property
    def _yards(self) -> list[Rect]:
        rooms = [room for room in self.region.rooms if room.level == self.ground]
        return [room.rect for room in rooms if room.rect and "outdoor" in room.tags]

    def roofs(self, eaves: float, level: int | None = None) -> None:
        """Those of the ground floor, unless another level is given."""
        structure = self.region.structure
        for block in structure.floors.get(level or self.ground, [])[::-1] if structure else []:
            is_open = structure and block in (structure.court, *self._yards)
            if not is_open and not self.mass.covers(shapely.box(*box_of(block))):
                roof(self.under, grown(box_of(block), eaves))

    def build(self) -> None:
        if self.is_buried and not self.footprint.is_empty:
            near = self.mass.envelope.buffer(_GHOST_REACH, join_style="mitre")
            self.scenery.lines(self.footprint.boundary.intersection(near), "fine", "faint")
        flues = [] if self.is_buried else list(self.against_the_wall(("hearth", "stove")))
        stacks = [polygon_of(across(flue, 1.1, 0, self.thickness + 0.26)) for flue in flues]
        self.under.shape(shapely.union_all([self.walled, *stacks]), "wall")

    def lay_floors(self) -> None:
        is_bare = any(it.is_court and not _NO_GRASS.isdisjoint(it.room.tags) for it in self.scene.chambers)
        if self.is_ground and not self.court.is_empty and not is_bare:
            self.lay_yard()
        if self.is_buried:
            # Over the walls, so that it runs through them.
            self._mill_race(self.over)
        tiled, boarded = [], []
        for chamber in self.scene.chambers if not self.is_buried else ():
            tags = chamber.room.tags
            is_yard = self.region.form != "tower" and "outdoor" in tags and not chamber.is_court
            if self.is_ground and is_yard and _NO_GRASS.isdisjoint(tags):
                self._lay_grass(chamber.outline)
            if chamber.cave or chamber.is_court or "outdoor" in tags or "earth" in tags:
                continue
            is_hall = self.is_ground and chamber.room is self.region.rooms[0]
            is_wet = self.is_ground and not _PAVED.isdisjoint(chamber.room.marks)
            if "paved" in tags or ("boarded" not in tags and (is_hall or is_wet)):
                tiled.append(chamber)
            elif "boarded" in tags or self.region.form == "house" or not self.is_ground:
                boarded.append(chamber)
        for chamber in tiled:
            left, top, right, bottom = map(round, chamber.box)
            tiles = [
                shapely.box(x / 2, y / 2, x / 2 + 0.5, y / 2 + 0.5)
                for x in range(2 * left, 2 * right)
                for y in range(2 * top + x % 2, 2 * bottom, 2)
            ]
            self.flooring.shape(
                shapely.GeometryCollection(list(shapely.intersection(tiles, chamber.outline))), "tile", "none"
            )
        for chamber in boarded:
            is_wide = chamber.box[2] - chamber.box[0] >= chamber.box[3] - chamber.box[1]
            self.flooring.lines(ruled(chamber.outline, 0.25, 1 if is_wide else 1j), "hair", "grain")

    def lay_yard(self) -> None:
        self._lay_grass(self.court)

    def _lay_grass(self, plot: BaseGeometry) -> None:
        left, top, right, bottom = plot.bounds
        spots = [
            complex(x + self.wobble.uniform(-0.5, 0.5), y + self.wobble.uniform(-0.5, 0.5))
            for x in spaced(left + 0.3, right - 0.3, 1.3)
            for y in spaced(top + 0.4, bottom - 0.2, 1.3)
        ]
        yard = plot.intersection(self.scene.floor)
        trodden = [
            portal
            for portal in self.scene.portals
            if not portal.secret and yard.distance(dot(portal.at)) < 0.1
        ]
        middle = complex(left + right, top + bottom) / 2
        # Each door's path makes straight for the nearest that is already worn.
        worn: list[BaseGeometry] = [dot(middle)]
        for door in sorted(trodden, key=lambda door: -abs((door.at - middle).imag)):
            step = door.at + door.facing * math.copysign(0.7, ((middle - door.at) / door.facing).real)
            joint = points_of(shapely.shortest_line(shapely.union_all(worn), dot(step)))[0]
            worn.append(line_through([door.at, step, joint]))
        bare = [line.buffer(0.36) for line in worn]
        bare += [
            dot(at).buffer(self.wobble.uniform(0.3, 0.56))
            for line in worn[1:]
            for at, _ in stations(line, 0.6)
        ]
        paths = (
            shapely.union_all([*bare, dot(middle).buffer(1.2)])
            .buffer(0.4, quad_segs=4)
            .buffer(-0.4, quad_segs=4)
        )
        grass = yard.difference(paths)
        self.flooring.shape(grass, "paper" if self.is_snowy else "light", "hair", "faint")
        self.flooring.lines(
            self.grass([at for at in spots if shapely.contains_xy(grass, at.real, at.imag)]), "hair"
        )

    def pierce(self) -> None:
        windows = list(self.window_places(2.3))
        self.glaze(windows, self.thickness)
        self._platforms(windows)
        if not self.open_air.is_empty:
            looking_in = self.window_places(2.3, self.roofed)
            self.glaze(
                [(at - out * 0.08, out) for at, out in looking_in if self.open_air.distance(dot(at)) < 0.1],
                0.1,
            )
        wall = self.inside.buffer(self.thickness / 2 - 0.03, join_style="mitre").boundary
        for chamber in (chamber for chamber in self.scene.chambers if "glass" in chamber.room.tags):
            share = wall.intersection(chamber.outline.buffer(self.thickness, join_style="mitre"))
            if not share.is_empty:
                glass_wall(self.over, self.scene, share, self.thickness + 0.1)
        self.doorsteps()

    def _platforms(self, windows: list[Opening]) -> None:
        """A railed deck juts from the middle window of the room, on the front if it can."""
        middle = middle_of(self.mass.bounds)
        for chamber in (chamber for chamber in self.scene.chambers if "platform" in chamber.room.tags):
            own = [window for window in windows if chamber.outline.distance(dot(window[0])) < 0.1]
            own.sort(
                key=lambda it: (
                    -it[1].imag,
                    round(abs(it[0] - middle_of(chamber.box)), 1),
                    abs(it[0] - middle),
                )
            )
            for at, out in own[:1]:
                deck = across((at, out), 2, self.thickness, 1.2)
                self.over.shape([deck], "paper", "medium")
                boards = (at + out * 1j * step for step in spaced(-1, 1, 0.25))
                self.over.lines([[it + out * self.thickness, it + out * 1.2] for it in boards], "hair")
                posts = [at + out * complex(1.2, step / 2) for step in range(-2, 3)]
                self.over.shape([disc(post, 0.08, 8) for post in posts], "ink", "none")

    def glaze(self, windows: list[Opening], depth: float) -> None:
        self.over.shape([across(window, 0.84, -0.07, depth + 0.05) for window in windows], "paper", "fine")
        self.over.lines([across(window, 0.84, depth / 2, 0)[::3] for window in windows], "fine")

    def doorsteps(self) -> None:
        for number, door in enumerate(self.doors if self.is_ground else ()):
            is_for_carts = any(
                takes_carts(it, self.region) and abs(it.at - door[0]) < 0.1 for it in self.scene.portals
            )
            if is_for_carts or (number and self.open_air.distance(dot(door[0])) < 0.1):
                continue
            for step in (2, 1, 0) if number == 0 else (0,):
                width = (1.5 if number == 0 else 1.1) + step * 0.42
                self.under.shape(
                    [across(door, width, self.thickness, self.thickness + 0.3 + step * 0.2)], "paper", "fine"
                )

    def garden(self) -> None:
        art, wobble = self.scenery, self.wobble
        art.lines(self.grass(self.scattered(0.7, 1.5, 1.5)), "hair")
        for door, out in self.doors[:1]:
            art.lines(
                [
                    [door + out * complex(0.9, side * 0.75), door + out * complex(2.1, side * 0.95)]
                    for side in (1, -1)
                ]
            )
            art.lines(
                [
                    [at, at + 0.03]
                    for at in (
                        door + out * complex(wobble.uniform(1, 2.1), wobble.uniform(-0.7, 0.7))
                        for _ in range(16)
                    )
                ]
            )
        for at in self.scattered(0.5, 0.75, 2.1):
            if wobble.random() < 0.55 and self.is_dry(at):
                radius = wobble.uniform(0.35, 0.6) if wobble.random() < 0.7 else wobble.uniform(0.8, 1)
                tree(art, at, radius, wobble.random())

    def is_dry(self, at: complex) -> bool:
        """Whether a tree could stand there."""
        return all(abs(at.real - wheel.real) > 1.9 for wheel, _ in self.fixtures("wheel"))

    def _mill_race(self, art: Art) -> None:
        for at, wheel in self.fixtures("wheel"):
            top, bottom = self.race_ends
            if self.is_buried and self.inside.intersection(polygon_of(_race(at, top, bottom))).area < 1:
                continue
            art.shape([_race(at, top, bottom)], "light", "none")
            art.lines(
                [[complex(at.real + x, top), complex(at.real + x, bottom)] for x in (-0.9, 0.9)], "medium"
            )
            flow = [
                complex(at.real + self.wobble.uniform(-0.6, 0.6), y) for y in spaced(top, bottom - 0.6, 0.45)
            ]
            art.lines([[point, point + 0.6j] for point in flow], "hair")
            half, works = wheel.size / 2, art if self.is_buried else self.under
            for gate, _ in self.fixtures("sluice"):
                works.shape([oblong(*box_around(gate, 2.2, 0.24))], "ink")
            works.shape([oblong(*box_around(at, 2.2, 0.28))], "ink")
            works.shape([oblong(*box_around(at, 1.2, wheel.size))], "paper", "heavy")
            paddles = [at + half * share * (1.5 - share * share / 2) * 1j for share in spaced(-1, 1, 0.16)]
            works.lines([[point - 0.6, point + 0.6] for point in paddles], "medium")

    @property
    def race_ends(self) -> tuple[float, float]:
        """It runs on past this floor, and past the water level."""
        below = area_of(self.region.structure, self.ground + 1)
        _, top, _, bottom = shapely.union_all([self.mass, below]).bounds
        return top - 1.3, bottom + 1.3

    def _street(self) -> None:
        """Cobbles and a pavement in front, and a neighbour across an alley on either hand."""
        art, (left, top, right, bottom) = self.scenery, self.mass.bounds
        west, east, kerb = left - 4.2, right + 4.2, bottom + 2.6
        art.lines(
            [[complex(x, kerb - 1), complex(x, kerb)] for x in spaced(west, east, 1.2)], "hair", "faint"
        )
        art.lines([[complex(west, kerb - 1), complex(east, kerb - 1)]], "hair", "faint")
        art.lines([[complex(west, kerb), complex(east, kerb)]], "medium")
        setts = [
            complex(x + row % 2 * 0.25, kerb + 0.25 + row * 0.32)
            for row in range(4)
            for x in spaced(west, east - 0.2, 0.5)
            if self.wobble.random() > 0.2 * row
        ]
        art.shape([oblong(*box_around(at, 0.4, 0.22)) for at in setts], "paper", "hair")
        for start in (west, right + 1.8):
            party_wall = top + (bottom - top) * self.wobble.uniform(0.35, 0.65)
            roof(art, (start, top + 1, start + 2.4, party_wall))
            roof(art, (start, party_wall, start + 2.4, kerb - 1.2))


def _race(wheel: complex, top: float, bottom: float) -> list[complex]:
    return oblong(wheel.real - 0.9, top, wheel.real + 0.9, bottom)


def tree(art: Art, at: complex, radius: float, turn: float) -> None:
    lobes = 6 + int(radius * 5)
    art.shape([bushy(at + 0.12 + 0.12j, radius, lobes, turn)], "shadow", "none")
    art.shape([bushy(at, radius, lobes, turn)], "paper", "fine")
    art.lines([bushy(at, radius * 0.55, 5, turn)[:13], disc(at, 0.02, 3)], "hair")


def roof(art: Art, box: Box) -> None:
    """Hipped, with its south and east slopes in shade."""
    north_west, north_east, south_east, south_west = oblong(*box)
    half = min(box[2] - box[0], box[3] - box[1]) / 2
    start, end = north_west + half * (1 + 1j), south_east - half * (1 + 1j)
    is_wide = box[2] - box[0] >= box[3] - box[1]
    north, south = (
        [north_west, north_east, *([end] * is_wide), start],
        [south_west, south_east, end, *([start] * is_wide)],
    )
    west, east = (
        [north_west, south_west, *([end] * (not is_wide)), start],
        [north_east, south_east, end, *([start] * (not is_wide))],
    )
    art.shape([north, west], "paper", "fine")
    art.shape([south, east], "light", "fine")
    for slope, along in ((north, 1), (south, 1), (west, 1j), (east, 1j)):
        art.lines(ruled(polygon_of(slope).buffer(0), 0.36, along), "hair", "faint")
    art.lines([[start, end], [*oblong(*box), north_west]], "medium")
