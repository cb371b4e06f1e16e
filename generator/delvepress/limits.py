"""The sizes past which input is refused. docs/limits.md states them for users."""

FILE_BYTES = 10_000_000
DEPTH = 50
ROOMS = 5_000
REGIONS = 200
DICE = 1_000
EXPANDED_CHARACTERS = 50_000
IMAGE_PIXELS = 80_000_000
