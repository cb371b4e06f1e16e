"""The keys that each system adds to a region."""
