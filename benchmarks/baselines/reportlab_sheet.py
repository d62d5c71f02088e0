"""The Underclock sheet's floor: the same marks, already placed, straight onto a canvas."""

import json
from pathlib import Path
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

rl_config.useA85 = 0
page = json.loads(Path("marks.json").read_bytes())
for name in page["fonts"]:
    pdfmetrics.registerFont(TTFont(name, f"{name}.ttf"))
canvas: Any = Canvas("reportlab.pdf", page["size"], initialFontName=page["fonts"][0])


def draw(marks: list[Any]) -> None:
    for kind, matrix, *facts in marks:
        canvas.saveState()
        canvas.transform(*matrix)
        if kind == "text":
            x, y, text, font, size, grey = facts
            canvas.setFillGray(grey)
            canvas.setFont(font, size)
            canvas.scale(1, -1)
            canvas.drawString(x, -y, text)
        elif kind == "stamp":
            canvas.doForm(facts[0])
        else:
            steps, fill, stroke, width = facts
            path = canvas.beginPath()
            verbs = {"M": path.moveTo, "L": path.lineTo, "C": path.curveTo, "Z": path.close}
            for verb, points in steps:
                verbs[verb](*points)
            canvas.setFillGray(fill or 0)
            canvas.setStrokeGray(stroke or 0)
            canvas.setLineWidth(width)
            canvas.drawPath(path, stroke is not None, fill is not None, fillMode=1)
        canvas.restoreState()


for name, marks in page["symbols"].items():
    canvas.beginForm(name)
    draw(marks)
    canvas.endForm()
canvas.transform(1, 0, 0, -1, 0, page["size"][1])
draw(page["marks"])
canvas.save()
