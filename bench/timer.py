"""The processor time that this process spends in chosen functions."""

import time
from functools import wraps


class Timer:
    """A call from one timed function to another is counted once."""

    def __init__(self) -> None:
        self.seconds, self._depth = 0.0, 0

    def watch(self, owner: object, *names: str) -> None:
        for name in names:
            setattr(owner, name, self._timed(getattr(owner, name)))

    def _timed(self, function):
        @wraps(function)
        def run(*given, **named):
            start = time.process_time()
            self._depth += 1
            try:
                return function(*given, **named)
            finally:
                self._depth -= 1
                self.seconds += 0 if self._depth else time.process_time() - start

        return run


def map_timer() -> Timer:
    from delvepress.maps.atlas import Atlas

    timer = Timer()
    timer.watch(Atlas, "__init__", "sheets", "inset", "cover")
    return timer
