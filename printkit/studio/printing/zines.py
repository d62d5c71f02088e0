"""What `zine` makes."""

from collections.abc import Mapping
from dataclasses import replace

from printkit.delivery.folder import NamedFile
from printkit.model.dungeon import Paper
from printkit.pipeline import publishing
from printkit.pipeline.project import Project
from printkit.pipeline.results import made_files
from printkit.pipeline.typed.zine import TWO_SIDED, TypedZine
from printkit.pipeline.zine_options import ZineOptions
from printkit.studio.printing.cards import Values
from printkit.studio.printing.loose_sheets import web_pages
from printkit.studio.printing.made import ACTUAL_SIZE, Made, Pile, leaves_of
from printkit.studio.printing.orders import Tell
from printkit.studio.printing.words import paper_name, papers_of, so_many

_ByStem = Mapping[str, NamedFile]
_HOW_TO_FOLD = {
    "booklet": "Fold the stack in half, and staple the fold.",
    "trifold": "Fold it in three at the small marks, with the cover outside.",
    "mini": "Fold it into eight, and cut along the dashed line.",
}
_GUIDES = {
    "zine-print-backs": "Print the backs",
    "duplex-test": "Print a test sheet first",
    "fold-diagram": "See how to fold it",
}


def _options(values: Values) -> ZineOptions:
    form = values["form"]
    return TypedZine(
        printer=values["shop"] or values["press"] or "home",
        paper=values["page"] or values["sheet"],
        fold=form if form in _HOW_TO_FOLD else None,
        colour=bool(values["colour"]),
        crop_marks=bool(values["crop_marks"]),
        flip=values["flip"],
        creep=values["creep"],
        back_offset=values["back_offset"],
        one_sided=bool(values["one_sided"]),
        formats="html" if form == "web" else "pdf",
        engine=values["engine"],
        spreads=form == "spreads",
        cover=values["cover"],
        spine=values["spine"],
    ).checked()


def zine(project: Project, values: Values, _tell: Tell) -> Made:
    options, form, tape = _options(values), values["form"], project.dungeon.tape
    results, findings = publishing.zine(project, options)
    files = {file.name.rpartition(".")[0]: file for file in made_files(results)}
    if form == "web":
        made = web_pages([files["zine"]], "It holds every secret, so keep it from the players.")
    elif form == "shop":
        made = _for_a_shop(files, options, publishing.zine_frame(project, options).paper, tape)
    elif options.fold:
        made = _folded(files, options, options.fold, tape)
    else:
        made = _to_read(files, tape)
    if options.printer.plates:
        made = _in_plates(made, files)
    # At home, a check that passes is no news.
    findings = [one for one in findings if form == "shop" or not one.sound]
    return replace(made, warnings=results.problems.in_order(), findings=findings)


def _to_read(files: _ByStem, tape: str) -> Made:
    pages = leaves_of(files["zine"])
    headline = f"{so_many(len(pages), 'page')} of {papers_of(pages, tape)}"
    if spreads := files.get("zine-spreads"):
        leaves = leaves_of(spreads)
        pile = Pile(so_many(len(leaves), "spread"), leaves)
        return Made([spreads], f"{headline}, side by side.", "To print it, make a booklet.", [pile])
    advice = "For a screen or a binder. To fold it, make a booklet."
    pile = Pile(so_many(len(pages), "page"), pages)
    return Made(
        [files["zine"]], f"{headline}, in order.", advice, [pile], files["zine"], len(pages)
    )


def _folded(files: _ByStem, options: ZineOptions, fold: str, tape: str) -> Made:
    whole = files["zine-print"]
    leaves = leaves_of(whole)
    sheets = len(leaves) // 2 if fold in TWO_SIDED else len(leaves)
    edge = "long" if options.duplex.long_edge else "short"
    saved = [whole]
    if options.one_sided:
        saved = [files["zine-print-fronts"], files["zine-print-backs"]]
        how = f"Print the fronts, turn them on the {edge} edge, then the backs."
    elif fold in TWO_SIDED:
        how = f"Print both sides, flipping on the {edge} edge."
    else:
        how = "Print at 100%, on one side."
    caption = f"{so_many(sheets, 'sheet')}, front and back" if fold in TWO_SIDED else "1 sheet"
    return Made(
        files=saved,
        headline=f"{so_many(sheets, 'sheet')} of {papers_of(leaves, tape)}. {how}",
        advice=f"{_HOW_TO_FOLD[fold]} {ACTUAL_SIZE}",
        piles=[Pile(caption, leaves)],
        to_print=saved[0],
        sheets=sheets,
        also={words: files[stem] for stem, words in _GUIDES.items() if stem in files},
    )


def _for_a_shop(files: _ByStem, options: ZineOptions, trimmed: Paper, tape: str) -> Made:
    sent = [files["zine-cover"], files["zine-interior"]] if options.cover else [files["zine"]]
    inside = leaves_of(sent[-1])
    pages = so_many(len(inside), "page")
    piles = [Pile("The cover", leaves_of(sent[0]))] if options.cover else []
    headline = f"{pages} of {paper_name(trimmed, tape)}{', and a cover' if piles else ''}."
    advice = f"Send the shop {'both files' if piles else 'this file'}, and order one proof first."
    if options.printer.black_only and not options.colour:
        advice += f" Any colour{' inside' if piles else ''} prints as grey."
    return Made(sent, headline, advice, [*piles, Pile(pages, inside)])


def _in_plates(made: Made, files: _ByStem) -> Made:
    """A Riso studio takes a file for each ink, and the coloured one to check them by."""
    advice = "There is a grey file for each ink, and one in colour to check them by."
    return replace(made, files=list(files.values()), advice=advice, to_print=None, also={})
