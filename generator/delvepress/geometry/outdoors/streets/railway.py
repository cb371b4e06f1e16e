"""A town has a railway if it has a station, or if its key speaks of one."""

from delvepress import grammar
from delvepress.adventure.land import Course, Land
from delvepress.adventure.model import Region
from delvepress.geometry.outdoors.curves import stored
from delvepress.geometry.outdoors.setting import Brief
from delvepress.geometry.outdoors.water import courses

_FROM_THE_EDGE = 44
_PLATFORM = 36
"""From the track to where a station's ways meet."""
_FROM_THE_ROAD = 74


def station_in(brief: Brief) -> int | None:
    is_on_a_line = brief.motif.has_railway and "station" in brief.pictures
    return brief.pictures.index("station") if is_on_a_line else None


def lay_track_for(land: Land, brief: Brief, station: int, first: complex, last: complex) -> complex:
    """Past whichever end of the road the station belongs at. Gives where the station stands."""
    is_near = station == 0 or brief.zones[station] == brief.zones[0] != brief.zones[-1]
    y, inward = (land.size[1] - _FROM_THE_EDGE, -1) if is_near else (_FROM_THE_EDGE, 1)
    _lay(land, y)
    x = (first if is_near else last).real + _FROM_THE_ROAD * (station > 0)
    return complex(x, y + inward * _PLATFORM)


def lay_track_if_spoken_of(region: Region, land: Land) -> None:
    texts = [region.intro, *(room.first_look for room in region.rooms)]
    texts += [detail.text for room in region.rooms for detail in room.details]
    is_spoken_of = any(map(grammar.pattern("outdoor-railway").search, texts))
    if is_spoken_of and not courses(land, "rails") and not land.shores:
        _lay(land, _FROM_THE_EDGE - 14)


def _lay(land: Land, y: float) -> None:
    width = land.size[0]
    points = [complex(-20, y - 4), complex(width / 2, y + 2), complex(width + 20, y - 4)]
    land.courses.append(Course(kind="rails", path=stored(points)))
