import random
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from delvepress.adventure.store import parse_file
from delvepress.dice.expression import parse
from delvepress.problems import DelvepressError, Report
from delvepress.source.tables.build import build_table
from delvepress.source.tables.formats import tables_in_text

SAMPLES = Path(__file__).parents[1] / "formats/v1"
PIECES = [
    *"[]{}:,#&*!|>-'\"\t\n\\%?\xa0\0 0129d;",
    ": ",
    "- ",
    "\n  ",
    "<<: ",
    "&a ",
    "*a",
    "---\n",
    "²",
    "9" * 30,
]
TABLES = {
    ".csv": 'Loot\nd6,Item,d6,Item\n1-2,"Rope, frayed",4,Salt\n3,Lamp,5+,Iron\n',
    ".md": "# Loot\n| d6 | Item |\n|--|--|\n| 1-2 | [[a\\|b]] |\n| 3-6 | c |\n^id\n",
    ".txt": "d6 Pests\n1-2 A pit about\n10 feet deep\n3\nBats\n4-6 Rats\n\nd2\n1 a\n2 b\n",
    ".json": '{"name": "N", "formula": "1d4", "results": [{"range": [1, 4], "weight": 1, "text": "a"}]}',
}


def outcomes(text, read, times):
    """Anything but a DelvepressError fails the test."""
    seen = set()
    for seed in range(times):
        chance, mangled = random.Random(seed), text
        for _ in range(chance.randint(1, 3)):
            at = chance.randrange(len(mangled) + 1)
            mangled = (
                mangled[:at] + chance.choice(["", *PIECES]) + mangled[at + chance.choice([0, 0, 1, 9]) :]
            )
        try:
            read(mangled)
            seen.add("read")
        except DelvepressError as error:
            assert not any(word in str(error) for word in ("Input should", "pydantic", "validation"))
            seen.add("refused")
    return seen


@pytest.mark.parametrize(("name", "times"), [("definition", 400), ("adventure", 40)])
def test_mangled_files_get_only_clear_errors(name, times):
    assert outcomes((SAMPLES / f"{name}.yaml").read_text("utf-8"), parse_file, times) == {"read", "refused"}


@pytest.mark.parametrize("suffix", TABLES)
def test_mangled_tables_get_only_clear_errors(suffix):
    def read(text):
        report = Report()
        for raw in tables_in_text(text, "t", "t", suffix):
            build_table(raw, report)
        report.raise_errors()

    assert "read" in outcomes(TABLES[suffix], read, 400)


def test_mangled_dice_get_only_clear_errors():
    assert outcomes("4d6kh3+2d4*10-1", lambda text: parse(text).high, 1000) == {"read", "refused"}


CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
resource.setrlimit(resource.RLIMIT_DATA, (700_000_000,) * 2)
from delvepress.adventure.store import open_file
from delvepress.problems import DelvepressError
for path in sys.argv[1:]:
    try:
        open_file(path)
    except DelvepressError as error:
        print(error.problems[0].message)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs resource limits")
def test_bombs_are_refused_under_a_cap(tmp_path):
    with zipfile.ZipFile(tmp_path / "t.xlsx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 51_000_000)
    (tmp_path / "t.json").write_text("[" * 100_000)
    bombs = {
        "a0: &a0 [x]\n"
        + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30)): "copy more",
        "a0: &a0 {x: y}\n"
        + "".join(f"a{n + 1}: &a{n + 1} {{<<: [*a{n}, *a{n}]}}\n" for n in range(22)): "copy more",
        "a:\n " + "- " * 100_000 + "x": "50 levels",
        "a: " + "[" * 1_000_000: "50 levels",
        "title: " + "x" * 10_000_001: "larger than 10 MB",
        "tables: {t: {file: t.xlsx}}": "unpacks to more",
        "tables: {t: {file: t.json}}": "nested too deeply",
        "tables: {t: [<t><t>]}": "without end",
    }
    for number, text in enumerate(bombs):
        (tmp_path / f"{number}.yaml").write_text(text)
    files = [tmp_path / f"{number}.yaml" for number in range(len(bombs))]
    run = subprocess.run([sys.executable, "-c", CAPPED, *files], capture_output=True, text=True, check=True)
    for said, expected in zip(run.stdout.splitlines(), bombs.values(), strict=True):
        assert expected in said
