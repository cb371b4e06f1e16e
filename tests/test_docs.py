"""Every YAML example in the manual works, and every link in it leads somewhere."""

import re
from pathlib import Path

import pytest
from PIL import Image

import delvepress
from delvepress.adventure.model import Adventure
from delvepress.source.reader import read_yaml

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLES = [
    pytest.param(text, id=f"{page.stem}-{number}")
    for page in PAGES
    for number, text in enumerate(re.findall(r"```yaml\n(.*?)```", page.read_text(), re.DOTALL), 1)
]
STAND_INS = {
    ".md": "| d2 | Result |\n|---|---|\n| 1 | Rain |\n| 2 | Fog |\n",
    ".csv": "1,Rain\n2,Fog\n",
    ".yaml": "rooms: 3",
}


def supply_named_files(text, folder):
    for name in re.findall(r"[\w/-]+\.(?:md|csv|yaml|png|jpg)\b", text):
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.suffix in STAND_INS:
            path.write_text(STAND_INS[path.suffix])
        else:
            Image.new("RGB", (8, 8)).save(path)


@pytest.mark.parametrize("text", EXAMPLES)
def test_an_example_works_with_no_warning(text, tmp_path):
    if text.startswith("# fragment"):
        assert not read_yaml(text, "example.yaml").document.warnings
        return
    supply_named_files(text, tmp_path)
    if text.startswith("# theme file"):
        (tmp_path / "own.yaml").write_text(text)
    (tmp_path / "example.yaml").write_text("theme: own.yaml" if text.startswith("# theme file") else text)
    loaded = delvepress.load(tmp_path / "example.yaml")
    assert isinstance(loaded, Adventure) == text.startswith("# adventure file")
    adventure = delvepress.assemble(loaded, 1)
    assert adventure.regions[0].rooms
    assert not adventure.report.problems


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for target, heading in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        path = page.parent / target if target else page
        assert path.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
