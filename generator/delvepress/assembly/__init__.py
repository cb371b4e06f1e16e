"""Runs the systems to completion and turns their results into an Adventure."""
