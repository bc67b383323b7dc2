"""A figure with controls: live under a kernel, and a plain picture without one."""

import base64
import io
import threading
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from typing import Any

import ipywidgets
from PIL import Image

from nlpeval_lite.explorers import style
from nlpeval_lite.explorers.controls import Control, value_of
from nlpeval_lite.explorers.stage import Draw, Setup, Stage

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
SCREEN_WIDTH = style.WIDTH * style.PIXELS_PER_INCH


@dataclass(frozen=True)
class Frame:
    """All that an explorer shows for one setting of its controls."""

    picture: Image.Image
    summary: str
    html: str


class Explorer:
    """Controls above a figure. With no controls, it is just a figure in the course's style.

    `setup(figure)` draws what stays, and returns the axes. `draw(*axes, **values)` adds what
    depends on the controls, in ordinary matplotlib, and returns a line of the key numbers.
    `text(**values)` may give an HTML view to go below. `alt` describes the picture in words.
    """

    def __init__(
        self,
        setup: Setup,
        draw: Draw,
        *,
        alt: str,
        height: float = 4,
        text: Callable[..., str] | None = None,
        **controls: Control,
    ) -> None:
        self.stage = Stage(setup, draw, height)
        self.alt = alt
        self.text = text
        self.controls = controls
        self.image = ipywidgets.Image(format="jpeg")
        # A fixed shape, so that the page does not jump while a new frame loads.
        self.image.width, self.image.height = SCREEN_WIDTH, round(height * style.PIXELS_PER_INCH)
        self.image.layout = {"max_width": "100%", "margin": "6px 0 0 0"}
        self.caption = ipywidgets.HTML(layout={"max_width": f"{SCREEN_WIDTH}px", "margin": "0"})
        # The image widget takes no alt text, so screen readers get it from an element out of sight.
        hidden = {"height": "1px", "margin": "0", "overflow": "hidden"}
        description = ipywidgets.HTML(escape(alt), layout=hidden)
        self.widget = ipywidgets.VBox([*controls.values(), self.image, description, self.caption])
        self._lock = threading.Lock()
        for control in controls.values():
            control.observe(self._refresh, names="value")

    @property
    def values(self) -> dict[str, Any]:
        return {name: value_of(control) for name, control in self.controls.items()}

    def render(self, **changes: Any) -> Frame:
        """Draw the present settings, or these with some values changed."""
        values = self.values | changes
        picture, summary = self.stage.render(values)
        return Frame(picture, summary, self.text(**values) if self.text else "")

    def _show(self, frame: Frame) -> None:
        # JPEG encodes much faster than PNG. With no subsampling, coloured text stays sharp.
        self.image.value = _encode(frame.picture, "JPEG", quality=90, subsampling=0)
        self.caption.value = style.card(frame.html)

    def _refresh(self, _change: object) -> None:
        with self._lock:  # read the controls inside the lock, so the last frame is the newest
            try:
                self._show(self.render())
            except Exception as error:  # JupyterLab would hide it in a log that nobody opens
                message = f"The picture is out of date. {type(error).__name__}: {error}"
                self.caption.value = style.alert(message)

    def _repr_mimebundle_(self, **_: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """One output with three faces: the live widget, a picture, and a line of numbers."""
        frame = self.render()
        # A palette makes the file much smaller, and shifts the colours only slightly.
        palette = frame.picture.quantize(256, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        data: dict[str, Any] = {
            "image/png": base64.b64encode(_encode(palette, "PNG")).decode(),
            "text/plain": frame.summary,
        }
        if self.controls:
            self._show(frame)
            data[WIDGET_VIEW] = self.widget._repr_mimebundle_()[WIDGET_VIEW]
        return data, {"image/png": {"width": SCREEN_WIDTH, "alt": self.alt}}


def _encode(picture: Image.Image, file_format: str, **options: Any) -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, file_format, **options)
    return buffer.getvalue()
