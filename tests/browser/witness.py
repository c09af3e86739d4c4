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

    def note(error):
        if isinstance(error, Exception):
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
    if shell := get_ipython():
        overhear(shell, "showtraceback", lambda info=None, *_, **__: (info or sys.exc_info())[1])


witness()
del witness
