"""Rolls outdoor regions of every motif, and reads their maps back against their keys."""

from collections import Counter
from itertools import combinations

import shapely

import delvepress
from delvepress.adventure.exits import Ways
from delvepress.geometry.outdoors.motifs import OVERLAND, STREETS
from delvepress.geometry.outdoors.pictures import IN_THE_RIVER, IN_THE_WATER
from delvepress.source.load import parse_definition

PLACES = {
    "village": "Signpost, Inn, Green, Church, Mill, Smithy, Manor, Well, Farm, Market, Barn, Cottage, "
    "Orchard, Bridge, Shrine, Pound, Ruin, Windmill",
    "district": "Gate, Market, Temple, Tavern, Guildhall, Fountain, Warehouse, Pawnshop, Bell tower, Gaol, "
    "Garden, Tenement, Statue, Alley, Smithy, Square",
    "camp": "Lookout, Pavilion, Campfire, Corral, Wagon, Tent, Cage, Crates, Banner, Forge, Totem, Pit, "
    "Shrine, Barrels, Stockade, Gallows",
    "boomtown": "Town limits, Saloon, Bank, Hotel, Jail, Store, Church, Corral, Water tower, Stable, Mine, "
    "Graves, Gallows, Halt, Smithy, Shack",
    "graveyard": "Lychgate, Chapel, Mausoleum, Tomb, Obelisk, Yew, Pit, Statue, Hut, Graves, Barrow, Well, "
    "Dead tree, Pool, Altar, Crypt",
    "forest": "Signpost, Great oak, Ford, Hut, Standing stones, Cave, Clearing, Ruin, Pool, Webs, Thicket, "
    "Tower, Fungi, Shrine, Barrow, Nest",
    "swamp": "Jetty, Stilts, Dead tree, Reeds, Ruin, Totem, Pool, Barrow, Nest, Bones, Hut, Shrine, Dam, "
    "Gallows, Fungi, Stones",
    "valley": "Inn, Bridge, Village, Mill, Castle, Mine, Farm, Waterfall, Abbey, Peak, Cairn, Orchard, "
    "Tower, Cave, Barrow, Spring",
    "desert": "Well, Oasis, Pyramid, Bones, Ruin, Arch, Tent, Obelisk, Canyon, Tomb, Mesa, Statue, Wagon, "
    "Cave, Fort, Rocks",
    "island": "Beach, Wreck, Village, Volcano, Lighthouse, Cave, Totem, Waterfall, Ruin, Spring, Stockade, "
    "Grove, Graves, Reef, Hut, Nest",
    "planet": "Lander, Dome, Crater, Crash, Antenna, Crystals, Monolith, Geyser, Rig, Chasm, Fungi, Bones, "
    "Cave, Arch, Volcano, Nest",
}
MOTIFS = [*STREETS, *OVERLAND]
_COMPASS = {"north": -1j, "south": 1j, "east": 1, "west": -1}


def roll_outdoors(motif, seed, rooms, more=""):
    way_in, *others = PLACES[motif].split(", ")
    names = "".join(f"\n  - {name} (U)" for name in others)
    return delvepress.assemble(
        parse_definition(
            f"map: {'streets' if motif in STREETS else 'overland'}\nmotif: {motif}\nseed: {seed}\nrooms: "
            f"{rooms}\n{more}\n"
            f"locations:\n  - {{name: {way_in}, required: true, unique: true, place: entrance}}{names}"
        )
    )


def assert_land_agrees_with_key(atlas):
    """Each exit is drawn, and leads the way that the key says; ways meet only at places; nothing is built on one."""
    ways = Ways(atlas.adventure)
    for painter in atlas.painters.values():
        if not painter.region.map_kind.outdoors:
            continue
        scene = painter.easel.scene
        drawn = Counter(end for way in scene.ways for end in way.ends)
        for name, place in scene.places.items():
            exits = [
                way for way in ways.exits(name) if not way.targets or way.targets[0].room.id in scene.places
            ]
            abroad = [way for way in scene.ways if way.ends == (name,) and way.off.leads == "link"]
            assert len(exits) <= drawn[name] <= len(exits) + len(abroad), (
                f"{name} has {len(exits)} exits, and {drawn[name]} ways"
            )
            for way in exits:
                assert way.kind not in ("door", "double-door", "arch", "stairs", "open"), (
                    f"{name} has a {way.kind}"
                )
                far = complex(*shapely.LineString(way.path).interpolate(55).coords[0])
                for side in way.direction.split("-"):
                    assert ((far - place.at) / _COMPASS[side]).real > 0, f"{name}: {way.direction} is wrong"
                assert way.travel or not way.targets, f"a way from {name} takes no time"
            in_water = scene.water.contains(shapely.Point(place.at.real, place.at.imag))
            may_be_wet = IN_THE_WATER if scene.land.laid_out else IN_THE_RIVER
            assert not in_water or place.picture in may_be_wet, f"{name} is under water"
        _assert_ways_are_apart(scene)
        _assert_crossings_are_there(scene)


def _assert_ways_are_apart(scene):
    spots = {name: shapely.Point(place.at.real, place.at.imag) for name, place in scene.places.items()}
    for way in scene.ways:
        touched = {name for name, spot in spots.items() if way.curve.dwithin(spot, 12)}
        assert touched == set(way.ends), f"the way at {way.ends} touches {touched}"
    for one, other in combinations(scene.ways, 2):
        shared = shapely.union_all([spots[end].buffer(24) for end in set(one.ends) & set(other.ends)])
        met = one.curve.intersection(other.curve)
        assert met.is_empty or shared.covers(met), f"{one.ends} crosses {other.ends}"
    lanes = shapely.get_parts(shapely.union_all([curve.buffer(width / 2) for curve, width in scene.lanes]))
    paved = shapely.union_all([way.curve.buffer(1) for way in scene.ways])
    for lane in lanes:
        assert len(shapely.get_parts(lane.intersection(paved).buffer(12))) == 1, "a back lane joins two ways"
    for name, place in scene.places.items() if scene.motif.is_built else ():
        crossed = [
            way.ends
            for way in scene.ways
            if name not in way.ends and way.curve.intersects(place.outline.buffer(-3))
        ]
        assert not crossed, f"{crossed} runs through {name}"
    assert not any(shape.intersects(way.curve) for _, shape in scene.roofs for way in scene.ways), (
        "a roof is on a way"
    )


def _assert_crossings_are_there(scene):
    for way in scene.ways:
        ends = shapely.union_all([shapely.Point(scene.places[end].room.at).buffer(23) for end in way.ends])
        is_wet = way.curve.difference(ends).intersection(scene.water).length > 9
        if way.kind in ("bridge", "ford", "ferry"):
            assert way.curve.intersects(scene.water), f"the {way.kind} at {way.ends} is on dry land"
        elif is_wet and not (way.off and way.off.leads == "link"):
            assert way.kind == "boardwalk", f"the {way.kind} at {way.ends} runs through water"
