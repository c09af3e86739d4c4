"""A page's end of a stage: it says what a page says, and reads the batches that come back."""

import base64
import json
import zlib

import ipywidgets as w
from ipycanvas.canvas import COMMANDS

from tests.widgets.pages import parts, tell
from warwidget.widgets.kit.stage import Bridge


class Wire:
    def __init__(self, stage):
        self.stage, self.sent = stage, []
        link = stage.children[0].get_state()["_canvas_manager"]
        manager = w.widget_serialization["from_json"](link, None)
        manager.send = lambda _, buffers: self.sent.append(bytes(buffers[0]))

    def say(self, kind, **fields):
        tell(next(parts(self.stage, Bridge)), {"type": kind, **fields})

    @property
    def notes(self):
        packed = json.loads(self.sent[-1])[-1][1][0]["deflated"]
        commands = json.loads(zlib.decompress(base64.b64decode(packed)))
        return [command[1][0] for command in commands if command[0] == COMMANDS["sleep"]]

    def narration(self):
        """What a page that opened now would read under the table."""
        self.say("hello", calm=True)
        return [note["words"]["text"] for note in self.notes if "words" in note][-1]
