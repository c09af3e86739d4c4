"""Background work for the lab and the meter, where only the latest request matters."""

import atexit
import threading
from collections.abc import Callable

COMPILING = "Getting the simulator ready. Its first use can take half a minute."

# A job is handed a flag, whose one byte becomes 1 when it should give up.
Job = Callable[[bytearray], None]


class Worker:
    """Runs one job at a time, on a thread that lives only while there is work."""

    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None
        self._next: Job | None = None
        self._stop = bytearray(1)
        self._closed = False

    def submit(self, job: Job, *, interrupt: bool) -> None:
        """Run `job` next, in place of any that is waiting, and return at once."""
        with self._lock:
            if self._closed:
                return
            self._next = job
            self._stop[0] |= interrupt
            if self._thread is None:
                atexit.register(self._leave)
                self._thread = threading.Thread(target=self._work, name="warwidget", daemon=True)
                self._thread.start()

    def interrupt(self) -> None:
        with self._lock:
            self._stop[0] = 1

    def close(self) -> None:
        with self._lock:
            self._closed, self._next, self._stop[0] = True, None, 1

    def wait(self, seconds: float | None = None) -> None:
        """Block until the work is done, or the time is up."""
        with self._lock:
            thread = self._thread
        if thread is not None:
            thread.join(seconds)

    def _leave(self) -> None:
        # Python must not shut down under a thread that is compiling.
        self.close()
        self.wait()

    def _work(self) -> None:
        while True:
            with self._lock:
                job, self._next = self._next, None
                if job is None:
                    atexit.unregister(self._leave)
                    self._thread = None
                    return
                stop = self._stop = bytearray(1)
            try:
                job(stop)
            except Exception as error:
                if not stop[0]:
                    self._on_error(error)
