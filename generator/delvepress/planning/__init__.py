"""From scenes to a map: their zones, floors and neighbours, for any system that rolls its scenes first."""
