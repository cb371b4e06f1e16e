"""The parts that editions are made of. Each is a module here and a template under templates/parts/."""
