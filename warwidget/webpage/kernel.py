"""All the kernel that the site's own page needs: it carries widgets' messages, and runs no code."""

import json
import sys
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

import comm
from comm.base_comm import BaseComm

from warwidget.in_browser import LackingLibraries, stand_in

# What ipywidgets imports of IPython, which would take seconds to load for no use.
IPYTHON = ("", ".display", ".core.getipython", ".core.interactiveshell")


class PageKernel:
    """`post` sends the page a message as JSON, and its buffers. The other end is in website/."""

    def __init__(self, post: Callable[[str, list[bytes]], None]) -> None:
        self._post = post
        self._shown: Any = None
        kernel = self

        class PageComm(BaseComm):
            def publish_msg(
                self,
                msg_type: str,
                data: Any = None,
                metadata: Any = None,
                buffers: Any = None,
                **_: Any,
            ) -> None:
                content = {"comm_id": self.comm_id, "data": data}
                kernel._send(msg_type, buffers or (), content=content, metadata=metadata)

        comm.create_comm = PageComm

    def receive(self, text: str, buffers: Sequence[memoryview]) -> None:
        match json.loads(text):
            case {"type": "comm_msg", "content": content}:
                message = {"content": content, "buffers": list(buffers)}
                comm.get_comm_manager().comm_msg(None, "", message)  # type: ignore[arg-type]
            case {"type": "open", "address": str(address), "visit": visit}:
                self._close()
                self._open(address, visit)
            case {"type": "close"}:
                self._close()

    def _open(self, address: str, visit: object) -> None:
        from warwidget.webpage.addresses import widget_at

        try:
            self._shown = widget_at(address, lambda to: self._send("moved", to=to, visit=visit))
        except ValueError as error:
            self._send("refused", why=str(error), visit=visit)
        else:
            self._send("opened", model=self._shown.model_id, visit=visit)

    def _close(self) -> None:
        if self._shown:
            self._shown.close()
        self._shown = None

    def _send(self, kind: str, buffers: Sequence[bytes | memoryview] = (), **parts: Any) -> None:
        self._post(json.dumps({"type": kind, **parts}), list(map(bytes, buffers)))


def start(post: Callable[[str, list[bytes]], None]) -> PageKernel:
    """Load the game, so that the first table opens as quickly as the next."""
    unused = stand_in("IPython")
    for part in IPYTHON:
        module = sys.modules[f"IPython{part}"] = ModuleType(f"IPython{part}")
        vars(module).update(get_ipython=lambda: None, __getattr__=unused.__getattr__)
    sys.meta_path.append(LackingLibraries())
    kernel = PageKernel(post)
    import warwidget.webpage.addresses  # noqa: F401

    return kernel
