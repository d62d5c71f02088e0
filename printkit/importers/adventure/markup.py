"""Obsidian's, Homebrewery's and Jekyll's additions, rewritten as plain Markdown."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from printkit.importers.adventure.footnotes import with_notes_in_place
from printkit.importers.adventure.html_tags import without_html
from printkit.importers.markdown.dialects import BREW_STYLES, DEEPEST_SPAN
from printkit.importers.secrets import TextLine

_FENCE = re.compile(r"[ >]*(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)")
_STYLES_AND_QUERIES = ("css", "scss", "dataview", "dataviewjs")

_CALLOUT = re.compile(r"((?: *>)+) *\[!([^\]|]+)[^\]]*\][-+]? *(.*)")
_ADMONITION = re.compile(r'(?:!!!|\?\?\?\+?|:::+) *\{?\.?([\w-]*)\}? *"?(.*?)"? *')
_READ_ALOUD = re.compile(r"(?i)quote|cite|read|aloud|descripti|boxed|narrat|flavou?r")

_BREW_OPENING = re.compile(rf" *\{{\{{({BREW_STYLES}) *")
_BREW_SPAN = re.compile(rf"\{{\{{(?! ){BREW_STYLES} *([^{{}}\n]*)\}}\}}")
_LAYOUT = re.compile(r" *(?:\\(?:page|column|newpage|clearpage)\w*(?: *\{.*\})?|:+|\[TOC\]) *")

_PICTURE = r"!\[[^\]]*\]\([^()]*\)"
_WIDTH = r"[1-9][\d.]*(?:%|px|pt|mm|cm|in)?(?![\w.])"
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"""\{\{ *["']([^"']*)["'] *\|[^{}]*\}\}""", r"\1"),  # a Liquid address
        (r"""\{%[^%]*?\b(?:content|text|caption)=(["'])([^%]*?)\1[^%]*%\}""", r"\2"),
        (r"^[-*] +TOC *$", ""),  # where Jekyll puts its contents
        (r"\{%[^%]*%\}|\{\{[ <%][^{}]*\}\}", ""),  # Liquid's and Hugo's tags
        # A picture's width is kept, in Pandoc's form.
        (rf"""({_PICTURE})\{{[^{{}}]*?\bwidth[=:] *["']?({_WIDTH})[^{{}}]*\}}""", r"\1{width=\2}"),
        # So is one that makes no sense, for the warning that it is due.
        (
            rf"""({_PICTURE})\{{[^{{}}]*?(?<![\w-])width *= *["']?([^\s{{}}"']+)[^{{}}]*\}}""",
            r"\1{width=\2}",
        ),
        (r" *\{(?::[^{}]*|[#.][a-zA-Z][^{}]*|[\w-]+:[^\s{}]+)\}(?= *$)", ""),  # attributes
        (r"(?<=\))\{(?!width=)[^{}]*\}", ""),
        (r"`dice(?:[-+]|-mod)?: *([^`|]*)[^`]*`", r"\1"),
        (r"(?<![=\w])==(?=[^\s=+:])([^=|]+)==", r"\1"),
        (r"(?:^| )\^[\w-]+ *$", ""),  # Obsidian's name for a block
        (r"(?<=\*\*) *:: +|(?<=\w):: +", ": "),
        (r"\\([_*])(?=\w[^_*]*\*\*\\\1)|(?<=\*\*)\\_", ""),  # emphasis that an editor broke
        (r"^(#{2,6})(?=[^\s#])", r"\1 "),
        (r"^(#{1,6})\xa0", r"\1 "),
        ("[\u200b\ufeff\ufe0e\ufe0f]", ""),
    )
]
_DEFINITION = re.compile(r""" {0,3}\[([^\]^][^\]]*)\]: +<?(\S*[./#]\w\S*?)>?(?: +["'(].*)? *""")
_REFERENCE = re.compile(r"(?<!\[)\[([^\[\]]+)\](?:\[([^\[\]]*)\])?(?![(\]])")


def stretches(lines: Sequence[TextLine]) -> Iterator[tuple[str | None, list[TextLine]]]:
    """Fenced code with its language, and the text between with None."""
    run: list[TextLine] = []
    fence, language = "", None
    for line in lines:
        match = _FENCE.match(line.text)
        if match and not fence:
            yield None, run
            run, fence, language = [line], match[1], match[2].lower()
        elif match and match[1].startswith(fence) and not match[2]:
            yield language, [*run, line]
            run, fence, language = [], "", None
        else:
            run.append(line)
    yield language, run


def plain_lines(typed: Sequence[TextLine]) -> list[TextLine]:
    addresses = _addresses(typed)
    typed = with_notes_in_place(list(stretches(typed)))
    lines: list[TextLine] = []
    for language, run in stretches(typed):
        if language is None:
            lines += _plain(run, addresses)
        elif language.startswith("ad-"):  # Obsidian's older callouts
            blank = run[0]._replace(text="")
            lines += [blank, *_plain(run[1:-1], addresses), blank]
        elif language not in _STYLES_AND_QUERIES:
            lines += run
    return lines


def _plain(lines: Sequence[TextLine], addresses: dict[str, str]) -> list[TextLine]:
    lines = list(_without_boxes(without_html(lines)))
    lines = [line._replace(text=_rewritten(line.text, addresses)) for line in lines]
    plain: list[TextLine] = []
    for _, run in groupby(lines, lambda line: line.text.lstrip().startswith(">")):
        plain += _without_callouts(list(run))
    return plain


def _addresses(lines: Sequence[TextLine]) -> dict[str, str]:
    matches = (_DEFINITION.fullmatch(line.text) for line in lines)
    return {match[1].casefold(): match[2] for match in matches if match}


def _rewritten(text: str, addresses: dict[str, str]) -> str:
    def link(match: re.Match[str]) -> str:
        address = addresses.get((match[2] or match[1]).casefold())
        return f"[{match[1]}]({address})" if address else match[0]

    if _DEFINITION.fullmatch(text):
        return ""
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    for _ in range(DEEPEST_SPAN):
        text = _BREW_SPAN.sub(r"\1", text)
    return _REFERENCE.sub(link, text) if addresses else text


def _without_boxes(lines: Sequence[TextLine]) -> Iterator[TextLine]:
    """Homebrewery's and Pandoc's boxes. One for reading aloud becomes a quotation."""
    boxes: list[str] = []
    is_indented = False
    for text, place in lines:
        if is_indented and text.strip():
            is_indented, text = text.startswith("    "), text.removeprefix("    ")
        admonition = _ADMONITION.fullmatch(text)
        if opening := _BREW_OPENING.fullmatch(text):
            boxes.append(opening[1])
            text = ""
        elif text.strip() == "}}" or (admonition and not admonition[1]):
            boxes, text = boxes[:-1], ""
        elif admonition:
            is_indented = not text.startswith(":")
            boxes += [] if is_indented else [admonition[1]]
            yield TextLine(_bold(admonition[2]), place)
            text = ""
        elif _LAYOUT.fullmatch(text):
            text = ""
        elif any(_READ_ALOUD.search(box) for box in boxes) and not text.startswith("#"):
            text = f"> {text}"
        yield TextLine(text, place)


def _bold(title: str) -> str:
    return f"**{title.strip('* ')}**" if title.strip("* ") else ""


def _without_callouts(quotation: list[TextLine]) -> Iterator[TextLine]:
    """A callout is a note to the GM, so it must not pass for text to read aloud."""
    is_note = False
    for text, place in quotation:
        callout = _CALLOUT.fullmatch(text)
        if not callout:
            yield TextLine(re.sub(r"^(?: *>)+ ?", "", text) if is_note else text, place)
            continue
        _, kind, title = callout.groups()
        is_note = not _READ_ALOUD.search(kind)
        yield TextLine("", place)
        if is_note:
            label = kind.upper() if kind.casefold() in ("gm", "dm") else kind.capitalize()
            says_kind = kind.casefold() in title.casefold()
            if kind.casefold() == "secret":
                yield TextLine(f"Secret: {_bold(title)}", place)  # which runs on into its text
                continue
            yield TextLine(_bold(title if says_kind else f"{label}: {title.strip('* ')}"), place)
            yield TextLine("", place)
        elif title:
            yield from (TextLine(f"> {_bold(title)}", place), TextLine(">", place))
    if is_note:
        yield quotation[-1]._replace(text="")
