"""The Underclock sheet as a Jinja2 template, through WeasyPrint."""

import json
from pathlib import Path

from jinja2 import Template
from weasyprint import HTML
from weasyprint.text.fonts import FontConfiguration

template = Template(Path("underclock.html").read_text("utf-8"), autoescape=True)
html = template.render(json.loads(Path("dungeon.json").read_bytes()))
HTML(string=html, base_url=".").write_pdf("weasyprint.pdf", font_config=FontConfiguration())
