"""Rosters: numbered tables whose rows change as they are used."""
