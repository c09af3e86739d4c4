"""The lab's and the meter's work, which is done on threads."""

import threading


def until_idle():
    while workers := [thread for thread in threading.enumerate() if thread.name == "warwidget"]:
        workers[0].join()
