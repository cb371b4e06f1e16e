"""Short cuts that many tests share."""

from textwrap import dedent

import pytest

import delvepress
from delvepress.cli.app import main
from delvepress.source.load import parse_definition


def rolled(text, seed=1, rolls=None):
    return delvepress.assemble(parse_definition(dedent(text)), seed, rolls=rolls)


def words_of(room):
    return " ".join([room.name, room.first_look, *(detail.text for detail in room.details)])


def command(capsys, *arguments):
    """The exit code, stdout and stderr of `delvepress ARGUMENTS`."""
    with pytest.raises(SystemExit) as ended:
        main([str(argument) for argument in arguments])
    printed = capsys.readouterr()
    return ended.value.code, printed.out, printed.err
