"""A system can be added from outside, because nothing else knows the names of those that there are."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from delvepress import registry

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "generator/delvepress"
NAMES = set(registry.names())
ALSO_OTHER_THINGS = {"d12", "cards", "nodes"}  # A die, a stocker and a kind of map.

# It runs in a process of its own, since a system is registered before the first definition is read.
WITH_A_SIXTH = """
import sys
from pathlib import Path

from delvepress import registry

registry.register("ring", "tests.systems.toy")

import delvepress
from delvepress.revising.editing import Editor
from delvepress.revising.reroll import reroll

folder = Path(sys.argv[1])
typed, saved = folder / "ring.yaml", folder / "rolled.yaml"
typed.write_text("system: Ring\\nrooms: 6\\nSpokes: 2\\nangles: yes")
adventure = delvepress.assemble(delvepress.load(typed), 1)
(region,) = adventure.regions
assert (region.system, len(region.rooms)) == ("ring", 6) and len(region.links) >= 8
assert all(room.name and room.glance for room in region.rooms) and region.situation.villain
assert [p.message for p in adventure.report.warnings] == ["`angles` means nothing to the ring system, and is left out"]
assert "ring-turns" in [table.id for table in adventure.tables]
assert "Draw a circle of rooms." in [procedure.text for procedure in adventure.procedures]

delvepress.save(adventure, saved)
assert delvepress.load(saved).recipe["spokes"] == "2"
editor = Editor(saved)
(changed,) = reroll(editor, ["2"], seed="1")
editor.save()
before = next(room for room in region.rooms if room.id == changed.id)
assert changed in delvepress.load(saved).regions[0].rooms and changed != before

delvepress.build(delvepress.load(saved), folder / "book", formats=["html"])
assert any(changed.name.replace("'", "’") in page.read_text() for page in (folder / "book").glob("*.html"))

loaded = {name.split(".", 3)[3] for name in sys.modules if name.startswith("delvepress.systems.ages.")}
assert loaded == {"options"}, loaded

from delvepress.play.session import Session

session = Session(typed)
session.open(lambda: delvepress.load(typed), {})
assert session.run("look 6") and session.game.here.progress.done
"""


def test_a_sixth_system_is_assembled_saved_rerolled_built_and_played(tmp_path):
    run = subprocess.run(
        [sys.executable, "-c", WITH_A_SIXTH, tmp_path], cwd=ROOT, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr


def test_registering_too_late_is_refused():
    with pytest.raises(RuntimeError, match="earlier"):
        registry.register("ring", "tests.systems.toy")


def name_tests(source):
    """The lines that compare, match or look up by the name of a system."""

    def names_in(*nodes):
        constants = (it for node in nodes if node for it in ast.walk(node) if isinstance(it, ast.Constant))
        return {it.value for it in constants} & NAMES

    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Compare):
            subject, found = node, names_in(node)
        elif isinstance(node, ast.Match):
            subject, found = node.subject, names_in(*(case.pattern for case in node.cases))
        elif isinstance(node, ast.Dict) and len(names_in(*node.keys)) > 1:
            subject, found = node, names_in(*node.keys)
        else:
            continue
        is_of_a_system = any(
            getattr(it, "attr", getattr(it, "id", "")) == "system" and not is_asked_for_a_trait(it, subject)
            for it in ast.walk(subject)
        )
        if found - ALSO_OTHER_THINGS or (found and is_of_a_system):
            yield node.lineno


def is_asked_for_a_trait(node, within):
    return any(
        isinstance(it, ast.Attribute) and it.value is node and it.attr != "name" for it in ast.walk(within)
    )


@pytest.mark.parametrize(
    "source",
    [
        'region.system == "d12"',
        'name in ("crafter", "ages")',
        'system.name != "cards"',
        '{"crafter": 1, "d12": 2}',
        'match spec.system:\n case "nodes": pass',
    ],
)
def test_the_search_for_names_finds_them(source):
    assert list(name_tests(source))


def test_nothing_outside_a_system_tests_its_name():
    files = [path for path in PACKAGE.rglob("*.py") if "systems" not in path.relative_to(PACKAGE).parts]
    files.remove(PACKAGE / "registry.py")
    assert [f"{path}:{line}" for path in files for line in name_tests(path.read_text("utf-8"))] == []


def test_a_dug_place_is_assembled_without_loading_shapely():
    script = """
import sys, delvepress
from delvepress.source.load import parse_definition
delvepress.assemble(parse_definition("theme: dungeon"), 1)
assert "shapely" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
