"""Which exterior a level has."""

from delvepress.adventure.model import Region
from delvepress.maps.plan.built.exterior import Exterior
from delvepress.maps.plan.built.grounds import Asylum, Inn, Library, Mill, Monastery
from delvepress.maps.plan.built.house import House
from delvepress.maps.plan.built.masonry import Keep, Tower
from delvepress.maps.plan.built.open_ground import OpenGround
from delvepress.maps.plan.built.ship import Ship
from delvepress.maps.plan.built.starship import Starship
from delvepress.maps.plan.scene import Scene
from delvepress.source.vocabulary import IN_SPACE

_EXTERIORS: dict[str, type[Exterior]] = {
    "dug": Exterior, "house": House, "tower": Tower, "keep": Keep, "hull": Ship, "space": Starship,
}  # fmt: skip
_HOUSES: dict[str, type[Exterior]] = {
    "inn": Inn,
    "mill": Mill,
    "library": Library,
    "asylum": Asylum,
    "monastery": Monastery,
}


def look_of(region: Region) -> str:
    return "space" if region.form == "hull" and region.motif in IN_SPACE else region.form


def exterior_of(scene: Scene) -> Exterior | None:
    """None for a level that is simply cut in rock."""
    region = scene.storey.region
    if not scene.to_scale or not (region.structure or scene.storey.level in region.freestanding):
        return None
    if "exterior" not in scene.worked_out:
        # Rooms that were not fitted to an outline may stand too close for a thick wall.
        is_thick = not region.structure and region.form in ("tower", "keep")
        look = _EXTERIORS["house" if is_thick else look_of(region)]
        if scene.storey.is_open_ground:
            look = OpenGround
        elif look is House and region.structure:
            look = _HOUSES.get(region.motif, House)
        scene.worked_out["exterior"] = look(scene).drawn()
    exterior: Exterior = scene.worked_out["exterior"]
    return exterior
