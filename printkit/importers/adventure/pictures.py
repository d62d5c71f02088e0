"""Pictures in the text. One that cannot be printed is a warning, and leaves its caption."""

import os
import re
from functools import cached_property
from pathlib import Path

from printkit.importers.adventure import MARKDOWN_SUFFIXES
from printkit.importers.adventure.links import ADDRESS, address_in
from printkit.importers.adventure.notes import paths_under
from printkit.importers.secrets import TextLine
from printkit.problems import Mistake, Place, Problems
from printkit.source.files import Files
from printkit.text.figures import SIZE_AFTER_WORDS, parse_width
from printkit.text.links import WIKI, is_on_the_web

_PICTURE = re.compile(
    rf"(?:!{WIKI}|!\[(?P<caption>(?:[^\[\]]|\[[^\[\]]*\])*)\]{ADDRESS})(?P<width>\{{width=[^{{}}]*\}})?"
)
_TITLE = re.compile(r""" ["']([^"]*)["'] *\)$""")
_BITMAP_STARTS = (b"\x89PNG", b"\xff\xd8")
_DEEPEST_SEARCH = 3  # folders
_HAS_SUFFIX = re.compile(r".*\.[a-z]\w{1,3}", re.IGNORECASE)


class PictureFinder:
    """Names each picture from `base`, where the forms will look for it."""

    def __init__(self, top: Path, base: Path, files: Files, problems: Problems) -> None:
        self._top, self.base, self.files, self._problems = top, base, files, problems

    def mended(self, line: TextLine) -> str:
        is_in_a_table = line.text.lstrip("> ").startswith("|")
        return _PICTURE.sub(
            lambda match: self._picture(match, line.place, is_in_a_table), line.text
        )

    def _picture(self, match: re.Match[str], place: Place, is_in_a_table: bool) -> str:
        name = match["note"] or address_in(match)
        if match["note"] and (
            not _HAS_SUFFIX.fullmatch(name) or name.lower().endswith(MARKDOWN_SUFFIXES)
        ):
            return match[0]  # an embedded note, which prints in its own place
        caption, width = match["caption"] or match["alias"] or "", match["width"] or ""
        if not (found := self.checked(name, place, is_in_a_table)):
            return SIZE_AFTER_WORDS.sub("", caption)
        title = _TITLE.search(match[0].removesuffix(width))
        description = f' "{title[1]}"' if title else ""
        return f"![{caption}](<{found}>{description}){self._checked_width(width, place)}"

    def _checked_width(self, braces: str, place: Place) -> str:
        typed = braces.removeprefix("{width=").removesuffix("}")
        if not braces or typed == "auto":
            return ""
        try:
            parse_width(typed)
        except Mistake as mistake:
            self._problems.warn(place, mistake.what, mistake.hint)
            return ""
        return braces

    def checked(self, name: str, place: Place, is_in_a_table: bool = False) -> str | None:
        """Its name, or else a warning."""
        found = self.named(name, place)
        if is_on_the_web(name):
            why, hint = "is on the web", "nothing is fetched, so save it beside this file"
        elif not found:
            why, hint = "is missing", "put it beside this file, or allow its folder with --root"
        elif not self._can_be_printed(self.base / found):
            why, hint = "is not a PNG, JPEG or SVG", "save it as one of those"
        elif is_in_a_table:
            why, hint = "is in a table's cell", "put it below the table"
        else:
            return found
        shown = "data:..." if name.startswith("data:") else name
        self._problems.warn(place, f"the picture '{shown}' {why}, and is left out", hint)
        return None

    def named(self, name: str, place: Place) -> str | None:
        """Obsidian and web sites find a picture anywhere under their top folder."""
        if is_on_the_web(name) or not name:
            return None
        beside = os.path.relpath(Path(place.file).parent, self.files.folder)
        path = self.files.found(f"{beside}/{name}")
        if path is None and (elsewhere := self._by_name.get(Path(name).name.casefold())):
            path = self.files.found(os.path.relpath(elsewhere, self.files.folder))
        return Path(os.path.relpath(path, self.base)).as_posix() if path else None

    @cached_property
    def _by_name(self) -> dict[str, Path]:
        paths = paths_under(self._top, self.files, _DEEPEST_SEARCH)
        return {path.name.casefold(): path for path in reversed(paths)}

    def _can_be_printed(self, path: Path) -> bool:
        return path.suffix.lower() == ".svg" or self.files.data(path).startswith(_BITMAP_STARTS)
