"""Live play: a region revealed one step at a time, by the steppers that pre-assembly drives."""
