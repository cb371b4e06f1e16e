"""The plans that the crafter works out for dug sites make sense as places."""

from functools import cache

import pytest

from checks.rolling import rolled
from delvepress.adventure.graph import Graph
from delvepress.geometry import grid
from delvepress.source.entries import Place
from delvepress.stock.space import Space

SITES = ["mine", "tomb", "temple", "sewer", "prison", "vault", "hold", "cave"]


@cache
def region_of(text, seed=1):
    return rolled(f"layout: false\n{text}", seed).regions[0]


def at_site(site):
    return region_of(f"site: {site}\nrooms: 16")


def named(region, name):
    return next(room for room in region.rooms if room.name == name)


def area(room):
    return room.rect[2] * room.rect[3]


@pytest.mark.parametrize("site", SITES)
def test_every_link_is_a_short_way_and_no_way_out_is_blocked(site):
    region = at_site(site)
    assert not any(link.arrival for link in region.links)
    assert max(len(grid.traced(link.path)) - 2 for link in region.links) <= 6
    assert all(opening.leads == "outside" for opening in region.openings)


@pytest.mark.parametrize("site", SITES)
def test_the_lair_is_among_the_largest_rooms(site):
    rooms = at_site(site).rooms
    lair = next(room for room in rooms if room.goal)
    assert sum(area(room) > area(lair) for room in rooms) <= 3


@pytest.mark.parametrize("site", ["tomb", "temple"])
def test_the_lair_ends_the_axis(site):
    region = at_site(site)
    x, y, width, _ = next(room for room in region.rooms if room.goal).rect
    assert x + width // 2 == region.openings[0].path[0][0]
    assert all(
        room.rect[1] >= y for room in region.rooms if room.rect[0] <= x + width // 2 < sum(room.rect[::2])
    )


@pytest.mark.parametrize(
    ("trouble", "cause", "effect"),
    [
        ("hatching-god", "Ice house", "Brooding room"),
        ("fallen-sun", "Wind hole", "Winter hall"),
        ("fallen-sun", "Cold gardens", "Company level"),
    ],
)
def test_the_ends_of_a_work_lie_near_each_other(trouble, cause, effect):
    region = region_of(f"trouble: {trouble}")
    assert grid.distance(named(region, cause).rect, named(region, effect).rect) <= 8


def test_a_mine_has_two_levels_that_its_shaft_joins():
    region = region_of("site: mine\nrooms: 16\ntrouble: plague")
    shaft, graph = named(region, "Main shaft"), Graph(region)
    (way,) = (link for link in graph.links[shaft.id] if link.from_ == shaft.id and "cage" in link.text)
    assert (way.kind, shaft.level, graph.rooms[way.to].level) == ("shaft", 1, 2)
    assert next(room for room in region.rooms if room.goal).level == 2
    assert {room.level for room in region_of("site: mine\nrooms: 16\nlevels: 1").rooms} == {1}


@pytest.mark.parametrize("system", ["crafter", "d12"])
def test_the_first_rooms_place_says_what_the_way_in_is(system):
    way_in = region_of(f"trouble: great-strike\nsystem: {system}").openings[0]
    assert (way_in.kind, way_in.text, way_in.climb) == ("open", "breach", None)


def test_a_return_is_made_between_neighbours_or_the_log_says_that_it_is_not():
    region = region_of(
        f"site: cave\nrooms: 16\nrules: {{special: {{1: return}}}}\nlocations: {['Special'] * 30}"
    )
    log = " ".join(str(entry) for entry in region.log)
    assert "returns to scene" in log and "no earlier scene beside it" in log
    assert all(not link.arrival and len(grid.traced(link.path)) - 2 <= 6 for link in region.links)


def story_at(site, trouble):
    return region_of(f"site: {site}\ntrouble: {trouble}")


def is_across_the_axis(one, other, axis):
    (x, y, width, height), (left, top, _, down) = one.rect, other.rect
    return x + width <= axis < left and y < top + down and top < y + height


@pytest.mark.parametrize(("site", "trouble"), [("temple", "ritual"), ("tomb", "broken-bargain")])
def test_side_rooms_face_each_other_across_the_axis(site, trouble):
    region = story_at(site, trouble)
    axis, graph = region.openings[0].path[0][0], Graph(region)
    halls = [room.id for room in region.rooms if room.rect[0] <= axis < sum(room.rect[::2])]
    sides = [[graph.rooms[it] for it in graph.neighbours(hall) if it not in halls] for hall in halls]
    flanked = [rooms for rooms in sides if len(rooms) > 1]
    assert flanked
    for rooms in flanked:
        assert any(is_across_the_axis(one, other, axis) for one in rooms for other in rooms)


@pytest.mark.parametrize("trouble", ["clean-sweep", "the-anniversary"])
def test_a_prison_has_one_narrow_way_through(trouble):
    region = story_at("prison", trouble)
    passage = named(region, "Barred passage")
    width, length = sorted(passage.rect[2:])
    assert width <= 2 and length >= 2 * width
    reached = Graph(region).search(
        passable=lambda it: not it.back_way and passage.id not in (it.from_, it.to)
    )
    assert named(region, "Exercise yard").id not in reached


@pytest.mark.parametrize(
    ("site", "trouble", "camp"), [("hold", "raids", "Guardroom"), ("sewer", "curse", "Flushers' hut")]
)
def test_rivals_camp_far_from_the_lair_at_the_end_of_one_passage(site, trouble, camp):
    region = story_at(site, trouble)
    room, lair = named(region, camp), next(room for room in region.rooms if room.goal)
    (way,) = Graph(region).links[room.id]
    assert len(grid.traced(way.path)) - 2 >= 3
    assert grid.distance(room.rect, lair.rect) >= 8


@pytest.mark.parametrize("trouble", ["curse", "plague"])
def test_a_drain_is_met_from_its_side_and_flows_out_at_its_end(trouble):
    region = story_at("sewer", trouble)
    drain, links = named(region, "Branch drain"), Graph(region).links
    is_lying = drain.rect[2] > drain.rect[3]
    for name, is_lengthwise in (("Manhole shaft", False), ("Junction", True)):
        (link,) = (it for it in links[drain.id] if it in links[named(region, name).id])
        assert (bool(grid.Port.of(link.path).dx) == is_lying) == is_lengthwise


@pytest.mark.parametrize(("fact", "right", "wrong"), [("long", (3, 6), (4, 5)), ("narrow", (2, 5), (3, 6))])
def test_wrong_proportions_count_for_more_than_a_wrong_size(fact, right, wrong):
    place = Place(name="Way", size=["medium"], facts=[fact])
    assert Space(size="medium", sides=right).takes(place)
    assert Space(size="medium", sides=wrong).misfit(place) > Space(size="tiny", sides=(1, 3)).misfit(place)
