"""A creature's stats as a line or a block: in the game's form, or by the adventure's `stats` template."""

import re
from collections.abc import Mapping, Sequence

from delvepress import grammar
from delvepress.adventure.game import GameForms
from delvepress.locales import phrase_or

BLANK = re.compile(r"\{([^{}]+)\}")


def stat_line(
    template: str,
    stats: Mapping[str, str],
    *,
    name: str,
    wants: str,
    special: str,
    forms: GameForms | None = None,
) -> str:
    """Nothing under `none`; a dash for a stat that the template names and the creature lacks."""
    template = template.strip()
    if template.lower() == "none" or not stats:
        return ""
    if template:
        values = {"name": name, "wants": wants, "special": special} | _folded(stats)
        return BLANK.sub(lambda blank: values.get(blank[1].strip().casefold(), "–"), template).strip()
    if forms and _fits(forms, stats) and (line := ", ".join(_parts(forms.line, stats))):
        return line
    labelled = ((phrase_or(f"stat-{stat}", stat), value) for stat, value in stats.items())
    return " · ".join(f"{label}\u00a0{value}" for label, value in labelled).strip()


def stat_block(template: str, stats: Mapping[str, str], forms: GameForms | None) -> list[list[str]]:
    """Rows of cells in Markdown. There are none where the line is all that there is to print."""
    if template.strip() or not forms or not _fits(forms, stats):
        return []
    return [cells for row in forms.block if (cells := _parts(row, stats))]


def as_markdown(line: str) -> str:
    """The star of `HD 3*` must not open an emphasis."""
    return re.sub(r"([*_\\])", r"\\\1", line)


def blanks_in(form: str) -> list[str]:
    return [blank.partition(":")[0].strip().casefold() for blank in BLANK.findall(form)]


def styled(value: str, style: str) -> str:
    """A whole number with its sign (`+`), its thousands marked (`,`), or as a 5e modifier (`mod`)."""
    if not style or not re.fullmatch(r"[+-]?\d{1,12}", value):
        return value
    number = (int(value) - 10) // 2 if style == "mod" else int(value)
    return grammar.figure(number) if style == "," else f"{number:+}".replace("-", "−")


def _folded(stats: Mapping[str, str]) -> dict[str, str]:
    return {stat.casefold(): value for stat, value in stats.items()}


def _fits(forms: GameForms, stats: Mapping[str, str]) -> bool:
    """An author's stats that the game's form has no place for must not be lost."""
    named = {blank for row in (forms.line, *forms.block) for part in row for blank in blanks_in(part)}
    return named.issuperset(_folded(stats))


def _parts(parts: Sequence[str], stats: Mapping[str, str]) -> list[str]:
    """Those for which the creature has every stat."""
    values = _folded(stats)

    def value(blank: re.Match[str]) -> str:
        stat, _, style = blank[1].partition(":")
        return styled(values[stat.strip().casefold()], style)

    return [BLANK.sub(value, part) for part in parts if all(name in values for name in blanks_in(part))]
