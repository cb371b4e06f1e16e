"""The one model that all output reads, and what can be derived from it."""
