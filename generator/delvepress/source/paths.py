"""The fence around a project: a file may name only what lies in its own folder."""

import re
from pathlib import Path

from delvepress.problems import DelvepressError
from delvepress.source.wording import did_you_mean, quoted

_URL = re.compile(r"[a-z][a-z0-9+.-]+:|//", re.IGNORECASE)
_COPY = "Put a copy in the same folder as this file, or in one below it, and name that."


def inside(folder: Path, relative: str, *, directory: bool = False) -> Path:
    """The file that `relative` names, with links followed. With `directory`, a folder will do too.

    The error has no position: the caller knows where the path was typed.
    """
    typed = relative.strip().replace("\\", "/")
    if _URL.match(typed):
        raise DelvepressError(f"{quoted(relative)} is a web address, and nothing is ever fetched", _COPY)
    try:
        root = folder.resolve()
        path = (root / typed).resolve()
        if not path.is_relative_to(root) or re.match(r"[A-Za-z]:|/|~/", typed):
            raise DelvepressError(f"{quoted(relative)} is outside the project's folder", _COPY)
        if path.is_file() or (directory and path.is_dir()):
            return path
        if path.exists():
            raise DelvepressError(f"{quoted(relative)} is not a file", "Name a file, with its extension.")
        beside = sorted(path.parent.iterdir()) if path.parent.is_dir() else []
    except (OSError, ValueError, RuntimeError):
        raise DelvepressError(f"{quoted(relative)} cannot be opened", "Check how it is spelt.") from None
    names = [other.relative_to(root).as_posix() for other in beside[:1000]]
    hint = did_you_mean(typed, names) or "Paths start from the folder that holds this file."
    raise DelvepressError(f"there is no file {quoted(relative)}", hint)


def as_shown(folder: Path, path: Path) -> str:
    """A path from `inside`, as messages name it."""
    return str(folder / path.relative_to(folder.resolve()))
