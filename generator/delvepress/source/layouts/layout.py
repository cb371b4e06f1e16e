"""A layout as authors write it. docs/layouts.md explains each part."""

from delvepress.grammar import match_key
from delvepress.source.entries import Place
from delvepress.source.fields import Fault, raise_faults
from delvepress.source.layouts.building import BuildingLayout
from delvepress.source.layouts.captions import CaptionedLayout
from delvepress.source.layouts.country import CountryLayout
from delvepress.source.layouts.dug import DugLayout
from delvepress.source.layouts.masonry import MasonryLayout
from delvepress.source.layouts.spacecraft import SpacecraftLayout
from delvepress.source.layouts.squares import Box, BoxField
from delvepress.source.wording import did_you_mean, quoted


class Layout(BuildingLayout, DugLayout, CountryLayout, CaptionedLayout, SpacecraftLayout, MasonryLayout):
    rooms: dict[str, BoxField]
    """By each room's id or name."""

    def box_of(self, place: Place | None) -> Box | None:
        """One room's id may be another's name, so the very spelling counts first."""
        names = [name for name in self.rooms if place and is_called(place, name)]
        exact = [name for name in names if place and name in (place.id, place.name)]
        return self.rooms[(exact or names)[0]] if names else None


def is_called(place: Place, name: str) -> bool:
    return match_key(name) in (match_key(place.id), match_key(place.name))


def check_layout(layout: Layout, places: list[Place]) -> None:
    """It has each of the story's rooms, and no other."""
    names = [it.id or it.name for it in places]
    faults = [
        Fault(
            f"there is no room called {quoted(name)} here",
            did_you_mean(name, names),
            ("layout", key, name),
        )
        for key in ("rooms", "doors", "corridors")
        for name in getattr(layout, key)
        if not any(is_called(it, name) for it in places)
    ]
    faults += [
        Fault(f"there is no room called {quoted(name)} here", did_you_mean(name, names), ("layout", *at))
        for name, at in layout.rooms_named_out_of_doors()
        if not any(is_called(it, name) for it in places)
    ]
    raise_faults(
        faults
        or (
            Fault(f"the layout leaves out {quoted(it.name)}", "Give every room a place.", ("layout", "rooms"))
            for it in places
            if not layout.box_of(it)
        )
    )
