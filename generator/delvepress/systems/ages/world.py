"""The whole state of a world, ready to be saved between ages.

Lengths are hundredths of a thumb: x runs east and y runs down from the surface. Ids are list positions.
"""

from pydantic import BaseModel

THUMB = 100
CAVERN = "cavern"


class Place(BaseModel):
    """A cavern, or a point where passages fork, bend, or reach the surface or the sheet's edge."""

    id: int
    x: int
    y: int
    kind: str = CAVERN
    """`cavern`, `fork`, `mouth` or `edge`."""
    radius: int = 0
    origin: str = ""
    """`cave`, `flooded-cave`, `magma`, `bones`, `gold`, `lake`, `battle` or `hall`; for a mouth, `volcano`."""
    age: int = 0
    by: int | None = None
    water: int = 0
    """Dry, half flooded or flooded: 0, 1 or 2. Magma is counted in the same way."""
    magma: int = 0
    vented: bool = False
    favours: list[str] = []
    """The sides that fight here at +1."""

    @property
    def xy(self) -> tuple[int, int]:
        return self.x, self.y

    @property
    def is_cavern(self) -> bool:
        return self.kind == CAVERN

    def has(self, ground: str) -> bool:
        match ground:
            case "water":
                return self.water > 0
            case "flooded":
                return self.water == 2
            case "half-flooded":
                return self.water == 1
            case "magma":
                return self.magma > 0
            case "empty":
                return self.is_cavern and not (self.water or self.magma or self.origin in ("gold", "bones"))
        return self.is_cavern and self.origin == ground


class Passage(BaseModel):
    a: int
    b: int
    kind: str = "tunnel"
    """`rift`, `river`, `chasm`, `vent`, `gulf`, `tunnel`, `stair` or `shaft`."""
    age: int = 0
    by: int | None = None


class Force(BaseModel):
    id: int
    role: str
    rank: str
    """`ancient`, `follower`, `beast`, `people`, `monster`, `kingdom`, `cult` or `heroes`."""
    side: str
    hp: int
    full: int
    at: int | None
    """None on the surface. The dead keep the place where they fell."""
    home: int | None = None
    master: int | None = None
    good: bool = False
    wins: int = 0
    holds: list[int] = []

    @property
    def alive(self) -> bool:
        return self.hp > 0


class Token(BaseModel):
    kind: str
    """`treasure`, `magic` or `doom`."""
    at: int | None
    """None once it has been carried up to the surface or used."""
    cause: int
    taken_by: int | None = None
    met_by: list[str] = []


class Building(BaseModel):
    role: str
    cult: bool = False
    standing: bool = True


class Event(BaseModel):
    id: int
    age: int
    kind: str
    who: int | None = None
    whom: int | None = None
    at: int | None = None
    to: int | None = None
    what: str = ""
    count: int = 0
    losses: tuple[int, int] = (0, 0)
    cause: int | None = None


class Snapshot(BaseModel):
    """What a small map needs of the world as one age ended."""

    liquids: list[tuple[int, int, int]]
    """Place, water and magma."""
    forces: list[tuple[int, str, int | None, int]]
    """Force, role, place and HP."""
    buildings: list[Building]


class World(BaseModel):
    width: int = 12 * THUMB
    depth: int = 8 * THUMB
    age: int = -1
    """The age being played, or the last one finished."""
    places: list[Place] = []
    passages: list[Passage] = []
    forces: list[Force] = []
    tokens: list[Token] = []
    buildings: list[Building] = []
    castle: int | None = None
    """How far east it stands."""
    events: list[Event] = []
    snapshots: list[Snapshot] = []
    fate: str | None = None

    def caverns(self, ground: str = "") -> list[Place]:
        return [place for place in self.places if place.is_cavern and (not ground or place.has(ground))]

    def living(self, *ranks: str) -> list[Force]:
        return [force for force in self.forces if force.alive and (not ranks or force.rank in ranks)]

    def occupants(self, place: int | None) -> list[Force]:
        return [force for force in self.forces if force.at == place and force.alive]

    def lying(self, place: int | None, kind: str = "") -> list[Token]:
        if place is None:
            return []
        return [token for token in self.tokens if token.at == place and kind in ("", token.kind)]

    def where(self, force: Force) -> Place:
        assert force.at is not None, "it is on the surface"
        return self.places[force.at]

    def first(self, rank: str) -> Force | None:
        return next((force for force in self.forces if force.rank == rank), None)

    def add_place(self, x: int, y: int, kind: str = CAVERN, radius: int = 0, origin: str = "") -> Place:
        place = Place(id=len(self.places), x=x, y=y, kind=kind, radius=radius, origin=origin, age=self.age)
        self.places.append(place)
        return place
