"""The crafter procedure: a region from three lists."""
