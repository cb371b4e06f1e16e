"""Files that users already have must go on opening. Add samples for a new version; never edit these."""

from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

from delvepress.adventure.store import dump_adventure, open_file, parse_file
from delvepress.cli.schema import Kind, schema_text
from delvepress.source.load import from_recipe
from delvepress.source.themes import load_theme

V1 = Path(__file__).parent / "v1"
ROOT = Path(__file__).parents[2]


def test_the_definition_opens():
    definition = open_file(V1 / "definition.yaml")
    assert (definition.title, definition.rooms, definition.tables["haul"].dice) == (
        "The Salt Stair",
        (4, 5),
        "1d6",
    )
    assert definition.rosters.places.rows[1].steps[1].go_to == 2
    assert not definition.report.problems


def test_the_theme_opens():
    theme = load_theme("theme.yaml", V1)
    assert (theme.places[-1].name, theme.creatures[-1].stats["HD"]) == ("Drying loft", "2")


def test_the_adventure_opens_and_saves():
    adventure = open_file(V1 / "adventure.yaml")
    assert from_recipe(adventure.recipe).model_dump() == open_file(V1 / "definition.yaml").model_dump()
    assert parse_file(dump_adventure(adventure)).model_dump() == adventure.model_dump()


@pytest.mark.parametrize("kind", Kind)
def test_the_published_schema_is_current_and_takes_real_files(kind):
    published = (ROOT / f"docs/schema/{kind.value}.json").read_text("utf-8")
    assert published == schema_text(kind), f"delvepress schema {kind.value} > docs/schema/{kind.value}.json"
    validator = jsonschema.Draft202012Validator(YAML(typ="safe").load(published))
    examples = sorted((ROOT / "content/examples").glob("*.yaml")) if kind is Kind.DEFINITION else []
    for path in [V1 / f"{kind.value}.yaml", *examples]:
        validator.validate(as_json(YAML(typ="safe").load(path)))
    assert not validator.is_valid({"encouters": []})


def as_json(data):
    if isinstance(data, dict):
        return {str(key): as_json(value) for key, value in data.items()}
    return [as_json(item) for item in data] if isinstance(data, list) else data
