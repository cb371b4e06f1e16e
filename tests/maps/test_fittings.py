"""Doors, water and rails, where they meet the passages of a plan."""

import shapely

from checks.dungeons import adventure_of, link, room
from delvepress.maps.atlas import Atlas


def row_of(marks, kinds, **keys):
    rooms = [room(name, (7 * n, 0, 3, 3), marks=marks[n]) for n, name in enumerate("abc")]
    links = [link("a", "b", kind=kinds[0]), link("b", "c", kind=kinds[1])]
    (painter,) = Atlas(adventure_of(rooms=rooms, links=links, **keys)).painters.values()
    return painter.scenes[0]


def strokes(scene, layer):
    parts = [points for _, drawing in scene.fittings for _, points in drawing.strokes.get(layer, [])]
    lines = [[*start, *rest] for start, rest in zip(parts[::2], parts[1::2], strict=True)]
    return shapely.MultiLineString([[(at.real, at.imag) for at in points] for points in lines])


def crosses(lines, x):
    return lines.intersects(shapely.LineString([(x, -9), (x, 9)]))


def test_a_long_passage_has_one_door_at_its_far_end():
    scene = row_of([[], [], []], ["door", "open"])
    assert [sign.at.real for sign in scene.signs if sign.name == "door" and sign.at.imag == 1.5] == [7]


def test_a_channel_joins_wet_rooms_but_keeps_out_of_dry_ones_and_from_under_doors():
    flow = strokes(row_of([["channel"], ["channel"], []], ["arch", "arch"], motif="sewer"), "flow")
    assert crosses(flow, 5) and not crosses(flow, 10.5)
    flow = strokes(row_of([["channel"]] * 3, ["door", "arch"], motif="sewer"), "flow")
    assert crosses(flow, 12) and not crosses(flow, 5)


def test_a_channel_with_no_wet_neighbour_runs_on_through_a_grating_each_way():
    scene = row_of([[], ["channel"], []], ["open", "open"])
    ((_, drawing),) = scene.fittings
    assert [round(edge, 1) for edge in strokes(scene, "flow").bounds] == [8.5, -1.1, 8.5, 4.1]
    assert [command for command, _ in drawing.strokes["body"]].count("Z") == 2


def test_rails_run_over_the_middle_of_a_turntable():
    scene = row_of([["rails"], ["turntable"], ["rails"]], ["open", "open"], motif="mine")
    assert strokes(scene, "rail").distance(shapely.Point(8.5, 1.5)) < 0.01
    assert "turntable" in scene.chambers[1].built_in
