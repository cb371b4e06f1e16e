"""Jinja, in a sandbox: a template can read the adventure and nothing else."""

import marshal
import traceback
from collections.abc import Iterator
from functools import cache
from pathlib import Path, PurePath
from types import CodeType
from typing import Any, cast

import jinja2
from jinja2 import BaseLoader, StrictUndefined, Template, TemplateNotFound, TemplateSyntaxError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup
from pydantic import BaseModel

from delvepress.cache import Cache, cache_folder
from delvepress.files import data_path
from delvepress.problems import DelvepressError, Position, Problem
from delvepress.source.decoding import read_text

SHIPPED_PREFIX = "shipped/"
_MOST_USED = ("region/*", "blocks/*", "parts/*", "kit/*", "rosters/*")


class _Loader(BaseLoader):
    """The user's folder, then ours. `shipped/NAME` is always ours, so that an override can wrap it."""

    def __init__(self, own: Path | None) -> None:
        self._own = own

    def _find(self, template: str) -> Path:
        ours = self._own is None or template.startswith(SHIPPED_PREFIX)
        for folder in [None if ours else self._own, data_path("templates")]:
            if folder is not None:
                path = (folder / template.removeprefix(SHIPPED_PREFIX)).resolve()
                if path.is_relative_to(folder.resolve()) and path.is_file():
                    return path
        raise TemplateNotFound(template)

    def load(self, environment: Any, name: str, globals: Any = None) -> Template:
        path = self._find(name)
        if path.is_relative_to(data_path("templates").resolve()):
            code = _compiled(path.read_text("utf-8"), name, str(path))
        else:
            code = environment.compile(read_text(path), name, str(path))
        return Template.from_code(environment, code, globals)


class _Sandbox(ImmutableSandboxedEnvironment):
    def __init__(self, loader: BaseLoader) -> None:
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            optimized=False,  # Folding constants takes longer than it saves.
        )

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # Paths and pydantic's own methods can both read files.
        if isinstance(value, PurePath) or isinstance(obj, PurePath):
            return False
        if isinstance(obj, BaseModel) and (callable(value) or attr == "report" or attr.startswith("model_")):
            return False
        return super().is_safe_attribute(obj, attr, value)


class _AnyFilter(dict[str, Any]):
    """A book's own filters are looked up when a template runs. These fail, so none is worked out beforehand."""

    def get(self, name: str, default: Any = None) -> Any:
        return super().get(name, NotImplemented)


@cache
def _compiled(source: str, name: str, file: str) -> CodeType:
    """One of our templates, as code that serves every book."""
    store = _kept_templates()
    key = store.key(source, name, file)
    if kept := store.get(key):
        return cast(CodeType, marshal.loads(kept))
    environment = _Sandbox(_Loader(None))
    environment.filters = _AnyFilter(environment.filters)
    code = environment.compile(source, name, file)
    store.put(key, marshal.dumps(code))
    store.prune()
    return code


@cache
def _kept_templates() -> Cache:
    return Cache(cache_folder("templates"), jinja2.__version__)


def compile_ahead() -> Iterator[object]:
    """Compile a template at each step."""
    folder, environment = data_path("templates"), _Sandbox(_Loader(None))
    for pattern in _MOST_USED:
        for path in sorted(folder.glob(f"{pattern}.html")):
            yield environment.get_template(path.relative_to(folder).as_posix())


class Templates:
    def __init__(self, own: Path | None = None) -> None:
        self._own = own
        self.environment = _Sandbox(_Loader(own))

    def is_overridden(self, name: str) -> bool:
        return self._own is not None and (self._own / name).is_file()

    def render(self, name: str, /, **values: object) -> Markup:
        try:
            return Markup(self.environment.get_template(name).render(values))
        except DelvepressError:
            raise
        except Exception as error:
            if self._own is None:
                raise
            raise DelvepressError([self._problem(error, self._own)]) from None

    def _problem(self, error: Exception, own: Path) -> Problem:
        """Whatever the user's template did wrong, with the line that did it."""
        lines = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, TemplateSyntaxError):
            lines.append((error.filename or "", error.lineno))
        theirs = [
            Position(file, line or 1) for file, line in lines if Path(file).is_relative_to(own.resolve())
        ]
        fault = f"there is no template {error.name}" if isinstance(error, TemplateNotFound) else error
        return Problem(f"a template failed: {fault}", theirs[-1] if theirs else Position(str(own)))
