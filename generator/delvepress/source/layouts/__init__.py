"""A story's own sketch of where its rooms lie."""
