"""Rails and channels reach the rooms that the key sends them to."""

import pytest

from checks.dungeons import adventure_of, link, room
from delvepress.adventure.places import Corridor, Detail
from delvepress.maps.atlas import Atlas
from delvepress.writing.runs import carry_runs


@pytest.mark.parametrize(
    ("motif", "text", "marks"),
    [
        ("mine", "It sends the cart down the rails, to crash in <@b>.", ["rails"]),
        ("mine", "A kick sends the cart to crash in <@b>.", ["rails"]),
        ("sewer", "Let go, it comes over the steps in <@b>.", ["channel"]),
        ("mine", "The rails are rusty. The key is in <@b>.", []),
        ("tomb", "It sends the cart down the rails to <@b>.", []),
    ],
)
def test_a_bullet_sends_them_on(motif, text, marks):
    (region,) = adventure_of(rooms=[room("a", (0, 0, 4, 4)), room("b", (8, 0, 4, 4))]).regions
    region.motif, region.rooms[0].details = motif, [Detail(text=text)]
    carry_runs(region)
    assert region.rooms[1].marks == marks


def test_rails_run_along_a_corridor():
    rooms = [room("a", (0, 0, 4, 4), marks=["rails"]), room("b", (8, 6, 4, 4), marks=["rails"])]
    ways = [link("a", "c", path=[(3, 1), (5, 1)]), link("c", "b", path=[(5, 7), (8, 7)])]
    adventure = adventure_of(rooms=rooms, links=ways, corridors=[Corridor(id="c", path=[(5, 1), (5, 7)])])
    adventure.regions[0].motif = "mine"
    scene = Atlas(adventure).painters["crypt"].scenes[0]
    assert all("rails" in chamber.built_in for chamber in scene.chambers)
