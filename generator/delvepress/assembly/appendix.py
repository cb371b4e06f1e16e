"""The tables and procedures that go with a region's systems."""

from delvepress.adventure.tables import PrintedTable
from delvepress.assembly.context import Context
from delvepress.assembly.rulebook import crafter_rules, crafter_tables
from delvepress.assembly.stock.stocking import stockers


def tables_for(context: Context) -> list[PrintedTable]:
    spec = context.spec
    tables = crafter_tables(crafter_rules(spec, context.report))
    if spec.system != "crafter" and "lists" not in stockers(spec):
        for table in tables:
            table.part = "kit"
    return tables
