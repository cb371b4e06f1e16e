"""Turn a short YAML file into a printed adventure location."""
