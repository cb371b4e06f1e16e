"""The d12 and card maps of a story that has a whole plan."""

from collections import Counter

import pytest
import shapely

from bench.story_plans import measure
from checks.soundness import assert_sound, loops_in
from delvepress.adventure.model import Region
from delvepress.adventure.places import Corridor, Link, Room
from delvepress.pipeline.recipes import context_behind
from delvepress.source.entries import Place
from delvepress.stock.seating.story_plan import Planned, StoryPlan
from delvepress.systems.d12.passages import with_plain_passages
from tests.helpers import rolled

SYSTEMS = ("d12", "cards")
STORIES = ("site: mine\ntrouble: failing-props", "site: hold\ntrouble: raids", "site: sewer\ntrouble: plague")


def told(adventure):
    return context_behind(adventure, adventure.regions[0], adventure.seed).theme.places


def is_steered(region):
    return any("story has a plan" in entry.result for entry in region.log)


@pytest.mark.parametrize("system", SYSTEMS)
def test_rooms_open_off_their_hosts_and_the_way_to_the_lair_is_the_storys(system):
    count = Counter()
    for seed, story in enumerate(STORIES):
        adventure = rolled(f"{story}\nsystem: {system}\nlayout: false", seed)
        assert_sound(adventure.regions[0])
        count.update(measure(adventure))
    assert count["off its host"] >= 0.95 * count["hosted"] > 25
    assert count["way to the lair kept"] == len(STORIES)
    assert count["dead ends passed"] == count["strips"] == 0 < count["dead ends"]
    assert count["wrong size"] <= 0.1 * count["rooms"]
    assert count["squat"] == 0 < count["long rooms"]
    assert count["turns on the way to the lair"] <= len(STORIES)
    assert count["rooms against the lair"] == count["doors between corridors"] == 0


@pytest.mark.parametrize("system", SYSTEMS)
def test_real_dice_are_not_steered_and_the_measure_shows_it(system):
    adventure = rolled(f"{STORIES[0]}\nsystem: {system}", rolls="7" if system == "d12" else "4C")
    count = measure(adventure)
    assert not is_steered(adventure.regions[0])
    assert count["off its host"] < 0.9 * count["hosted"]


@pytest.mark.parametrize("system", SYSTEMS)
def test_an_author_can_have_the_map_as_the_dice_fall(system):
    region = rolled(f"{STORIES[0]}\nsystem: {system}\nsteer: false").regions[0]
    assert not is_steered(region)
    assert not [it for it in region.log if "suits the site best" in it.result or "A spare way" in it.result]


def test_the_d12_keeps_its_odds_unless_a_place_is_asked_for():
    def rolls_again(text):
        return any("are rolled again" in entry.result for entry in rolled(text).regions[0].log)

    assert not rolls_again("theme: dungeon\nsystem: d12")
    assert rolls_again("theme: dungeon\nsystem: d12\nsteer: true")


def test_a_bare_d12_still_holds_most_of_its_story():
    count = Counter()
    for seed in range(4):
        adventure = rolled("theme: dungeon\nsystem: d12", seed)
        assert_sound(adventure.regions[0])
        written = {way.text for it in told(adventure) for way in it.ways}
        assert {it.text for it in adventure.regions[0].openings if it.leads == "blocked"} <= written
        count.update(measure(adventure))
    assert count["off its host"] >= 0.8 * count["hosted"] > 25
    assert count["way to the lair kept"] == 4
    assert count["dead ends passed"] == count["doors between corridors"] == 0


@pytest.mark.parametrize("more", ["system: d12\nangles: true", "system: cards\ndeck: tarot"])
def test_spare_rooms_hang_off_the_plan_and_the_map_has_a_loop(more):
    region = rolled(f"{STORIES[1]}\nrooms: 16\n{more}").regions[0]
    assert_sound(region)
    assert is_steered(region) and len(region.rooms) == 16 and loops_in(region)


def test_a_loop_never_enters_a_dead_end_and_is_secret_if_it_goes_round_a_room():
    hosts = [None, 0, 0, 1, 1, 3]
    rooms = [Planned(Place(name="Room"), host, ["medium"], number > 3) for number, host in enumerate(hosts)]
    plan = StoryPlan(rooms, lair=5, works=[])
    pairs = [(1, 2), (2, 3), (0, 3), (3, 4), (2, 5), (0, 1)]
    assert [plan.loop(*pair) for pair in pairs] == ["plain", "secret", "secret", None, None, None]


def test_no_loop_goes_round_a_narrow_room():
    places = [Place(name="Room", facts=["narrow"] * (number == 1)) for number in range(5)]
    rooms = [
        Planned(place, host, ["medium"], False)
        for place, host in zip(places, [None, 0, 0, 1, 3], strict=True)
    ]
    plan = StoryPlan(rooms, lair=4, works=[])
    assert [plan.loop(*pair) for pair in [(2, 3), (0, 3), (1, 2), (1, 4)]] == [None, None, None, "secret"]


def test_a_starship_dealt_from_cards_has_a_hull_with_its_bridge_and_engines_at_the_ends():
    region = rolled("theme: starship\ntrouble: lost-calf\nsystem: cards").regions[0]
    assert_sound(region)
    hull = shapely.Polygon(region.structure.outline).buffer(0.01)
    boxes = {it.name: shapely.box(x, y, x + w, y + h) for it in region.rooms for x, y, w, h in [it.rect]}
    assert all(map(hull.contains, boxes.values()))
    assert min(boxes, key=lambda name: boxes[name].bounds[1]) == "Bridge"
    assert max(boxes, key=lambda name: boxes[name].bounds[3]) == "Engine room"
    assert abs(boxes["Bridge"].centroid.x - boxes["Engine room"].centroid.x) <= 1
    assert {it.kind for it in region.fixtures} == {"engine"}


def test_a_corridor_between_two_rooms_becomes_one_way_that_is_secret_at_both_ends():
    rooms = [Room(id="a", rect=(0, 0, 2, 2)), Room(id="b", rect=(4, 3, 2, 2))]
    corridors = [Corridor(id="c", path=[(3, 0), (2, 0)]), Corridor(id="d", path=[(4, 0), (4, 2)])]
    links = [
        Link(from_="a", to="c", path=[(1, 0), (2, 0)]),
        Link(from_="d", to="c", path=[(4, 0), (3, 0)], secret=True),
        Link(from_="d", to="b", path=[(4, 2), (4, 3)]),
    ]
    region = with_plain_passages(Region(id="r", rooms=rooms, corridors=corridors, links=links))
    assert not region.corridors
    assert region.links == [Link(from_="a", to="b", secret=True, path=[(1, 0), (4, 0), (4, 3)])]


def test_many_diamonds_draw_no_gallery_that_the_key_does_not_name():
    region = rolled("site: tomb\nsystem: cards", rolls="2D,3D,4D,5C").regions[0]
    assert region.rooms[0].hand.diamonds == 3 and "gallery" not in region.rooms[0].marks


def test_no_loop_goes_round_the_watch_though_one_may_open_into_it():
    places = [Place(name="Room", suits=["watch"] * (number == 1)) for number in range(5)]
    hosts = [None, 0, 0, 1, 3]
    plan = StoryPlan(
        [Planned(*it, ["medium"], False) for it in zip(places, hosts, strict=True)], lair=4, works=[]
    )
    assert [plan.loop(*pair) for pair in [(2, 3), (0, 3), (1, 2)]] == [None, None, "plain"]
