"""Work that was done before, found by a digest of everything that went into them. The folder is safe to delete."""

import hashlib
import os
import pickle
import sys
import zlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, wraps
from pathlib import Path
from typing import Any, ParamSpec, TypeVar, cast

from platformdirs import user_cache_path

from delvepress.files import data_path
from delvepress.locales import ENGLISH, load_locale, using_locale

P = ParamSpec("P")
T = TypeVar("T")
_MOST_BYTES = 200 * 2**20
_PACKAGE = Path(__file__).parent


def cache_folder(part: str = "pages") -> Path | None:
    """The user's own, never one beside the book: what is read from it is trusted."""
    chosen = os.environ.get("DELVEPRESS_CACHE", "")
    return None if chosen.lower() == "off" else Path(chosen or user_cache_path("delvepress")) / part


def _digest(files: Iterable[Path]) -> bytes:
    return b"".join(hashlib.sha256(path.read_bytes()).digest() for path in sorted(set(files), key=str))


@cache
def _code_digest() -> bytes:
    """Of the code that this process runs, which does not change when its files do."""
    return _digest(_PACKAGE.rglob("*.py"))


class Cache:
    """With no folder, it holds nothing."""

    def __init__(
        self, folder: Path | None = None, settings: object = None, files: Iterable[Path] = ()
    ) -> None:
        self._folder, self._is_pruned = folder, False
        self._common = hashlib.sha256(repr((settings, sys.version)).encode())
        if folder:
            self._common.update(_code_digest() + _digest(files))

    def key(self, *parts: object) -> str:
        if not self._folder:
            return ""
        digest = self._common.copy()
        digest.update(repr(parts).encode())
        return digest.hexdigest()

    def get(self, key: str) -> Any:
        """What was put there, or None if it is missing or damaged: zlib's checksum sees to that."""
        if self._folder:
            with suppress(OSError, zlib.error):
                data = zlib.decompress((self._folder / key).read_bytes())
                os.utime(self._folder / key)
                return pickle.loads(data)
        return None

    def put(self, key: str, value: object) -> None:
        if self._folder:
            with suppress(OSError):
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                (self._folder / key).write_bytes(zlib.compress(pickle.dumps(value), 1))

    def prune(self) -> None:
        """Remove what has gone unused for longest. Once is enough, since it looks at every entry."""
        if self._is_pruned:
            return
        self._is_pruned = True
        with suppress(OSError):
            entries = [(path.stat(), path) for path in self._folder.glob("?" * 64)] if self._folder else []
            total = 0
            for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
                total += status.st_size
                if total > _MOST_BYTES:
                    path.unlink()


@cache
def _content_cache() -> Cache:
    from pydantic.version import VERSION

    return Cache(cache_folder("content"), VERSION, data_path("content").rglob("*.yaml"))


def read_once(read: Callable[P, T]) -> Callable[P, T]:
    """For a function of shipped content alone. What it gives is shared, and kept until any code or content changes."""

    @wraps(read)
    def remembered(*args: P.args, **kwargs: P.kwargs) -> T:
        store = _content_cache()
        key = store.key(read.__module__, read.__qualname__, args, kwargs)
        if (value := store.get(key)) is None:
            # It is kept for books in every language.
            with using_locale(load_locale(ENGLISH)):
                store.put(key, value := read(*args, **kwargs))
            store.prune()
        return cast(T, value)

    return cast(Callable[P, T], cache(remembered))
