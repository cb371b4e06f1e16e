"""A region's premise, once it is settled."""

from dataclasses import dataclass, field

from delvepress.adventure import story as stored
from delvepress.source.entries import Lock, Place
from delvepress.source.sites import Band, Site
from delvepress.source.situation import Situation, Stance
from delvepress.source.vocabulary import Depth
from delvepress.source.works import Work

DEPTHS: dict[Depth, float] = {"near": 0.2, "middle": 0.5, "deep": 0.85}
"""How far in each lies, from 0 at the way in to 1."""
LARGE = 24
"""A region of more rooms than this cannot be filled from its story alone."""
WHOLE_PLAN = 6
"""A story with so many rooms of its own has planned the place."""
_SPARE_ROOMS = 5


def anchor(name: str, band: int = 0) -> str:
    """What a text calls the room where a person, a story room or a band's need ends up."""
    return f"{name}-{band + 1}-room" if band else f"{name}-room"


@dataclass(frozen=True)
class Zone:
    id: str
    name: str
    share: int = 1
    fewest: int = 1
    rooms: int | None = None
    """Exactly so many, if the author says."""
    floor: str = ""
    occupants: tuple[str, ...] = ()
    """The ids of the bands that keep to it."""
    about: str = ""


@dataclass
class Premise:
    site: Site | None = None
    bands: list[Band] = field(default_factory=list)
    trouble: Situation | None = None
    zones: list[Zone] = field(default_factory=list)
    owed: list[Place] = field(default_factory=list)
    """The places that should be there whatever the dice say, the most needed first."""
    lair: Place | None = None
    hearts: list[Place] = field(default_factory=list)
    """The places that would do as well for the lair, with it among them."""
    lock: Lock | None = None
    """The first to be fitted. The place that it guards is owed."""
    works: list[Work] = field(default_factory=list)
    words: dict[str, str] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)
    theme: str = ""
    is_grim: bool = False
    guessed_site: bool = False
    authors_zones: bool = False
    authors_words_only: bool = False

    @property
    def is_at_home(self) -> bool:
        """The people who belong here are here."""
        return any("peaceful" in band.traits for band in self.bands)

    @property
    def has_plan(self) -> bool:
        return self.trouble is not None and bool(self.trouble.layout or len(self.trouble.rooms) >= WHOLE_PLAN)

    def is_planned(self, rooms: int) -> bool:
        """Its story has written nearly all of so many rooms, and has said who and what is in them."""
        return self.trouble is not None and self.has_plan and rooms <= len(self.trouble.rooms) + _SPARE_ROOMS

    def stance_of(self, band: Band) -> Stance | None:
        """The first band's part in the trouble. Its posts are written for people, or for those that it names."""
        stance = self.trouble.band if self.trouble and band is self.bands[0] else None
        if self.trouble and stance and not (band.id in self.trouble.occupants or band.are_people):
            return stance.model_copy(update={"posts": {}, "wandering": []})
        return stance

    def has_posts(self, band: Band, rooms: int) -> bool:
        """A story that fills so many rooms has said where the band is, which then brings nothing else."""
        stance = self.stance_of(band)
        return bool(stance and stance.posts) and self.is_planned(rooms)

    def zone_number(self, zone: str | None) -> int | None:
        return next((number for number, each in enumerate(self.zones) if each.id == zone), None)

    def zones_of(self, band: Band) -> list[str]:
        """Those that it may be met in."""
        own = [zone.id for zone in self.zones if band.id in zone.occupants]
        return own or [zone.id for zone in self.zones if not zone.occupants] or [""]

    def as_stored(self) -> stored.Premise:
        return stored.Premise(
            site=self.site.id if self.site else None,
            occupants=[band.id for band in self.bands],
            trouble=self.trouble.id if self.trouble else None,
            unread=self.unread,
            theme=self.theme,
            words=dict(self.words),
        )
