import base64
import io
import json
import math
from itertools import pairwise

import pytest
from PIL import Image

from checks.dungeons import adventure_of, link, room
from delvepress.export.uvtt import export
from delvepress.problems import DelvepressError


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    rooms = [
        room("a", (-6, -3, 4, 4)),
        room("b", (1, -3, 5, 5), shape="round"),
        room("c", (-6, 1, 4, 3)),
        room("d", (1, 5, 5, 4), walls="cave"),
        room("e", (1, 5, 2, 2), level=2),
    ]
    links = [
        link("a", "b", path=[(-3, -1), (1, -1)]),
        link("a", "c", secret=True, path=[(-5, 0), (-5, 1)]),
        link("b", "d", kind="portcullis"),
        link("c", "d", kind="arch"),
        link("d", "e", kind="trapdoor", secret=True),
    ]
    return {
        path.name: path.read_text()
        for path in export(adventure_of(rooms=rooms, links=links), tmp_path_factory.mktemp("vtt"))
    }


@pytest.fixture(scope="module")
def level(files):
    return json.loads(files["adventure-level-1.dd2vtt"])


@pytest.fixture(scope="module")
def picture(level):
    return Image.open(io.BytesIO(base64.b64decode(level["image"], validate=True))).convert("L")


def point(place):
    return complex(place["x"], place["y"])


def shade(picture, at):
    return picture.getpixel((int(at.real * 100), int(at.imag * 100)))


def test_there_is_a_file_for_each_level_with_a_picture_of_the_stated_size(files, level, picture):
    assert list(files) == ["adventure-level-1.dd2vtt", "adventure-level-2.dd2vtt", "adventure-secrets.txt"]
    size, density = level["resolution"]["map_size"], level["resolution"]["pixels_per_grid"]
    assert picture.size == (size["x"] * density, size["y"] * density)
    assert (level["format"], level["lights"], density) == (0.3, [], 100)


def test_walls_lie_on_the_pictures_ink(level, picture):
    stretches = [pair for wall in level["line_of_sight"] for pair in pairwise(map(point, wall))]
    samples = [a + (b - a) * share for a, b in stretches for share in (0.3, 0.5, 0.7)]
    assert len(samples) > 300
    assert all(shade(picture, at) < 60 for at in samples)
    assert sum(shade(picture, at + 0.3 + 0.3j) < 60 for at in samples) < len(samples) / 2


def test_doors_lie_on_the_pictures_doors_and_reach_the_walls(level, picture):
    doors = [portal for portal in level["portals"] if portal["closed"]]
    assert (len(doors), len(level["portals"])) == (2, 3)
    for door in doors:
        at, (one, other) = point(door["position"]), map(point, door["bounds"])
        along = other - one
        assert at == pytest.approx((one + other) / 2)
        assert along == pytest.approx(
            complex(math.cos(door["rotation"]), math.sin(door["rotation"])), abs=1e-3
        )
        assert shade(picture, at + along * 0.1) > 200
        assert all(shade(picture, ink) < 60 for ink in (one, other, at + along * 0.15j, at - along * 0.15j))


def test_a_secret_door_is_a_wall_of_its_own_and_is_listed(files, level, picture):
    (wall,) = (
        wall
        for wall in level["line_of_sight"]
        if len(wall) == 2 and wall[0]["y"] == wall[1]["y"] and abs(wall[0]["x"] - wall[1]["x"]) == 1
    )
    middle = (point(wall[0]) + point(wall[1])) / 2
    assert all(shade(picture, middle + step / 20) < 60 for step in range(-10, 11))
    column, row = int(middle.real) + 1, int(middle.imag)
    listed = files["adventure-secrets.txt"]
    assert f"(1 Room a to 3 Room c): column {column}, row {row} to column {column}, row {row + 1}" in listed
    assert "Secret trapdoor (4 Room d, down to 5)" in listed


def test_a_flowchart_cannot_be_exported(tmp_path):
    with pytest.raises(DelvepressError, match="no floor plan"):
        export(adventure_of(rooms=[room("a")]), tmp_path)
    assert list(tmp_path.iterdir()) == []
