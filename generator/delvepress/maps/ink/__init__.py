"""Pen, paper and page furniture that every kind of map shares."""
