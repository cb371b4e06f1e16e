"""What can be wrong with a definition whose every value is good by itself."""

from delvepress.problems import Report
from delvepress.source.definition import Definition


def check_definition(definition: Definition, report: Report) -> None:
    return


def check_theme(theme: object, report: Report) -> None:
    return
