"""A site's places on the maps of the systems that draw first."""

from collections import Counter
from functools import cache
from itertools import permutations

import pytest

from checks.guarantees import steps_from_entrance
from delvepress.adventure.approaches import Approaches
from delvepress.adventure.exits import in_key_order
from delvepress.adventure.graph import Graph
from delvepress.dice.stream import Stream
from delvepress.pipeline.recipes import context_behind
from delvepress.stock.seating.search import Problem, improve
from tests.helpers import rolled

CASES = [(site, system) for site in ("keep", "manor", "mine") for system in ("d12", "cards")]


@cache
def seated(site, system, seed):
    """The region, and each room's place."""
    adventure = rolled(f"site: {site}\nsystem: {system}\nrooms: 13", seed)
    region = adventure.regions[0]
    places = {it.name: it for it in context_behind(adventure, region, adventure.seed).theme.places}
    return region, {room.id: places[room.name] for room in region.rooms if room.name in places}


def test_the_search_finds_the_best_seats_of_a_small_problem():
    stream = Stream("seats")
    alone = [[stream.between(0, 9) for _ in range(6)] for _ in range(4)]
    table = [[3 * abs(one - other) for one in range(6)] for other in range(6)]
    pairs = [[(other, table) for other in (room - 1, room + 1) if 0 <= other < 4] for room in range(4)]
    problem = Problem(alone, pairs, [0, 4, 0, 4, 0, 4], [list(range(n)) for n in range(4)], 0, [1, 2, 3])
    best = min(problem.cost([3, *rest]) for rest in permutations([0, 1, 2, 4, 5]))
    seats = improve(problem, [3, 5, 0, 4, 1, 2], 30, stream)
    assert (seats[0], problem.cost(seats)) == (3, best)


def test_dead_ends_are_seldom_passed_through_and_most_rooms_open_off_their_own():
    count = Counter()
    for region, places in (seated(*case, 0) for case in CASES):
        approaches = Approaches(Graph(region))
        for id_, place in places.items():
            count["private"] += place.is_private
            count["passed"] += place.is_private and id_ in approaches.passed_through
            if place.adjoins and (before := places.get(approaches.before.get(id_))):
                count["choosy"] += 1
                count["suited"] += place.rank_of(before) is not None
    assert 20 * count["passed"] <= count["private"] > 0
    assert count["suited"] >= 0.6 * count["choosy"] > 0


@pytest.mark.parametrize(("site", "system"), CASES)
def test_the_map_that_is_kept_is_whole_and_is_numbered_zone_by_zone(site, system):
    region, _ = seated(site, system, 0)
    assert len(steps_from_entrance(region)) == 13
    zones = [[zone.id for zone in region.zones].index(room.zone) for room in in_key_order(region)]
    assert zones == sorted(zones)
    assert sum("maps that were rolled" in it.result or "has a plan" in it.result for it in region.log) == 1


def test_real_dice_get_the_one_map_that_they_rolled():
    region = rolled("site: mine\nsystem: d12\nrooms: 8", rolls="7,4,4,1,8").regions[0]
    assert not any("maps that were rolled" in it.result or "spare way" in it.result for it in region.log)


@pytest.mark.parametrize("seed", range(3))
def test_a_house_in_use_is_given_no_ruined_or_riddled_floors(seed):
    adventure = rolled("site: village\nsystem: cards\noccupants: townsfolk", seed)
    region = adventure.regions[0]
    readings = context_behind(adventure, region, adventure.seed).theme.readings
    looks = [look for counts in readings.values() for looks in counts.values() for look in looks]
    fixed = [look.glance for look in looks if look.glance and "<" not in look.glance]
    assert fixed and not [it for it in fixed for room in region.rooms if it in room.first_look]
