"""Makes one download in a process of its own, so that a reroll never waits for a PDF and a PDF can be stopped.

The studio that starts it writes the task to its stdin, and reads progress and the outcome from its stdout.
"""

import logging
import math
import pickle
import re
import signal
import sys
from collections.abc import Callable
from dataclasses import dataclass

from delvepress.problems import DelvepressError


@dataclass(frozen=True)
class Progress:
    stage: str
    fraction: float


class _Pages(logging.Handler):
    """Follows WeasyPrint's own account of its work. How many pages there will be is only an estimate."""

    def __init__(self, rooms: int, tell: Callable[[object], None]) -> None:
        super().__init__()
        self._expected, self._laid, self._tell = 14 + rooms * 0.6, 0, tell

    def emit(self, record: logging.LogRecord) -> None:
        message = record.getMessage()
        if page := re.search(r"Page (\d+)", message):
            self._laid += 1
            self._tell(
                Progress(f"Setting page {page[1]}", 0.9 - 0.7 * math.exp(-self._laid / self._expected))
            )
        elif message.startswith("Step 6"):
            self._tell(Progress("Writing the PDF", 0.92))


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the studio's to handle.
    channel, sys.stdout = sys.stdout.buffer, sys.stderr

    def tell(message: object) -> None:
        pickle.dump(message, channel)
        channel.flush()

    order, adventure, out = pickle.load(sys.stdin.buffer)
    log = logging.getLogger("weasyprint.progress")
    log.setLevel(logging.INFO)
    log.propagate = False
    log.addHandler(_Pages(sum(len(region.rooms) for region in adventure.regions), tell))
    tell(Progress("Drawing the maps", 0.15))
    try:
        tell(order.make(adventure, out))
    except DelvepressError as error:
        tell(error)
