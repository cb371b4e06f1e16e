"""What can be typed during a game."""
