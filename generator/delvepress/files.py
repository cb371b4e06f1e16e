"""Where the shipped data lives, and how files are written."""

import os
import secrets
from functools import cache
from pathlib import Path


@cache
def _data_root() -> Path:
    package = Path(__file__).resolve().parent
    installed = package / "_data"
    return installed if installed.is_dir() else package.parents[1]


def data_path(*parts: str) -> Path:
    """A path under the shipped `templates`, `styles` or `content`."""
    return _data_root().joinpath(*parts)


def write_atomically(path: Path, data: bytes | str) -> None:
    """Replace `path` whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    scratch = path.with_name(f".{path.name}.{secrets.token_hex(4)}.tmp")
    try:
        with scratch.open("wb") as file:
            file.write(data.encode() if isinstance(data, str) else data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            scratch.chmod(path.stat().st_mode)
        scratch.replace(path)
    finally:
        scratch.unlink(missing_ok=True)
