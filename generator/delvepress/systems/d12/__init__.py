"""Rooms and corridors on graph paper, rolled one door at a time."""
