"""Seats a site's places in the rooms of a map that was drawn first."""
