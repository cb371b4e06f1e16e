"""The five procedures as steppers: rules only, with no I/O and no theme."""
