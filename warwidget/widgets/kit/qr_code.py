"""A link as a picture that a phone can scan."""

import ipywidgets as w

# A longer link's squares are too small to scan from a screen.
LONGEST_LINK = 1273
TOO_LONG = "This link is too long for a QR code. Copy it instead."


class QrCode(w.HTML):
    def __init__(self, link: str = "") -> None:
        super().__init__()
        self.add_class("ww-qr")
        self._link = ""
        self.show(link)

    def show(self, link: str) -> None:
        if link == self._link:
            return
        self._link = link
        if not 0 < len(link) <= LONGEST_LINK:
            self.value = link and f"<p>{TOO_LONG}</p>"
            return
        import segno

        # Trying all eight masks would hold up a game that is shared while it is played.
        code = segno.make_qr(link, mask=2).png_data_uri(border=4)
        self.value = f'<img src="{code}" alt="QR code of the link">'
