"""Fills in an adventure's `stats` template."""

import re
from collections.abc import Mapping

BLANK = re.compile(r"\{([^{}]+)\}")


def stat_line(template: str, stats: Mapping[str, str], *, name: str, wants: str, special: str) -> str:
    """Nothing under `none`; a dash for a stat that the template names and the creature lacks."""
    template = template.strip()
    if template.lower() == "none" or not stats:
        return ""
    if not template:
        return " · ".join(f"{stat}\u00a0{value}" for stat, value in stats.items()).strip()
    values = {"name": name, "wants": wants, "special": special}
    values |= {stat.casefold(): value for stat, value in stats.items()}
    return BLANK.sub(lambda blank: values.get(blank[1].strip().casefold(), "–"), template).strip()
