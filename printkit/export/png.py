"""A PDF's pages as PNG pictures."""

import io
from collections.abc import Iterator, Sequence

import pypdfium2
from PIL.PngImagePlugin import PngInfo

DPI = 150
_MOST_PIXELS = 100_000_000


def pngs(
    pdf: bytes, dpi: float = DPI, credits: Sequence[str] = (), transparent: bool = False
) -> Iterator[bytes]:
    signature = PngInfo()
    signature.add_text("Software", "printkit")
    if credits:
        signature.add_itxt("Copyright", " ".join(credits))
    with pypdfium2.PdfDocument(pdf) as document:
        for page in document:
            width, height = page.get_size()
            scale = min(dpi / 72, (_MOST_PIXELS / width / height) ** 0.5)
            # PDFium rounds the size up, so a hair too much would add a row of pixels.
            image = page.render(
                scale=scale * (1 - 1e-6), fill_color=(255, 255, 255, 0 if transparent else 255)
            ).to_pil()
            file = io.BytesIO()
            image.save(file, "PNG", dpi=(scale * 72, scale * 72), pnginfo=signature)
            page.close()
            yield file.getvalue()
