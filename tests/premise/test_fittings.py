"""An open trouble that has been fitted to its site."""

import pytest

from checks import content, story
from delvepress.premise.catalogue import Catalogue
from delvepress.premise.fittings import fitted, fitted_to
from tests.helpers import rolled

SHIPPED = Catalogue.with_theme()
SITES = [it.id for it in SHIPPED.sites.listings if fitted_to(it.id)]


def names_in(text, seed=1):
    return {room.name for room in rolled(text, seed).regions[0].rooms}


def is_fitted(text):
    people = rolled(text).regions[0].situation.people
    return any(person.role == "the last keeper" for person in people)


def test_a_fitting_changes_what_it_names_and_keeps_the_rest():
    usual, here = SHIPPED.troubles.get("ransom"), fitted("lighthouse", "ransom")
    heir, usual_heir = (next(it for it in whole.people if it.id == "heir") for whole in (here, usual))
    assert (heir.where, heir.name) == ("cell", usual_heir.name) and usual_heir.where != "cell"
    assert len(here.people) == len(usual.people) + 1
    assert here.routine != usual.routine and here.hook == usual.hook
    assert here.lock.to == ["cell"] and here.lock.key == usual.lock.key


@pytest.mark.parametrize(
    "text", ["{site: lighthouse, trouble: ransom}", "about: smugglers hold a hostage in a lighthouse"]
)
def test_it_is_used_when_that_trouble_is_at_that_site(text):
    assert is_fitted(text)
    assert {"Lantern room", "Keeper's room", "Salvage room"} <= names_in(text)


@pytest.mark.parametrize("more", ["rooms: 6", "locations: [Coal hole, Expected]", "zones: [{name: Below}]"])
def test_it_gives_way_to_an_author_who_has_other_rooms_in_mind(more):
    assert not is_fitted(f"{{site: lighthouse, trouble: ransom, {more}}}")


@pytest.mark.parametrize("site", SITES)
def test_every_fitting_keeps_the_house_rules_and_can_be_rolled(site):
    for number, trouble in enumerate(fitted_to(site)):
        assert content.faults_of_fitting(site, trouble) == []
        (region,) = rolled(f"{{site: {site}, trouble: {trouble}, map: flowchart}}", number).regions
        assert list(story.faults_of(region)) == []


@pytest.mark.parametrize("site", ["lighthouse"])
def test_a_trouble_that_is_drawn_is_one_that_is_fitted(site):
    drawn = {
        rolled(f"{{site: {site}, occupants: [pirates]}}", n).regions[0].premise.trouble for n in range(4)
    }
    assert drawn <= set(fitted_to(site))


def test_a_trouble_that_is_asked_for_alone_is_put_where_it_could_happen():
    for seed in range(3):
        site = rolled("trouble: falling-orbit", seed).regions[0].premise.site
        assert "space" in SHIPPED.sites.find(site).traits


def test_the_leader_is_seen_at_the_troubles_business():
    (region,) = rolled("{site: lighthouse, trouble: ransom}").regions
    assert any("passing a washer" in room.first_look for room in region.rooms if room.goal)
