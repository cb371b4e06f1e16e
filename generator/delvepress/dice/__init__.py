"""Seeded streams, scripted rolls, dice expressions and tables."""
