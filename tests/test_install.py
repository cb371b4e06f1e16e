"""The package as users get it: installed outside the checkout, with its data inside it."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

ROOT = Path(__file__).parents[1]
SHIPPED = (
    "generator",
    "templates",
    "styles",
    "content",
    "pyproject.toml",
    "README.md",
    "LICENSE",
    ".gitignore",
)


def run(*call, **options):
    return subprocess.run(list(map(str, call)), check=True, capture_output=True, text=True, **options)


def wheel(folder):
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    folder.mkdir()
    for name in SHIPPED:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, folder / name)
    for step in ("init", "add .", "-c user.name=test -c user.email=test@example.invalid commit -m test"):
        run("git", *step.split(), cwd=folder)
    return f"git+{folder.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_new_then_build_works_from_an_install(tmp_path, source):
    site = tmp_path / "site"
    install = ["-m", "pip", "install", "--no-deps", "--no-build-isolation", "--no-index", "--target", site]
    run(sys.executable, *install, source(tmp_path / "source"))
    options = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    found = run(sys.executable, "-c", "from delvepress.files import data_path; print(data_path())", **options)
    assert Path(found.stdout.strip()) == site / "delvepress" / "_data"
    run(site / "bin" / "delvepress", "new", "x.yaml", **options)
    built = run(site / "bin" / "delvepress", "build", "x.yaml", **options)
    assert "warning" not in built.stderr.lower()
    assert len(PdfReader(tmp_path / "build" / "x.pdf").pages) >= 8
    assert (tmp_path / "build" / "x.html").is_file()
