"""The studio: a page in the browser, served from this machine, over the same code as the commands."""
