"""Templates into HTML, and HTML into pages, with nothing loaded from outside the theme."""

import contextlib
import io
import logging
import mimetypes
import os
import re
import sys
import traceback
from collections.abc import Iterator, Mapping, Sequence
from types import ModuleType
from typing import Any, NamedTuple
from urllib.parse import unquote

import jinja2
from jinja2.sandbox import SandboxedEnvironment

from printkit.bundle import LAYOUTS
from printkit.page.font_face import FontFace
from printkit.page.geometry import Box
from printkit.problems import NOWHERE, Mistake, Place, Problems, quoted
from printkit.readers.bitmaps import JPEG_START, bitmap
from printkit.source.files import Files
from printkit.web.pango import pango_advice

_POINTS = 0.75  # to a CSS pixel
_THEME_URL = "file:///theme/"
_YEAR_2000 = "946684800"  # in seconds since 1970


class Flowed(NamedTuple):
    """For each page, the box of every element with an id, and each link with the id it leads to."""

    pdf: bytes
    boxes: list[dict[str, Box]]
    links: list[list[tuple[str, Box]]]


def weasyprint() -> ModuleType:
    try:
        # On failure it prints advice of its own, which would spoil ours.
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            import weasyprint as module
    except (ImportError, OSError) as error:
        what = "the zine needs the Pango library, which cannot be found"
        raise Mistake(what, pango_advice(sys.platform), NOWHERE) from error
    return module  # type: ignore[no-any-return]


def html(data: Mapping[str, Any], theme: Files | None, problems: Problems) -> str:
    templates: set[str] = set()
    built_in = Files(LAYOUTS / "zine")

    def source(name: str) -> tuple[str, str, None] | None:
        for files, inside in ((theme, f"zine/{name}"), (built_in, name)):
            if files and (path := files.found(inside)):
                templates.add(str(path))
                return files.text(path, problems), str(path), None
        return None

    environment = SandboxedEnvironment(
        loader=jinja2.FunctionLoader(source), autoescape=True, undefined=jinja2.StrictUndefined
    )
    hint = "mend the template, or delete it to use the built-in one"
    try:
        return environment.get_template("zine.html").render(data)
    except Mistake:
        raise
    except jinja2.TemplateSyntaxError as error:
        place = Place(error.filename or "zine.html", error.lineno, 1)
        raise Mistake(f"this template is faulty ({error.message})", hint, place) from error
    except Exception as error:  # a template is code, and can fail in any way
        frames = [
            one for one in traceback.extract_tb(error.__traceback__) if one.filename in templates
        ]
        place = Place(frames[-1].filename, frames[-1].lineno, 1) if frames else NOWHERE
        raise Mistake(
            f"this template failed ({type(error).__name__}: {error})", hint, place
        ) from error


@contextlib.contextmanager
def _timeless() -> Iterator[None]:
    """Fonts are stamped with the time that they are cut down, unless this is set."""
    before = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ["SOURCE_DATE_EPOCH"] = _YEAR_2000
    try:
        yield
    finally:
        if before is None:
            del os.environ["SOURCE_DATE_EPOCH"]
        else:
            os.environ["SOURCE_DATE_EPOCH"] = before


@contextlib.contextmanager
def _css_faults(theme: Files | None, problems: Problems) -> Iterator[None]:
    """WeasyPrint only logs the rules that it cannot use."""
    sheet = theme.found("zine/zine.css") if theme else None
    lines = theme.text(sheet, problems).splitlines() if theme and sheet else []

    class Listener(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            if sheet and (rule := re.search(r"`([\w-]+): *([^`]*)`", record.getMessage())):
                wanted = re.compile(rf"{rule[1]}: *{re.escape(rule[2][:12])}")
                line = next((n for n, text in enumerate(lines, 1) if wanted.search(text)), None)
                what = f"the rule {quoted(rule[0].strip('`'))} cannot be used, and is ignored"
                problems.warn(Place(str(sheet), line, 1), what, "check its spelling")

    logger, listener = logging.getLogger("weasyprint"), Listener(logging.WARNING)
    logger.addHandler(listener)
    try:
        yield
    finally:
        logger.removeHandler(listener)


def flowed(text: str, faces: Sequence[FontFace], theme: Files | None, problems: Problems) -> Flowed:
    weasy = weasyprint()
    from weasyprint.text.fonts import FontConfiguration
    from weasyprint.urls import URLFetcher, URLFetcherResponse

    refused: list[str] = []
    fonts = {f"file:///fonts/{number}": face for number, face in enumerate(faces)}

    class Confined(URLFetcher):  # type: ignore[misc]
        def fetch(self, url: str, headers: Any = None) -> Any:
            if url in fonts:
                return URLFetcherResponse(url, fonts[url].data, {"Content-Type": "font/ttf"})
            name = unquote(url.removeprefix(_THEME_URL))
            if url.startswith(_THEME_URL) and theme and (path := theme.found(name)):
                kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
                data = theme.data(path)
                if data.startswith(JPEG_START):  # WeasyPrint would embed it whole, metadata and all
                    data = bitmap(name, data).data
                return URLFetcherResponse(url, data, {"Content-Type": kind})
            refused.append(name)
            raise ValueError(url)

    with _timeless(), _css_faults(theme, problems):
        source = weasy.HTML(string=text, base_url=f"{_THEME_URL}zine/", url_fetcher=Confined())
        document = source.render(font_config=FontConfiguration())
        pdf = document.write_pdf()
    if refused:
        what = (
            f"a template asks for {quoted(refused[0])}, which is not a file in the theme's folder"
        )
        place = Place(str(theme.folder)) if theme else NOWHERE
        raise Mistake(what, "put a copy there, and name it by its relative path", place)
    pages = document.pages
    return Flowed(pdf, list(map(_anchors, pages)), list(map(_internal_links, pages)))


def _box(left: float, top: float, right: float, bottom: float) -> Box:
    return Box(*(length * _POINTS for length in (left, top, right - left, bottom - top)))


def _anchors(page: Any) -> dict[str, Box]:
    return {name: _box(*corners) for name, corners in page.anchors.items()}


def _internal_links(page: Any) -> list[tuple[str, Box]]:
    return [(to, _box(*corners)) for kind, to, corners, _ in page.links if kind == "internal"]
