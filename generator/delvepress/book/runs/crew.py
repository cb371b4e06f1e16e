"""Sharing jobs between this process and copies of it."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, Generic, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
_MOST_PROCESSES = 8
_REDOING = 2
"""In the time that it takes to do another's job from the start, that one could finish so many."""


def cores() -> int:
    """Only Linux forks safely, and only from a lone thread. One of a batch of builds has a core to itself."""
    if sys.platform != "linux" or threading.active_count() > 1 or multiprocessing.parent_process():
        return 1
    return min(len(os.sched_getaffinity(0)), _MOST_PROCESSES)


class Crew(Generic[Job, Result]):
    """A job about a subject goes to the process that had the last one about it, which may remember its work.

    A process with nothing left to do takes over from one that has a queue, and that one is told to `let_go`.
    """

    def __init__(
        self,
        size: int,
        subjects: int,
        work: Callable[[Job], Result],
        let_go: Callable[[int], None],
        tidy_up: Callable[[], None],
    ) -> None:
        self._work, self._let_go, self._tidy_up = work, let_go, tidy_up
        self._owners: dict[int, int] = {}
        self._others: list[tuple[Any, Any]] = []
        self._begun: Any = None
        with suppress(OSError):  # With no processes or shared memory to be had, this one does it all.
            for member in range(1, size):
                context = multiprocessing.get_context("fork")
                self._begun = self._begun or context.Array("b", subjects)
                ours, theirs = context.Pipe()
                process = context.Process(target=self._serve, args=(member, theirs, ours), daemon=True)
                process.start()
                theirs.close()
                self._others.append((process, ours))

    def do(self, jobs: dict[int, Job]) -> dict[int, Result]:
        """The result for each subject. Jobs are begun in the order given."""
        results: dict[int, Result] = {}
        if self._others:
            self._begun[:] = [0] * len(self._begun)
            for _, pipe in self._others:
                with suppress(OSError):
                    pipe.send((jobs, self._owners))
            shares = [self._share(0, jobs, self._owners)]
            for _, pipe in self._others:
                try:
                    shares.append(pipe.recv())
                except (EOFError, OSError):
                    shares.append({})
            for member, share in enumerate(shares):
                results |= share
                self._owners |= dict.fromkeys(share, member)
        # What another process failed at is done here, where the fault can be shown.
        return {
            subject: results[subject] if subject in results else self._work(jobs[subject]) for subject in jobs
        }

    def forget(self, subjects: Sequence[int]) -> None:
        for subject in subjects:
            self._owners.pop(subject, None)

    def close(self, finished: bool) -> None:
        for process, pipe in self._others:
            pipe.close()
            if not finished:
                process.terminate()
        for process, _ in self._others:
            process.join()

    def _share(self, member: int, jobs: dict[int, Job], owners: dict[int, int]) -> dict[int, Result]:
        done = {}
        while (subject := self._claim(member, list(jobs), owners)) is not None:
            done[subject] = self._work(jobs[subject])
        for subject in jobs.keys() - done.keys():
            self._let_go(subject)
        return done

    def _claim(self, member: int, subjects: list[int], owners: dict[int, int]) -> int | None:
        with self._begun.get_lock():
            waiting = [subject for subject in subjects if not self._begun[subject]]
            own = [subject for subject in waiting if owners.get(subject) == member]
            free = [subject for subject in waiting if subject not in owners]
            queues = Counter(owners.get(subject) for subject in waiting)
            others = [it for it in waiting[::-1] if queues[owners.get(it)] > _REDOING]
            for subject in [*own, *free, *others][:1]:
                self._begun[subject] = 1
                return subject
        return None

    def _serve(self, member: int, pipe: Any, other_end: Any) -> None:
        for end in (other_end, *(end for _, end in self._others)):
            end.close()
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda *_: sys.exit())
        try:
            while True:
                pipe.send(self._share(member, *pipe.recv()))
        finally:
            self._tidy_up()
            os._exit(0)
