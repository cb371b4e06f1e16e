"""Files to typed definitions and themes, with errors that know their line."""
