"""The stories that are written for each site."""

import re

from delvepress.files import data_path


def stories_of(sites):
    """The site and the trouble of each: the sites' fittings, and then the troubles that bring their own rooms."""
    for site in sites:
        yield from ((site, it.stem) for it in sorted(data_path("content", "fittings", site).glob("*.yaml")))
    for file in sorted(data_path("content", "troubles").glob("*.yaml")):
        text = file.read_text("utf-8")
        if (site := re.search(r"^site: (\S+)$", text, re.M)) and site[1] in sites and "adjoins" in text:
            yield site[1], file.stem
