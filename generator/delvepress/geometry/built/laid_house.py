"""The shell of a house whose story says where each room lies."""

from delvepress.geometry.built.shell import Brief, Shell
from delvepress.geometry.built.sketched import floors_of
from delvepress.source.layouts.layout import Layout


def laid_house(brief: Brief, layout: Layout) -> Shell:
    return Shell(floors_of(brief, layout), [])
