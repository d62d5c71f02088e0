"""Where a zine page's text goes."""

from printkit.model.dungeon import Paper
from printkit.page.geometry import Box
from printkit.prepress.printers import Printer
from printkit.sheets.sheet import Frame
from printkit.theme.margins import Margins

HEAD = 19.0
"""The band for the running head."""
FOOT = 15.0
"""The band for the page number."""


def frame_for(paper: Paper, printer: Printer, margins: Margins) -> Frame:
    box = margins.on(paper, printer.margin).box(paper)
    return Frame(paper, Box(box.x, box.y + HEAD, box.width, box.height - HEAD - FOOT))
