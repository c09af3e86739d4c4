"""Background work for the lab and the meter, where only the latest request matters."""

import atexit
import threading
import time
from collections.abc import Callable, Generator

from warwidget.in_browser import IN_BROWSER
from warwidget.widgets.kit.loop import kernel_loop

COMPILING = "Getting the simulator ready. Its first use can take half a minute."

# A job yields often, and can be dropped wherever it does. It may yield some seconds to rest for.
Job = Generator[float | None, None, None]


class Worker:
    """Runs one job at a time, on a thread that lives only while there is work."""

    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._lock = threading.RLock()
        self._job: Job | None = None
        self._next: Job | None = None
        self._busy = self._closed = False
        self._thread: threading.Thread | None = None

    def submit(self, job: Job, *, interrupt: bool) -> None:
        """Run `job` next, in place of any that is waiting, and return at once."""
        with self._lock:
            if self._closed:
                return
            self._next = job
            if interrupt:
                self.interrupt()
            if not self._busy:
                self._busy = True
                self._start()

    def interrupt(self) -> None:
        with self._lock:
            self._job = None

    def close(self) -> None:
        with self._lock:
            self._closed, self._job, self._next = True, None, None

    def wait(self, seconds: float | None = None) -> None:
        """Block until the work is done, or the time is up."""
        if self._thread is not None:
            self._thread.join(seconds)

    def _start(self) -> None:
        atexit.register(self._leave)
        self._thread = threading.Thread(target=self._work, name="warwidget", daemon=True)
        self._thread.start()

    def _leave(self) -> None:
        # Python must not shut down under a thread that is compiling.
        self.close()
        self.wait()

    def _work(self) -> None:
        while (rest := self._step()) is not None:
            if rest:
                time.sleep(rest)

    def _step(self) -> float | None:
        """Returns the seconds until the next step, or None if there is no more work."""
        with self._lock:
            if self._job is None:
                self._job, self._next = self._next, None
            if (job := self._job) is None:
                atexit.unregister(self._leave)
                self._busy = False
                return None
        try:
            return next(job) or 0
        except Exception as error:
            with self._lock:
                wanted, self._job = self._job is job, None
            if wanted and not isinstance(error, StopIteration):
                self._on_error(error)
            return 0


class LoopWorker(Worker):
    """For where there are no threads. Its steps take turns with all else on the kernel's loop."""

    def _start(self) -> None:
        kernel_loop().call_soon(self._work)

    def _work(self) -> None:
        if (rest := self._step()) is not None:
            kernel_loop().call_later(rest, self._work)


new_worker = LoopWorker if IN_BROWSER else Worker


def resting(seconds: float) -> Job:
    """In short spells, as a job is dropped only between them."""
    until = time.monotonic() + seconds
    while time.monotonic() < until:
        yield 0.01
