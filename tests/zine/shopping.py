"""Making a zine's files, as the tests of covers and shops do."""

import pypdf

from printkit.pipeline.publishing import zine
from printkit.pipeline.results import deliver
from printkit.pipeline.zine_options import ZineOptions
from printkit.prepress.printers import PRINTERS

SMALL = {"intro": "Hello.", "underclock": True, "rooms": [{"name": "Hall", "size": "5x5"}]}
LINKED = {
    "author": "A. Maker",
    "intro": "Start in the [[Porch]], or read [the notes](https://example.com/notes).",
    "rooms": [
        {"name": "Porch", "size": "5x4", "exits": ["outside", "2"], "text": "Wet."},
        {"name": "Nave", "size": "8x6", "exits": ["3"], "text": "Cold."},
        {"name": "Crypt", "size": "4x4", "text": "It echoes, like the [[Porch]]."},
    ],
}


def published(kit, out, printer="home", **options):
    results, findings = zine(kit._project, ZineOptions(PRINTERS[printer], **options))
    return deliver(results, out), findings


def faults(findings):
    return [one for one in findings if not one.sound]


def texts(path):
    return [" ".join(page.extract_text().split()) for page in pypdf.PdfReader(path).pages]
