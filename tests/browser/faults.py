"""What goes wrong unseen, in a kernel or in a page. conftest.py fails the test that caused it."""

import atexit
import os
import re
import tempfile
from pathlib import Path

WITNESS = Path(__file__).with_name("witness.py")
# What a browser or JupyterLab says of a request that failed or a kernel that has gone.
NOT_OURS = re.compile(
    r"Failed to load resource"
    r"|WebSocket connection to"
    r"|Canceled future for"
    r"|^Error: Cannot send\n"
    r"|Kernel is dead|Kernel connection is disconnected"
    r"|null \(reading .kernel.\)\n.*jupyterlab-manager"
    # ipywidgets gives up on a slow reload, and reload.js then draws the widget again.
    r"|^Error: widget model not found\n"
)
# Where a widget's scripts come from. JupyterLab logs much of its own that is no fault.
WIDGET_CODE = re.compile(r"blob:|/(lab)?extensions/|/files/")
# An error that never leaves these is Jupyter's own, as when Notebook 7.2 first opens a file.
JUPYTER_CODE = re.compile(r"/static/(lab|notebook)/|/notebooks/build/")

_handle, _name = tempfile.mkstemp(prefix="warwidget-faults-")
os.close(_handle)
_in_kernels, _in_pages = Path(_name), []
atexit.register(_in_kernels.unlink)

# For a process that starts kernels.
WITNESSED = {"PYTHONSTARTUP": str(WITNESS), "WARWIDGET_TEST_FAULTS": _name}


def listen(context):
    """To every page and worker of a Playwright context."""
    traceback = []

    def note(text):
        if not NOT_OURS.search(text):
            _in_pages.append(text)

    def logged(message):
        text, where = message.text, message.location["url"]
        # The site's Python prints a traceback a line at a time, and ends with one not indented.
        if traceback or "Traceback (most recent call last)" in text:
            traceback.append(text)
            if "\n" in text or (traceback[1:] and not text.startswith(" ")):
                note("\n".join(traceback))
                traceback.clear()
        elif message.type == "error" and WIDGET_CODE.search(f"{where} {text}"):
            note(f"{text}\n    logged by {where}")

    def thrown(fault):
        text = fault.error.stack or fault.error.message
        places = re.findall(r"^ +at .*?((?:blob:)?http\S+)", text, re.MULTILINE)
        if not (places and all(map(JUPYTER_CODE.search, places))):
            note(text)

    context.on("weberror", thrown)
    context.on("console", logged)


def take():
    """The faults since the last call."""
    found = [*filter(None, _in_kernels.read_text("utf-8").split("\0")), *_in_pages]
    _in_kernels.write_text("")
    _in_pages.clear()
    return found
