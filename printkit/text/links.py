"""Links as they are written, before the dungeon has been searched for where they lead."""

import re
import unicodedata
from urllib.parse import unquote

from printkit.text.spans import Restyling, Rich, plain, restyled, verbatim

WIKI = r"\[\[(?P<note>[^\[\]|\n]{1,300}?)(?:\\?\|(?P<alias>[^\[\]]{0,300}))?\]\]"
_LINK_IN_A_LINE = re.compile(rf"(?<!!){WIKI}|\[(?P<words>[^\[\]]+)\]\((?P<slug>#[^()]+)\)")
_TABLE_ROW = re.compile(r"(?m)^[> \t]*\|.*")
_STRUCK = re.compile(r"(?<!~)~~(?=[^\s~])(.{1,500}?)(?<=[^\s~])~~(?!~)")
_WEB = re.compile(r"(?i)[a-z][a-z0-9+.-]+:(?! )|//|www\.")
_SAFE_SCHEMES = ("http://", "https://", "mailto:")
_NOTE_SUFFIX = re.compile(r"(?i)\.(?:md|markdown|html?)$")
_OTHER_FILE = re.compile(r"[^#]*\.[a-zA-Z][a-zA-Z0-9]{1,3}(?:#.*)?")
_NO_NAME = re.compile(r"(?i) */[a-z]+ .*|\d*d(?:\d+|%)(?:[^ ]*| ?[-+*].*)|\W*|.*\d, ?\d.*")


def folded(name: str) -> str:
    """The same for every way of typing a name: `The_Nave`, `the-nave` and `The Nave`."""
    return " ".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", name).casefold()))


def is_on_the_web(address: str) -> bool:
    return bool(_WEB.match(address))


def is_safe_to_open(address: str) -> bool:
    """Never a script, or a file on the reader's machine."""
    return address.lower().startswith(_SAFE_SCHEMES)


def is_inner(address: str) -> bool:
    """Whether it names a heading or a note, and not a web page or some other file."""
    is_a_note = bool(_NOTE_SUFFIX.search(address.partition("#")[0]))
    return not is_on_the_web(address) and (is_a_note or not _OTHER_FILE.fullmatch(address))


def is_a_path(address: str) -> bool:
    note = address.partition("#")[0]
    return "/" in note or bool(_NOTE_SUFFIX.search(note))


def is_a_name(in_brackets: str) -> bool:
    """Roll20 and Foundry put their rolls in the same brackets, as in [[1d6]]."""
    return not _NO_NAME.fullmatch(in_brackets)


def note_and_heading(address: str) -> list[str]:
    """Whichever of the two it gives."""
    note, _, heading = address.partition("#")
    name = _NOTE_SUFFIX.sub("", note.rstrip("/").rpartition("/")[2])
    return [part.strip() for part in (name, heading) if part.strip() and part[0] != "^"]


def wiki_words(link: re.Match[str]) -> str:
    return link["alias"] or ": ".join(note_and_heading(link["note"])).replace("_", " ")


def with_bars_escaped(text: str) -> str:
    """In a table's row, the bar of [[Name|words]] would otherwise end the cell."""

    def escaped(link: re.Match[str]) -> str:
        is_aliased = link["alias"] and is_a_name(link["note"])
        return re.sub(r"(?<!\\)\|", r"\\|", link[0]) if is_aliased else link[0]

    return _TABLE_ROW.sub(lambda row: re.sub(WIKI, escaped, row[0]), text)


def leading_to(address: str, words: Rich) -> Rich:
    """Paper cannot be clicked, so any address outside the dungeon is printed too."""
    address = unquote(address)
    if not address:
        return words
    if is_inner(address):
        return tuple(span._replace(wanted=address) for span in words)
    is_shown = address.removeprefix("mailto:") == plain(words)
    link = address if is_safe_to_open(address) else ""
    linked = tuple(span._replace(link=link, verbatim=span.verbatim or is_shown) for span in words)
    return linked if is_shown else (*linked, *verbatim(f" ({address})"))


def link_in_a_line(address: str, words: str) -> str:
    """As it is typed in a one-line value. A web address can only be printed there."""
    if is_on_the_web(address):
        return words if address.removeprefix("mailto:") == words else f"{words} ({address})"
    link = f"[[{address}]]" if address == words else f"[[{address}|{words}]]"
    leads_on = is_inner(address) and is_a_name(address) and note_and_heading(address)
    return link if words and leads_on and re.fullmatch(WIKI, link) else words


def with_marks_read(line: Rich) -> Rich:
    """A line's links and struck words. Its text stays as typed, since a name keys the dice."""
    typed = plain(line)
    struck = (
        part for found in _STRUCK.finditer(typed) for part in _parts(found, 1, {"struck": True})
    )
    links = (part for found in _LINK_IN_A_LINE.finditer(typed) for part in _parts_of_link(found))
    return restyled(restyled(line, struck), links)


def _parts_of_link(link: re.Match[str]) -> list[Restyling]:
    if link["slug"]:
        return _parts(link, "words", {"wanted": link["slug"]})
    shown = "alias" if link["alias"] else "note"
    return _parts(link, shown, {"wanted": link["note"]}) if is_a_name(link["note"]) else []


def _parts(found: re.Match[str], shown: int | str, changes: dict[str, object]) -> list[Restyling]:
    """All of the match but the group that is `shown` is markup."""
    start, end = found.span(shown)
    markup = {"markup": True}
    return [(found.start(), start, markup), (start, end, changes), (end, found.end(), markup)]


def unlinked(text: Rich) -> Rich:
    """Only the words that print, with no trace of the place in the dungeon that they led to."""
    return tuple(
        span._replace(wanted="", link=span.link if is_on_the_web(span.link) else "")
        for span in text
        if not span.markup
    )
