"""Whole builds against headless Chromium printing the same HTML, and how the cost grows.

python -m bench.build [--runs 3] [--quick]
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

CHROMIUM_FLAGS = (
    "--headless",
    "--no-sandbox",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-pdf-header-footer",
)
DEFINITION = "theme: dungeon\nsystem: crafter\nseed: 1\nrooms: {rooms}\n"


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu: float
    megabytes: float


def measure(command: list[str], runs: int) -> Cost:
    """The median run of a whole process. CPU time leaves out any helper that it does not wait for."""
    costs = []
    for _ in range(runs):
        start = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            sys.exit(f"failed: {' '.join(command)}")
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        costs.append(Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, megabytes))
    return sorted(costs, key=lambda cost: cost.seconds)[runs // 2]


def build(folder: Path, rooms: int, formats: str, runs: int) -> Cost:
    file = folder / f"r{rooms}.yaml"
    file.write_text(DEFINITION.format(rooms=rooms))
    program = [sys.executable, "-c", "from delvepress.cli.app import main; main()"]
    return measure([*program, "build", str(file), "--format", formats, "-o", str(folder)], runs)


def verdict(what: str, figure: float, limit: float, detail: str) -> None:
    print(
        f"{what:44} {figure:8.2f}  at most {limit:<5g} {'met' if figure <= limit else 'MISSED':7} {detail}",
        flush=True,
    )


def against_chromium(folder: Path, rooms: int, limit: float, runs: int) -> None:
    ours = build(folder, rooms, "pdf", runs)
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        print(f"{rooms} rooms: {ours.seconds:.1f} s; install chromium to compare")
        return
    build(folder, rooms, "html", 1)
    places = [f"--user-data-dir={folder / 'profile'}", f"--print-to-pdf={folder / 'theirs.pdf'}"]
    theirs = measure([chromium, *CHROMIUM_FLAGS, *places, str(folder / f"r{rooms}.html")], runs)
    detail = (
        f"{ours.seconds:.1f} s ({ours.cpu:.1f} CPU) against {theirs.seconds:.1f} s ({theirs.cpu:.1f} CPU)"
    )
    verdict(f"{rooms} rooms, ours / Chromium", ours.seconds / theirs.seconds, limit, detail)


def growth(folder: Path) -> None:
    small, large = build(folder, 100, "pdf", 1), build(folder, 1000, "pdf", 1)
    detail = (
        f"{large.seconds:.1f} s ({large.cpu:.1f} CPU) against {small.seconds:.1f} s ({small.cpu:.1f} CPU)"
    )
    verdict("1,000 rooms / 100 rooms", large.seconds / small.seconds, 13, detail)
    verdict("1,000 rooms, GB at the peak", large.megabytes / 1024, 1, "")


def shares(folder: Path, rooms: int) -> None:
    """Parts of one build, timed inside this process."""
    import delvepress
    from delvepress.book import booklet
    from delvepress.book.impose import page_count
    from delvepress.maps.atlas import Atlas

    spent = {"maps": 0.0, "imposing": 0.0}

    def watch(owner, name, part):
        original = getattr(owner, name)

        def run(*arguments, **named):
            start = time.process_time()
            result = original(*arguments, **named)
            spent[part] += time.process_time() - start
            return result

        setattr(owner, name, run)

    for name in ("__init__", "sheets", "inset", "cover"):
        watch(Atlas, name, "maps")
    watch(booklet, "make_booklet", "imposing")
    file = folder / "shares.yaml"
    file.write_text(DEFINITION.format(rooms=rooms))
    start = time.process_time()
    adventure = delvepress.assemble(delvepress.load(file))
    rolling = time.process_time() - start
    result = delvepress.build(adventure, folder, formats="pdf", impose="booklet")
    whole = time.process_time() - start - spent["imposing"]
    detail = f"{rolling:.1f} s + {spent['maps']:.1f} s of {whole:.1f} s CPU"
    verdict(f"{rooms} rooms, assembly and maps / build", (rolling + spent["maps"]) / whole, 0.25, detail)
    pages, printing = 2 * page_count(result.files[0].read_bytes()), whole - rolling
    detail = f"{spent['imposing']:.2f} s against {printing:.1f} s CPU"
    verdict(f"{pages} pages, imposing / printing", spent["imposing"] / printing, 0.1, detail)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--quick", action="store_true", help="only the 20-room figures")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        against_chromium(folder, 20, 2, arguments.runs)
        if not arguments.quick:
            against_chromium(folder, 200, 2.5, arguments.runs)
            growth(folder)
        shares(folder, 20 if arguments.quick else 400)


if __name__ == "__main__":
    main()
