"""The unsteadiness of a pen. It is a function of ids and coordinates, so a map never changes."""

import random
import zlib


def hand(*seed: object) -> random.Random:
    """A source of wobble that depends only on `seed`. Call only `random` and `uniform`, which never change."""
    return random.Random(zlib.crc32(repr(seed).encode(errors="replace")))
