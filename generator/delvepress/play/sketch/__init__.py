"""The map so far, drawn in text."""
