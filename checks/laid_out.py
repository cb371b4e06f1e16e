"""What the product says when it draws a shipped story from its own layout."""

import tempfile
from pathlib import Path

import delvepress


def assembled(text, seed=1):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "story.yaml")
        path.write_text(text, encoding="utf-8")
        return delvepress.assemble(delvepress.load(path), seed)


def faults_of_layout(site_id, id_, trouble):
    if trouble.layout:
        adventure = assembled(f"site: {site_id}\ntrouble: {id_}\nrooms: {len(trouble.layout.rooms)}\n")
        yield from (f"{it.message}. {it.hint}" for it in adventure.report.warnings)
