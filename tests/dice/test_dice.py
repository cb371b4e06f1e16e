from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from delvepress.dice.expression import is_dice, parse
from delvepress.dice.roller import Roller, Script
from delvepress.dice.stream import Stream
from delvepress.dice.table import Row, Table
from delvepress.problems import DelvepressError, UsageError


def scripted(rolls):
    return Roller(Stream(1), Script(rolls))


@pytest.mark.parametrize(
    ("text", "rolls", "total"),
    [
        ("2d6", "3,4", 7),
        ("D20 + 3", "11", 14),
        ("d%", "00", 100),
        ("d66", "4,2", 42),
        ("2d4*10", "1,4", 50),
        ("1d6 × 100", "2", 200),
        ("4d6kh3", "1,6,4,5", 15),
        ("2d20kl1", "17,3", 3),
        ("1d8-1d4-1", "2,4", -3),
    ],
)
def test_expressions(text, rolls, total):
    assert parse(text).roll(scripted(rolls)).total == total


@pytest.mark.parametrize(
    "text", ["", "d", "2d", "d0", "0d6", "2d6+", "1001d6", "600d6+600d6", "2d6kh3", "1 2d6"]
)
def test_bad_expressions_are_refused(text):
    with pytest.raises(DelvepressError):
        parse(text)


def test_a_plain_number_is_not_dice():
    assert not is_dice("12")
    assert is_dice("12+d4")


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 9), st.sampled_from([2, 6, 20, 66]), st.integers(-9, 9), st.integers())
def test_rolls_stay_within_their_bounds(count, sides, bonus, seed):
    expression = parse(f"{count}d{sides}{bonus:+}")
    assert expression.low <= expression.roll(Stream(seed)).total <= expression.high


def test_a_die_is_fair():
    stream = Stream("fair")
    faces = Counter(stream.die(6) for _ in range(6000))
    assert sorted(faces) == [1, 2, 3, 4, 5, 6]
    assert all(900 < count < 1100 for count in faces.values())


def test_a_fork_does_not_depend_on_what_its_parent_has_rolled():
    used, fresh = Stream(7, "a"), Stream(7, "a")
    used.die(6)
    assert used.fork("b").die(10**9) == fresh.fork("b").die(10**9) != fresh.fork("c").die(10**9)


def test_the_seed_takes_over_when_the_script_runs_out():
    roller = scripted("5")
    assert [roller.die(6), roller.die(10**9)] == [5, Stream(1).die(10**9)]


def test_a_scripted_roll_must_be_on_the_die():
    with pytest.raises(UsageError, match="roll number 1 is “7”, but the rules need a d6"):
        scripted("7").die(6)


def test_a_roll_in_a_gap_is_rolled_again():
    table = Table("1d6", (Row(1, 2, "low"), Row(6, 6, "high")))
    assert table.roll(scripted("3,5,6")) == (6, table.rows[1])
