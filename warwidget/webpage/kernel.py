"""All the kernel that the site's own page needs: it carries widgets' messages, and runs no code."""

import asyncio
import json
import sys
from collections.abc import Callable, Sequence
from types import ModuleType
from typing import Any

import comm
from comm.base_comm import BaseComm

from warwidget.in_browser import LackingLibraries, load, stand_in
from warwidget.webpage.names import EXTRAS, slug

# What ipywidgets imports of IPython, which would take seconds to load for no use.
IPYTHON = ("", ".display", ".core.getipython", ".core.interactiveshell")


class PageKernel:
    """`post` sends the page a message as JSON, and its buffers. The other end is in website/."""

    def __init__(self, post: Callable[[str, list[bytes]], None]) -> None:
        self._post = post
        self._shown: Any = None
        self._opening: asyncio.Future[None] | None = None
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
            case {"type": "open", "address": str(address), "page": str(page), "visit": visit}:
                self._close()
                self._opening = asyncio.ensure_future(self._open(address, page, visit))
            case {"type": "close"}:
                self._close()

    async def _open(self, address: str, page: str, visit: object) -> None:
        from warwidget.webpage.addresses import widget_at

        def moved(to: str, name: str) -> None:
            self._send("moved", to=to, name=name, visit=visit)

        try:
            if extra := EXTRAS.get(slug(address)):
                await load(extra)
            self._shown = widget_at(address, moved, page)
        except ConnectionError:
            self._send("lost", visit=visit)
        except ValueError as error:
            self._send("refused", why=str(error), visit=visit)
        except Exception as error:
            self._send("refused", why=f"Python stopped: {error!r}.", visit=visit)
            raise
        else:
            self._send("opened", model=self._shown.model_id, visit=visit)

    def _close(self) -> None:
        if self._opening:
            self._opening.cancel()
        if self._shown:
            self._shown.close()
        self._shown = None

    def _send(self, kind: str, buffers: Sequence[bytes | memoryview] = (), **parts: Any) -> None:
        self._post(json.dumps({"type": kind, **parts}), list(map(bytes, buffers)))


def prepare() -> None:
    """Load the game. Python's memory is kept as this leaves it, and later visits start from that.

    So nothing here may draw a random number, read the clock or hold anything of JavaScript's.
    """
    unused = stand_in("IPython")
    for part in IPYTHON:
        module = sys.modules[f"IPython{part}"] = ModuleType(f"IPython{part}")
        vars(module).update(get_ipython=lambda: None, __getattr__=unused.__getattr__)
    sys.meta_path.append(LackingLibraries())
    import warwidget.webpage.addresses  # noqa: F401
    from warwidget.view.surface import gallery_art

    gallery_art()
    _leave_out_styles()


def _leave_out_styles() -> None:
    """Each widget would make a Layout and a Style: most of a table's models, and all unused."""
    from ipywidgets.widgets.trait_types import InstanceDict

    InstanceDict.allow_none = True
    InstanceDict.make_dynamic_default = lambda _: None
