"""A saved text to pass on: a link on the site, and the text itself elsewhere, with its QR code."""

import ipywidgets as w

from warwidget.in_browser import site_address
from warwidget.widgets.kit.copy_box import CopyBox
from warwidget.widgets.kit.qr_code import QrCode


class Handout(w.Box):
    """`beside` goes under the text. One that is `of` something has a QR code only as a link."""

    def __init__(self, label: str, *beside: w.Widget, of: str = "") -> None:
        self.site = site_address()
        link = f"the link to {of}" if of else "the link"
        self.box = CopyBox(label=label, action=f"Copy {link if self.site else of or 'the code'}")
        self._code, self._scanned = QrCode(), bool(self.site or not of)
        super().__init__([w.VBox([self.box, *beside]), self._code])
        self.add_class("ww-handout")

    def show(self, text: str) -> None:
        self.box.text = f"{self.site}#{text}" if self.site and text else text
        self._code.show(self.box.text * self._scanned)
