import pytest

from delvepress.problems import DelvepressError, Report
from delvepress.source.load import from_recipe, parse_definition, to_recipe
from delvepress.source.themes import load_theme, theme_names

ROSTERS = """rosters:
  people:
    chance: 2 in 6
    1: {text: Thieves, killed: 3}
    2: [{Set: A kettle, wandering: Boots}, Return to 1st]
    3: {text: Divers, killed: {wandering: 1, set: 2}}
  2:
    places:
      - [A winch (Trap and Secret), Go to #2]
      - {text: A cistern (full), needs: 1.1}
"""


def test_rosters_are_typed():
    definition = parse_definition(ROSTERS)
    people, places = definition.rosters.for_level(2).people, definition.rosters.for_level(2).places
    assert (people.chance, people.roll, people.set_roll) == ((2, 6), "1d2", "1d2+1")
    assert (people.forward(1).set, people.forward(3).wandering, people.forward(2)) == (3, 1, None)
    assert (people.rows[2].steps[0].result(wandering=True), people.rows[2].steps[1].restart) == (
        "Boots",
        True,
    )
    winch, pointer = places.rows[1].steps
    assert (winch.text, winch.tags, pointer.go_to) == ("A winch", ["trap", "secret"], 2)
    assert (places.rows[2].steps[0].text, places.rows[2].steps[0].needs) == ("A cistern (full)", [(1, 1)])
    assert definition.rosters.for_level(1).places is None
    assert not definition.report.problems
    assert from_recipe(to_recipe(definition)).rosters == definition.rosters


def test_nine_people_get_the_usual_pointers():
    people = parse_definition("rosters: {people: [a, b, c, d, e, f, g, h, i]}").rosters.people
    assert [(people.forward(n).wandering, people.forward(n).set) for n in (1, 6, 9)] == [
        (2, 2),
        (1, 7),
        (4, 4),
    ]
    assert people.rolls == ("1d6", "1d6+3")


def test_pointers_to_missing_rows_are_refused():
    with pytest.raises(DelvepressError) as raised:
        parse_definition(ROSTERS.replace("#2", "#7").replace("killed: 3", "killed: 8").replace("1.1", "1.2"))
    assert [problem.position.line for problem in raised.value.problems] == [4, 9, 10]


def test_an_unreachable_row_gets_a_warning():
    (warning,) = parse_definition(
        "rosters: {places: {dice: d1, 1: [a, Go to #2], 2: b, 3: c}}"
    ).report.problems
    assert warning.message == "no roll or pointer reaches row 3 of places"


@pytest.mark.parametrize("name", theme_names())
def test_built_in_themes_load_once(name):
    assert load_theme(name) is load_theme(name.upper())


def test_a_folder_theme_replaces_and_adds(tmp_path):
    base = load_theme("dungeon")
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/a.yaml").write_text(
        f"extends: dungeon\nobjects: [{{name: {base.objects[0].name}, text: New}}]"
    )
    (tmp_path / "mine/b.yaml").write_text("objects:\n  - name: Zither\n")
    report = Report()
    theme = load_theme("mine", tmp_path, report)
    assert [thing.name for thing in theme.objects] == [*(thing.name for thing in base.objects), "Zither"]
    assert (theme.objects[0].text, theme.places) == ("New", base.places)
    assert str(report.source.find("Zither")).endswith("b.yaml:2:11")


@pytest.mark.parametrize(
    ("name", "said"),
    [("a.yaml", "a.yaml extends b.yaml extends a.yaml"), ("../a.yaml", "outside"), ("dungon", "“dungeon”")],
)
def test_bad_themes_are_refused(tmp_path, name, said):
    (tmp_path / "a.yaml").write_text("extends: b.yaml")
    (tmp_path / "b.yaml").write_text("extends: a.yaml")
    with pytest.raises(DelvepressError, match=said):
        load_theme(name, tmp_path)
