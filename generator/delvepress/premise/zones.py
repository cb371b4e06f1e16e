"""A region's zones, and the places that belong in each."""

from dataclasses import dataclass, field, replace

from delvepress.locales import phrase
from delvepress.premise.catalogue import Catalogue
from delvepress.premise.choosing import Chosen
from delvepress.premise.idea import read_idea
from delvepress.premise.model import Zone
from delvepress.problems import DelvepressError, Report
from delvepress.source.definition import RegionSpec, ZoneSpec
from delvepress.source.entries import Floor, Place
from delvepress.source.fields import slug
from delvepress.source.lists import Element
from delvepress.source.sites import Site
from delvepress.text.rewording import reworded

_ENOUGH_PLACES = 10


@dataclass
class Zoning:
    zones: list[Zone] = field(default_factory=list)
    places: list[Place] = field(default_factory=list)
    floors: list[Floor] = field(default_factory=list)
    locations: list[Element] = field(default_factory=list)
    """The author's own, each required in its zone."""


def zones_of_site(site: Site, spec: RegionSpec, drawn_first: bool) -> Zoning:
    """Without the zones that lie on floors which the map will not have."""
    zoned = [
        place.model_copy(
            update={"zone": slug(zone.name), "floor": place.floor or [zone.floor] * bool(zone.floor)}
        )
        for zone in site.zones
        for place in zone.places
    ]
    floors, reached = site.floors, _floors_reached(site.floors, spec, drawn_first)
    places = [place for place in zoned if not place.floor or reached & set(place.floor)]
    enough = max(_ENOUGH_PLACES, spec.rooms.high * 2 // 3 if spec.rooms and drawn_first else 0)
    if len(places) < min(enough, len(zoned)):
        floors, places = [], [place.model_copy(update={"floor": []}) for place in zoned]
    zones = [
        Zone(slug(zone.name), zone.name, zone.share, floor=zone.floor, about=zone.about)
        for zone in site.zones
    ]
    if site.floors and not floors:
        # Its cellars and attics are all on one floor now.
        zones = [zone if zone.floor in reached else _unnamed(zone, zones) for zone in zones]
    return Zoning([zone for zone in zones if any(place.zone == zone.id for place in places)], places, floors)


def _unnamed(zone: Zone, zones: list[Zone]) -> Zone:
    """Called only by how far in it lies."""
    return replace(zone, name=phrase("zone-last" if zone is zones[-1] else "zone-further"), about="")


def _floors_reached(floors: list[Floor], spec: RegionSpec, drawn_first: bool) -> set[str]:
    entry = next((number for number, floor in enumerate(floors) if floor.entry), 0)
    if drawn_first:
        return {floor.id for floor in floors[entry : entry + (spec.levels.high if spec.levels else 1)]}
    nearest = sorted(range(len(floors)), key=lambda number: (abs(number - entry), number))
    return {floors[number].id for number in nearest[: spec.levels.high if spec.levels else None]}


def zones_of_author(
    chosen: Chosen, spec: RegionSpec, catalogue: Catalogue, report: Report, reads_names: bool
) -> Zoning:
    """A zone that is named for another site takes that site's places. The rest share out the region's."""
    zoning, takers = Zoning(), []
    for given in spec.zones:
        id_ = slug(given.name) or "zone"
        id_ += f"-{len(zoning.zones) + 1}" * any(zone.id == id_ for zone in zoning.zones)
        site = _site_of(given, catalogue, report, reads_names)
        rooms, listed = given.rooms, [it for it in given.locations if it.kind == "custom"]
        if site and not (chosen.site and site.id == chosen.site.id):
            zoning.places += _moved(_as_a_part(site, is_first=not zoning.zones), id_)
        elif chosen.site and (site or spec.site or spec.about or not listed):
            takers += [id_] * (rooms is None or rooms > len(listed))
        else:
            rooms = rooms or len(listed) or None
        bands = tuple(it.id for it in map(catalogue.bands.find, given.occupants) if it)
        fewest = max(len(listed), 1)
        zoning.zones.append(Zone(id_, given.name, 1, fewest, rooms and max(rooms, fewest), occupants=bands))
        once = {"zone": id_, "required": True, "unique": True}
        zoning.locations += [element.model_copy(update=once) for element in listed]
    shared = chosen.site.zones if chosen.site and takers else []
    for number, zone in enumerate(shared):
        zoning.places += _moved(zone.places, takers[number * len(takers) // len(shared)])
    return zoning


def _site_of(zone: ZoneSpec, catalogue: Catalogue, report: Report, reads_names: bool) -> Site | None:
    name = zone.site or (read_idea(zone.name, catalogue).site if reads_names else "")
    try:
        return catalogue.sites.get(name) if name else None
    except DelvepressError as error:
        report.error(error.problems[0].message, name, error.problems[0].hint)
        return None


def _as_a_part(site: Site, is_first: bool) -> list[Place]:
    words = site.words | {key: options[0] for key, options in site.choices.items()}
    return reworded([place for place in site.places if is_first or not place.entrance], words)


def _moved(places: list[Place], zone: str) -> list[Place]:
    return [place.model_copy(update={"zone": zone, "floor": []}) for place in places]
