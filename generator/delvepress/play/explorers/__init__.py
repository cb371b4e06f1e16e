"""How each system is explored."""
