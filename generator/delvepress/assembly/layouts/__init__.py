"""One module for each system: its results as the rooms and links of a region."""
