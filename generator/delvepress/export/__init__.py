"""Adventures in other programs' formats."""
