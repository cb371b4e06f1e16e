"""Cross-sections: a world seen from the side."""
