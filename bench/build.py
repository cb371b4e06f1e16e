"""Whole builds against headless Chromium printing the same HTML, and how the cost grows.

python -m bench.build [--runs 3] [--quick] [--plain]
"""

import argparse
import contextlib
import os
import re
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

from bench.timer import Timer, map_timer

CHROMIUM_FLAGS = (
    "--headless",
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-pdf-header-footer",
)
DEFINITION = "theme: dungeon\nsystem: {system}\nseed: 1\nrooms: {rooms}\n"


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu: float
    megabytes: float


def resident(process: int) -> float:
    """The megabytes that a process and all below it hold now, with shared pages counted once. Only Linux says."""
    with contextlib.suppress(OSError):
        kilobytes = re.findall(
            r"^Pss: +(\d+)", Path(f"/proc/{process}/smaps_rollup").read_text(), re.MULTILINE
        )
        children = Path(f"/proc/{process}/task/{process}/children").read_text().split()
        return sum(map(int, kilobytes)) / 2**10 + sum(resident(int(child)) for child in children)
    return 0


def run_once(command: list[str], weighed: bool = False) -> Cost:
    """CPU time leaves out any child that the process does not wait for, as is so with most of Chromium's.

    Reading a process's memory slows it, so that is done only in a run that is `weighed`.
    """
    sizes, ended = [0.0], threading.Event()

    def watch() -> None:
        while weighed and not ended.wait(0.2):
            sizes.append(resident(process.pid))

    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    threading.Thread(target=watch, daemon=True).start()
    _, status, usage = os.wait4(process.pid, 0)
    seconds = time.perf_counter() - start
    ended.set()
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"failed: {' '.join(command)}")
    largest_alone = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(seconds, usage.ru_utime + usage.ru_stime, max(largest_alone, *sizes))


def median(costs: list[Cost]) -> Cost:
    return sorted(costs, key=lambda cost: cost.seconds)[len(costs) // 2]


def measure(command: list[str], runs: int) -> Cost:
    return median([run_once(command) for _ in range(runs)])


def definition(folder: Path, rooms: int, system: str = "crafter") -> Path:
    file = folder / f"{system}-{rooms}.yaml"
    file.write_text(DEFINITION.format(rooms=rooms, system=system))
    return file


def build(file: Path, formats: str = "pdf") -> list[str]:
    return [
        sys.executable,
        "-m",
        "delvepress",
        "build",
        str(file),
        "--format",
        formats,
        "-o",
        str(file.parent),
    ]


def verdict(what: str, figure: float, limit: float, detail: str) -> None:
    print(
        f"{what:44} {figure:8.2f}  at most {limit:<5g} {'met' if figure <= limit else 'MISSED':7} {detail}",
        flush=True,
    )


def against_chromium(folder: Path, rooms: int, limit: float, runs: int, warm_up: bool = False) -> None:
    file = definition(folder, rooms)
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        print(f"{rooms} rooms: {measure(build(file), runs).seconds:.1f} s; install chromium to compare")
        return
    run_once(build(file, "html"))
    places = [f"--user-data-dir={folder / 'profile'}", f"--print-to-pdf={folder / 'theirs.pdf'}"]
    commands = build(file), [chromium, *CHROMIUM_FLAGS, *places, str(file.with_suffix(".html"))]
    # They take turns, so that a change in the machine's speed falls on both.
    turns = [[run_once(command) for command in commands] for _ in range(warm_up + runs)][warm_up:]
    ours, theirs = (median(list(costs)) for costs in zip(*turns, strict=True))
    detail = f"{ours.seconds:.1f} s ({ours.cpu:.1f} CPU) against {theirs.seconds:.1f} s"
    verdict(f"{rooms} rooms, ours / Chromium", ours.seconds / theirs.seconds, limit, detail)


def growth(folder: Path) -> None:
    small, large = (run_once(build(definition(folder, rooms)), weighed=True) for rooms in (100, 1000))
    detail = f"{large.seconds:.1f} s against {small.seconds:.1f} s"
    verdict("1,000 rooms / 100 rooms", large.seconds / small.seconds, 13, detail)
    verdict("1,000 rooms, MB at the peak", large.megabytes, 600, "")


def rebuild(folder: Path, runs: int) -> None:
    """A saved adventure is built with an empty cache, and again after a sentence is added to one room."""
    import delvepress

    adventure, file = delvepress.assemble(delvepress.load(definition(folder, 200))), folder / "saved.yaml"
    turns = []
    for turn in range(runs):
        os.environ["DELVEPRESS_CACHE"] = str(folder / f"cache-{turn}")
        delvepress.save(adventure, file)
        first = run_once(build(file))
        adventure.regions[0].rooms[50 + 40 * turn % 150].glance += " A cold draught blows through."
        delvepress.save(adventure, file)
        turns.append((first, run_once(build(file))))
    os.environ["DELVEPRESS_CACHE"] = "off"
    first, again = sorted(turns, key=lambda turn: turn[1].seconds / turn[0].seconds)[runs // 2]
    detail = (
        f"{again.seconds:.1f} s ({again.cpu:.1f} CPU) against {first.seconds:.1f} s ({first.cpu:.1f} CPU)"
    )
    verdict("200 rooms, one edited / first build", again.seconds / first.seconds, 0.4, detail)


def assembly_growth(folder: Path, system: str) -> None:
    """Inside this process, with the theme already read, so that no fixed cost flatters the ratio."""
    import delvepress

    def seconds(rooms: int) -> float:
        loaded, start = delvepress.load(definition(folder, rooms, system)), time.process_time()
        delvepress.assemble(loaded)
        return time.process_time() - start

    seconds(20)
    # Both sizes work for about as long, in turns, so that a change in the machine's speed falls on both.
    turns = [(sum(seconds(100) for _ in range(10)) / 10, seconds(1000)) for _ in range(3)]
    small, large = sorted(turns, key=lambda turn: turn[1] / turn[0])[1]
    verdict(
        f"{system}, assembling 1,000 rooms / 100", large / small, 15, f"{large:.1f} s against {small:.2f} s"
    )


def shares(folder: Path, rooms: int) -> None:
    """Parts of one booklet's build, timed inside this process, which must not have made one yet."""
    began = time.process_time()
    import delvepress
    from delvepress.book import booklet
    from delvepress.book.impose import page_count
    from delvepress.book.runs import whole_book
    from delvepress.source.load import collector_paused

    whole_book.cores = lambda: 1  # So that all the time is spent here.
    maps, imposing = map_timer(), Timer()
    imposing.watch(booklet, "make_booklet")
    with collector_paused():  # As it is in the command.
        start = time.process_time()
        adventure = delvepress.assemble(delvepress.load(definition(folder, rooms)))
        rolling = time.process_time() - start
        result = delvepress.build(adventure, folder, formats="pdf", impose="booklet")
        whole = time.process_time() - began - imposing.seconds
    detail = f"{rolling:.1f} s + {maps.seconds:.1f} s of {whole:.1f} s CPU"
    verdict(f"{rooms} rooms, assembly and maps / build", (rolling + maps.seconds) / whole, 0.25, detail)
    pages, printing = 2 * page_count(result.files[0].read_bytes()), whole - rolling
    detail = f"{imposing.seconds:.2f} s against {printing:.1f} s CPU"
    verdict(f"{pages} pages, imposing / printing", imposing.seconds / printing, 0.1, detail)


def in_the_studio(folder: Path, runs: int) -> None:
    from bench.studio import reroll_share

    reroll_share(folder, runs)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--quick", action="store_true", help="only the 20-room figures")
    parser.add_argument("--plain", action="store_true", help="without the short cuts through WeasyPrint")
    arguments = parser.parse_args()
    os.environ["DELVEPRESS_CACHE"] = "off"
    if arguments.plain:
        os.environ["DELVEPRESS_PLAIN_WEASYPRINT"] = "1"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # An installed package has its bytecode; a checkout with this set would compile itself on every run.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ.setdefault("PYTHONPYCACHEPREFIX", str(folder / "bytecode"))
        against_chromium(folder, 20, 1.4, arguments.runs, warm_up=True)
        if not arguments.quick:
            against_chromium(folder, 200, 1.1, arguments.runs)
            rebuild(folder, arguments.runs)
            growth(folder)
        for rooms in (20,) if arguments.quick else (20, 400):
            with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
                fresh.submit(shares, folder, rooms).result()
        in_the_studio(folder, arguments.runs)
        if not arguments.quick:
            for system in ("d12", "cards"):
                assembly_growth(folder, system)


if __name__ == "__main__":
    main()
