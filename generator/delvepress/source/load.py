"""Files to validated models, with every error at once."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from delvepress.problems import Report, SourceMap
from delvepress.source.binder import Binder
from delvepress.source.checks import check_definition
from delvepress.source.decoding import read_text
from delvepress.source.definition import Definition, RegionSpec
from delvepress.source.entries import Creature, Look, Place
from delvepress.source.explain import explain
from delvepress.source.fields import FORMAT_VERSION
from delvepress.source.nodes import Document, Node, Pairs, Scalar, as_text, is_empty, nodes_of
from delvepress.source.reader import read_yaml
from delvepress.source.shapes import shape_of
from delvepress.source.sites import Band, Site
from delvepress.source.situation import Situation

Model = TypeVar("Model", bound=BaseModel)
_SHARED = (Look, Place, Creature, Situation, Site, Band, RegionSpec)
"""Built first, innermost first, each has its schema worked out once and not again for all that hold it."""


def parse_definition(text: str, folder: Path = Path(), name: str = "adventure.yaml") -> Definition:
    return definition_of(read_yaml(text, name), folder, Path(name).stem)


def definition_of(root: Node, folder: Path, stem: str) -> Definition:
    report = Report(SourceMap(root.document.name))
    if is_empty(root):
        report.error("the file is empty", hint="One line is enough to start with: `theme: dungeon`.")
        report.raise_errors()
    for model in _SHARED:
        model.model_rebuild()
    definition = validated(root, Definition, folder, report)
    check_definition(definition, report)
    report.raise_errors()
    definition._folder, definition._name, definition._report = folder, stem, report
    return definition


def load_model(path: Path | str, model: type[Model], report: Report | None = None) -> Model:
    """Any other YAML file, such as a system's tables. Its warnings go to `report`."""
    path = Path(path)
    own = Report(SourceMap(str(path)))
    value = validated(read_yaml(read_text(path, own), str(path)), model, path.parent, own)
    if report is not None:
        report.include(own)
    return value


def load_shipped(path: Path, model: type[Model]) -> Model:
    """One of our own files, whose encoding is known."""
    root = read_yaml(path.read_text("utf-8"), str(path))
    return validated(root, model, path.parent, Report(SourceMap(str(path))))


def to_recipe(definition: Definition) -> dict[str, Any]:
    """What the author typed, with table files inlined, as the texts, lists and mappings of a file."""
    recipe: dict[str, Any] = _as_texts(definition.model_dump(mode="json", by_alias=True, exclude_unset=True))
    return recipe


def from_recipe(recipe: dict[str, Any], folder: Path = Path(), name: str = "recipe") -> Definition:
    """The definition that `to_recipe` was given. It reads any plain data as a file would be read."""
    return definition_of(nodes_of(recipe, Document(name)), folder, Path(name).stem)


def _as_texts(data: Any) -> Any:
    if isinstance(data, dict):
        return {str(key): _as_texts(value) for key, value in data.items() if value is not None}
    if isinstance(data, list):
        return [_as_texts(item) for item in data]
    return str(data).lower() if isinstance(data, bool) else str(data)


@contextmanager
def collector_paused() -> Iterator[None]:
    """Reading makes many objects and no garbage; the collector's passes would double its time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def validated(root: Node, model: type[Model], folder: Path, report: Report) -> Model:
    """Fill `report` with the positions and warnings, and raise it if anything is an error."""
    _refuse_newer(root, report)
    binder = Binder(folder, report)
    data = {} if is_empty(root) else binder.bind(root, shape_of(model), ())
    binder.nodes[()] = root
    report.add(*root.document.warnings[:200], *binder.notes[:200])
    for path, node in binder.nodes.items():
        report.source.paths[path] = position = node.position
        if isinstance(node, Scalar):
            report.source.texts.setdefault(node.text, position)
        elif not node.style and (text := as_text(node)):
            report.source.texts.setdefault(text, position)
    try:
        value = model.model_validate(data)
    except ValidationError as error:
        report.add(*explain(error, binder))
    report.raise_errors()
    return value


def _refuse_newer(root: Node, report: Report) -> None:
    """A newer format would give a heap of errors about its keys, and only this one helps."""
    version = root.get("format_version") if isinstance(root, Pairs) else None
    if isinstance(version, Scalar) and version.text.isdecimal() and int(version.text[:9]) > FORMAT_VERSION:
        message = (
            f"this file is in format {version.text[:9]}, and this delvepress reads up to {FORMAT_VERSION}"
        )
        report.error(message, version.position, "Upgrade delvepress.")
        report.raise_errors()
