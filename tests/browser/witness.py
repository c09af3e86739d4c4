"""Runs as a kernel starts, and notes every exception that nothing catches. It changes nothing else.

A widget's callback fails into JupyterLab's log console, and a timer's into a log: no cell shows it.
"""


def witness():
    import logging
    import os
    import sys
    import threading
    import traceback

    from IPython import get_ipython

    shell = get_ipython()

    def is_cut_off(error):
        """A kernel that is stopped in mid-cell trips over its own closed sockets."""
        frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
        raiser = frames[-1].f_globals.get("__name__", "") if frames else ""
        return shell and shell.exit_now and raiser.startswith(("zmq.", "ipykernel.", "tornado."))

    def note(error):
        if isinstance(error, Exception) and not is_cut_off(error):
            with open(os.environ["WARWIDGET_TEST_FAULTS"], "a", encoding="utf-8") as faults:
                faults.write("".join(traceback.format_exception(error)) + "\0")

    def overhear(owner, name, error_in):
        plain = getattr(owner, name)

        def overheard(*arguments, **options):
            note(error_in(*arguments, **options))
            return plain(*arguments, **options)

        setattr(owner, name, overheard)

    overhear(threading, "excepthook", lambda failure: failure.exc_value)
    # asyncio, tornado and comm log what their callbacks raise.
    overhear(logging.Logger, "callHandlers", lambda _, log: log.exc_info and log.exc_info[1])
    if shell:
        overhear(shell, "showtraceback", lambda info=None, *_, **__: (info or sys.exc_info())[1])


witness()
del witness
