"""The files that an adventure names, and bringing them along when it is saved elsewhere."""

from pathlib import Path

from delvepress.adventure.model import Adventure


def moved(adventure: Adventure, folder: Path) -> Adventure:
    return adventure
