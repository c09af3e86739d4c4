"""The kernel as the site runs it, under Node.js, for the tests and the benchmark."""

import json
import struct
import subprocess
from pathlib import Path

import numpy as np

from warwidget import simulator
from website.webassembly import kernel_file


class NodeKernel:
    """In place of `play_games`. `seconds` is the CPU time that it has spent on games."""

    def __init__(self):
        loader = Path(simulator.__file__).with_name("kernel.js")
        command = ["node", Path(__file__).with_suffix(".mjs"), loader, kernel_file()]
        self.node = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.seconds = 0.0

    def __call__(self, *arguments):
        *arrays, first, steps = arguments
        layouts = [{"length": a.nbytes, "itemsize": a.itemsize, "shape": a.shape} for a in arrays]
        request = json.dumps({"layouts": layouts, "first": first, "steps": steps}).encode()
        flat = [array.reshape(-1).view(np.uint8) for array in arrays]
        self.node.stdin.write(b"".join([struct.pack("<I", len(request)), request, *flat]))
        self.node.stdin.flush()
        for array in flat:
            assert self.node.stdout.readinto(array) == len(array)
        self.seconds += struct.unpack("<d", self.node.stdout.read(8))[0]

    def close(self):
        self.node.communicate()
