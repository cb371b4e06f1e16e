"""Geometry to SVG."""
