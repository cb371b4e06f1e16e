"""Rooms whose authors say what is drawn in them."""
