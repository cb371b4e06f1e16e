"""A region that its story has planned says nothing that the story has no use for."""

from functools import cache

import pytest

import delvepress
from delvepress.adventure.graph import Graph
from delvepress.source.load import parse_definition
from delvepress.story.locks import open_rooms

PLANS = [
    ("site: ship\ntrouble: the-anniversary\noccupants: [undead]", 74019),
    ("site: station\ntrouble: clean-sweep\noccupants: [pirates]", 74024),
    ("site: village\ntrouble: ritual\noccupants: [undead]", 74054),
]


@cache
def planned(text, seed):
    return delvepress.assemble(parse_definition(text), seed=seed).regions[0]


@pytest.mark.parametrize(("text", "seed"), PLANS)
def test_a_faction_holds_no_empty_room(text, seed):
    region = planned(text, seed)
    peopled = {it.id for it in region.rooms if any(one.kind in ("creature", "person") for one in it.details)}
    assert all(it.rooms and set(it.rooms) <= peopled for it in region.situation.factions)


@pytest.mark.parametrize(("text", "seed"), PLANS[:2])
def test_no_secret_door_joins_two_open_side_rooms(text, seed):
    region = planned(text, seed)
    side_rooms = set(open_rooms(Graph(region))) - {it.id for it in region.rooms if it.star or it.goal}
    assert not [it for it in region.links if it.secret and {it.from_, it.to} <= side_rooms]
