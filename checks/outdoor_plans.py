"""Reads the land of a planned story against its plan."""

import networkx as nx
import shapely

from delvepress.geometry.outdoors.water import all_water, course_line, courses, frame_of, rivers, still_water

_DIVIDING = ("bridge", "ford", "rope-bridge", "causeway", "gorge", "dry-bed")


def faults_of(region):
    """The name of each kind that it has."""
    at = {room.id: shapely.Point(room.at) for room in region.rooms}
    links = [link for link in region.links if not link.secret]
    paths = [(link, shapely.LineString(link.path)) for link in links if not link.arrival]
    water = all_water(region.land) if region.motif == "island" else rivers(region.land)
    found = {
        "idle crossing": region.map == "overland"
        and any(_is_idle(region, it, at, links) for it in region.rooms[1:]),
        "unkeyed crossing": any(link.kind in ("ford", "bridge") for link in links),
        "way in two stubs": len(paths) < len(links),
        "long way round": any(
            path.length > 1.6 * at[it.from_].distance(at[it.to]) + 20 for it, path in paths
        ),
        "far from its river": any(
            "river" in room.tags and not water.dwithin(at[room.id], 40) for room in region.rooms
        ),
    }
    return [name for name, is_found in found.items() if is_found]


def _is_idle(region, room, at, links):
    """Something that the key puts beyond it can be reached without passing it."""
    if not room.marks or room.marks[0] not in _DIVIDING:
        return False
    graph = nx.Graph((link.from_, link.to) for link in links)
    graph.remove_node(room.id)
    start, land = region.rooms[0].id, region.land
    near = nx.node_connected_component(graph, start)
    kinds = ("cliff", "ravine", *["river"] * (room.marks[0] != "gorge"))
    barriers = shapely.union_all([course_line(it).buffer(3) for it in courses(land, *kinds)])
    ground = frame_of(land).difference(barriers)
    ground = ground.difference(still_water(land)) if region.motif == "island" else ground
    home = min(shapely.get_parts(ground), key=at[start].distance)
    return len(near) == len(graph) or any(
        home.contains(at[name]) != (name in near) for name in graph if ground.contains(at[name])
    )
