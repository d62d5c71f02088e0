"""Draw the manual's pictures from the demo's real output: `make gallery`."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import printkit
from printkit.bundle import DEMO

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
PAGES = {
    "underclock": ("underclock", 0),
    "marching-order": ("marching-order", 0),
    "omen": ("omen", 0),
    "event-pool": ("event-pool", 0),
    "entrance": ("entrance", 0),
    "attention": ("attention", 0),
    "handouts": ("handouts", 0),
    "tokens": ("tokens", 0),
    "tables": ("tables", 0),
    "room": ("rooms", 1),
}


def draw(file: Path, index: int, name: str) -> None:
    with pypdfium2.PdfDocument(file) as pdf:
        large = pdf[index].render(scale=4.5).to_pil()
    # Reducing a large picture keeps hairlines light, as they are on paper.
    page = ImageOps.expand(large.reduce(3), 1, "#999999")
    page.quantize(24, dither=Image.Dither.NONE).save(PICTURES / f"{name}.png", optimize=True)


def main() -> None:
    PICTURES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        folder = printkit.build(DEMO, scratch, formats="pdf").folder
        for name, (file, index) in PAGES.items():
            draw(folder / f"{file}.pdf", index, name)
        for theme in ("clear", "two-colour"):
            printkit.build(
                printkit.load(DEMO, theme=theme), folder, only="underclock", formats="pdf"
            )
            draw(folder / "underclock.pdf", 0, theme)


if __name__ == "__main__":
    main()
