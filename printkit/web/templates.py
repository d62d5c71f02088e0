"""Jinja templates into HTML. A theme's own can load nothing from outside its folder."""

import traceback
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

import jinja2
from jinja2.sandbox import SandboxedEnvironment

from printkit.bundle import LAYOUTS
from printkit.problems import NOWHERE, Mistake, Place, Problems
from printkit.source.files import Files

_ZINE = LAYOUTS / "zine"


def web_page_html(data: Mapping[str, Any]) -> str:
    """No theme's template has a say in it, so that it is sure to fetch nothing."""
    return _ours("page.html").render(data)


def engine_css(
    fonts: Sequence[object], bleed: float, page_colour: str, around_page: tuple[str, str]
) -> str:
    """`around_page` is the words before and after the number, in a link's ", p. 7"."""
    before, after = ("".join(f"\\{ord(one):06x}" for one in words) for words in around_page)
    return _ours("engine.css").render(
        fonts=fonts, bleed=bleed, page_colour=page_colour, before_page=before, after_page=after
    )


@cache
def _ours(name: str) -> jinja2.Template:
    return _environment(jinja2.FileSystemLoader(LAYOUTS / "web")).get_template(name)


def _environment(loader: jinja2.BaseLoader) -> jinja2.Environment:
    return SandboxedEnvironment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)


def zine_html(data: Mapping[str, Any], theme: Files | None, problems: Problems) -> str:
    templates: set[str] = set()
    built_in = Files(_ZINE)

    def source(name: str) -> tuple[str, str, None] | None:
        for files, inside in ((theme, f"zine/{name}"), (built_in, name)):
            if files and (path := files.found(inside)):
                templates.add(str(path))
                return files.text(path, problems), str(path), None
        return None

    environment = _environment(jinja2.FunctionLoader(source))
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
