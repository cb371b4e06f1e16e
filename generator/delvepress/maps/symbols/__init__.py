"""Doors, stairs and furnishings."""
