"""The zine's baseline: the same HTML and fonts, through WeasyPrint and nothing else."""

from weasyprint import HTML
from weasyprint.text.fonts import FontConfiguration

HTML("prose.html").write_pdf("alone.pdf", font_config=FontConfiguration())
