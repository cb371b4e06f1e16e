"""An open trouble as it is at one site: `content/fittings/SITE/TROUBLE.yaml`, laid over the trouble's own file."""

from dataclasses import replace
from pathlib import Path

from ruamel.yaml import YAML

from delvepress.cache import read_once
from delvepress.files import data_path
from delvepress.premise.catalogue import shipped_file
from delvepress.problems import Report, SourceMap
from delvepress.source.load import collector_paused, validated
from delvepress.source.nodes import Items, Node, Pairs, Scalar, as_text, is_empty
from delvepress.source.reader import read_yaml
from delvepress.source.situation import Situation

_KNOWN_BY = {"rooms": "id", "people": "id", "factions": "name", "clues": "tells"}
"""An item of these lists changes the one that has the same value for this key, or else is added."""


def fitting_file(site: str, trouble: str) -> Path:
    return data_path("content", "fittings", site, f"{trouble}.yaml")


def fitted_to(site: str) -> list[str]:
    """The ids of the troubles that have a fitting for it."""
    return sorted(path.stem for path in data_path("content", "fittings", site).glob("*.yaml"))


def bands_suited(site: str, trouble: str) -> list[str]:
    """A fitting's first line may list them, so that the rest need not be read."""
    with fitting_file(site, trouble).open(encoding="utf-8") as lines:
        first = lines.readline()
    return list(YAML(typ="safe").load(first)["occupants"]) if first.startswith("occupants:") else []


@read_once
def fitted(site: str, trouble: str) -> Situation:
    paths = shipped_file("troubles", trouble), fitting_file(site, trouble)
    with collector_paused():
        usual, fitting = (read_yaml(path.read_text("utf-8"), str(path)) for path in paths)
        whole = validated(
            _laid_over(usual, fitting), Situation, paths[1].parent, Report(SourceMap(str(paths[1])))
        )
    return whole.model_copy(update={"id": trouble, "site": site})


def _laid_over(old: Node | None, new: Node, key: str = "") -> Node:
    """Mappings are merged, and a key with no value is removed. Anything else is replaced."""
    if isinstance(old, Pairs) and isinstance(new, Pairs):
        names = [(name, as_text(name) or "", value) for name, value in new.pairs]
        kept = [pair for pair in old.pairs if new.get(as_text(pair[0]) or "") is None]
        # Words cut off by a comma in `{…}` look like such a key, and are left in to be reported.
        names = [(name, text, it) for name, text, it in names if not (is_empty(it) and text.isidentifier())]
        given = [(name, _laid_over(old.get(text), it, text)) for name, text, it in names]
        return replace(new, pairs=[*kept, *given])
    if isinstance(old, Items) and isinstance(new, Items) and key in _KNOWN_BY:
        items = {_known_as(item, _KNOWN_BY[key]): item for item in old.items}
        for item in new.items:
            name = _known_as(item, _KNOWN_BY[key])
            items[name] = _laid_over(items.get(name), item)
        return replace(new, items=list(items.values()))
    return new


def _known_as(item: Node, key: str) -> str | Node:
    value = item.get(key) if isinstance(item, Pairs) else None
    return value.text if isinstance(value, Scalar) else item
