import copy
import random

import pytest
from ruamel.yaml import YAML

from delvepress.source.splice import YamlFile

TEXT = """# Forêt
title: Old  # mine
rooms:
  - id: a
    glance: >-
      Long
      text.
    details:  # keep
      - one
      - {kind: b, text: two}

  # the second
  - id: b
    marks: [x, z]
end: "here"
"""


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (("set", ("Title",), "Cell #4"), "Old", '"Cell #4"'),
        (("set", ("rooms", 0, "glance"), "Short"), ">-\n      Long\n      text.", "Short"),
        (("set", ("rooms", 0, "details", 1, "text"), "a, b"), "two", '"a, b"'),
        (("set", ("rooms", 1, "pinned"), True), "z]\n", "z]\n    pinned: true\n"),
        (("set", ("book", "paper"), "a4"), '"here"\n', '"here"\nbook: {paper: a4}\n'),
        (("insert", ("rooms", 0, "details", 0), "zero"), "- one", "- zero\n      - one"),
        (("delete", ("rooms", 0, "details", 0)), "      - one\n", ""),
        (("delete", ("rooms", 1, "marks", 1)), ", z", ""),
    ],
)
@pytest.mark.parametrize(("encoding", "newline"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("cp1252", "\r\n")])
def test_every_other_byte_stays(edit, old, new, encoding, newline):
    file = YamlFile(TEXT.replace("\n", newline).encode(encoding))
    getattr(file, edit[0])(*edit[1:])
    assert file.to_bytes() == TEXT.replace(old, new).replace("\n", newline).encode(encoding)


def places(data, path=()):
    for step in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, (*path, step)
        yield from places(data[step], (*path, step))


def test_any_run_of_edits_matches_the_same_edits_on_the_data():
    values = ["x", "word " * 40 + "end", "a\nb", [], ["p", "q"], {"k": "long " * 30 + "v", "l": [{"m": "n"}]}]
    for seed in range(200):
        chance, file, data = random.Random(seed), YamlFile(TEXT), YAML(typ="safe").load(TEXT)
        for _ in range(3):
            parent, path = chance.choice(list(places(data)))
            action, value = chance.choice(["set", "delete", "insert"]), copy.deepcopy(chance.choice(values))
            getattr(file, action)(path, *[value][: action != "delete"])
            if action == "delete":
                del parent[path[-1]]
            elif action == "insert" and isinstance(parent, list):
                parent.insert(path[-1], value)
            else:
                parent[path[-1]] = value
        assert (YAML(typ="safe").load(file.text) or {}) == data, (seed, file.text)
