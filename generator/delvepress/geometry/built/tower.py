"""A tower, whose floors all have one outline."""

import math
from statistics import fmean

from delvepress.geometry.built.lighthouse import add_landing, add_lantern, least_width
from delvepress.geometry.built.shell import Brief, Shell, area_of, centred, is_meant_for, mirrored, odd
from delvepress.geometry.grid import Port

_STEPS = 24


def tower(brief: Brief) -> Shell:
    is_round = brief.motif in ("lighthouse", "windmill") or brief.stream.chance(4, 5)
    width = odd(math.sqrt(_floor_area(brief) * (1.3 if is_round else 1)), 7 if is_round else 5)
    is_lit = brief.motif == "lighthouse" and brief.yard == "numbered"
    width = max(width, least_width(brief)) if is_lit else width
    turns = [math.pi * step / _STEPS for step in range(_STEPS + 1)]
    profile = [(width / 2 * (1 - math.cos(turn)), width / 2 * math.sin(turn)) for turn in turns]
    shell = Shell(
        {level: [centred(width, 0, width)] for level in brief.levels},
        [Port(0, width - 1, 0, 1)],
        outline=mirrored(profile) if is_round else [],
        halls="any" if width > 9 else "none",
        winds=True,
    )
    if is_lit:
        add_landing(shell, brief, width)
        add_lantern(shell, brief, width)
    return shell


def _floor_area(brief: Brief) -> float:
    """The fullest floor is squeezed a little, so that the emptiest is not a barn."""
    areas = [area_of([it for it in brief.on(n) if not is_meant_for("outdoor", it)]) for n in brief.levels]
    return max((max(areas) + fmean(areas)) / 2, 9 * max(len(brief.on(level)) for level in brief.levels))
