"""Doing two things at once as a command starts, where that is safe."""

import os
import pickle
import select
import signal
import sys
import threading
from collections.abc import Callable, Iterable
from typing import TypeVar

from delvepress.problems import DelvepressError

Result = TypeVar("Result")


def can_fork() -> bool:
    """Windows cannot, macOS's libraries may crash, and a child has neither our threads nor our redirections."""
    return sys.platform == "linux" and threading.active_count() == 1 and sys.stderr is sys.__stderr__


def work_aside(work: Callable[[], Result], meanwhile: Callable[[], Iterable[object]]) -> Result:
    """What `work` gives, found by a second process. Until then, this one takes the steps of `meanwhile`."""
    if not can_fork():
        return work()
    reader, writer = os.pipe()
    with os.fdopen(reader, "rb") as answers:
        with os.fdopen(writer, "wb") as answer:
            try:
                child = os.fork()
            except OSError:
                return work()
            if not child:
                try:
                    answer.write(pickle.dumps(_outcome(work)))
                    answer.flush()
                finally:
                    os._exit(0)
        try:
            for _ in meanwhile():
                if select.select([answers], [], [], 0)[0]:
                    break
            sent = answers.read()
        finally:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
    try:
        outcome: Result | Exception = pickle.loads(sent)
    except (EOFError, pickle.UnpicklingError):
        return work()  # It crashed. Done here, the fault shows with its traceback.
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


def _outcome(work: Callable[[], Result]) -> Result | Exception:
    try:
        return work()
    except (DelvepressError, OSError) as error:
        return error
