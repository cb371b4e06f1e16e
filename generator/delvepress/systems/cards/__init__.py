"""A room from four cards."""
