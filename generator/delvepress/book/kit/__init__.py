"""The paper kit and the loose region sheet."""
