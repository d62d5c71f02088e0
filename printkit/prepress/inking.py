"""Which inks a PDF's pages call for, from their colour operators and all that they draw."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from pypdf import PageObject

from printkit.prepress.pdf_objects import content_of, entry

SPOT = "the spot ink"
_PICTURES = "colour pictures"
NOT_CMYK = ("RGB", "Lab", _PICTURES)
_NAME_ENDS = rb"(?![^\s/\[<(%])"
_STRING = rb"\((?:\\.|[^\\()]|\((?:\\.|[^\\()])*\))*\)"
_NOT_OPERATORS = re.compile(rb"%b|%%[^\r\n]*|BI(?P<keys>[\s/].*?)\sID\s.*?\sEI\s" % _STRING, re.S)
# A full parse of our own pages would take longer than setting them.
_OPERATOR = re.compile(rb"(rg|RG|g|G|k|K|cs|CS|scn?|SCN?|sh|Do|q|Q)" + _NAME_ENDS)
_OPERAND = re.compile(rb"/[^\s/\[\]<>]*|[-+.\d]+|[^\s/]+")
_INLINE_SPACE = re.compile(rb"/(?:CS|ColorSpace)\s*(?:\[\s*/I\w*\s*)?(/[^\s/\[\]<]+)")
_NAME_ESCAPE = re.compile(rb"#([0-9a-fA-F]{2})")
_LONGEST_OPERANDS = 160  # bytes
_BEFORE_AN_OPERATOR = b" \t\r\n\f\0])>"

_PROCESS = ("/Cyan", "/Magenta", "/Yellow", "/Black")
_DEVICES = {b"g": "/DeviceGray", b"rg": "/DeviceRGB", b"k": "/DeviceCMYK"}
_ABBREVIATED = {"/G": "/DeviceGray", "/RGB": "/DeviceRGB", "/CMYK": "/DeviceCMYK"}
_BY_CHANNELS = {1: "/DeviceGray", 3: "/DeviceRGB", 4: "/DeviceCMYK"}
_NOT_INKS = {"/DeviceRGB": "RGB", "/CalRGB": "RGB", "/Lab": "Lab"}
_ALL_BUT_NOISE = 99.9  # per cent of a picture's pixels
_FULL = 255
_TRACE = 0.01


class Inking(NamedTuple):
    """`colours` names each kind of thing that needs more than black ink."""

    colours: frozenset[str] = frozenset()
    most: float = 0.0
    """The most ink on one spot, where 1 is a solid. RGB does not say."""


_PLAIN = {b"g": Inking(), b"rg": Inking(frozenset(["RGB"]))}


def _together(parts: Collection[Inking]) -> Inking:
    colours = frozenset(colour for part in parts for colour in part.colours)
    return Inking(colours, max((part.most for part in parts), default=0))


class InkReader:
    """Remembers each form, pattern and picture, since many pages draw the same ones."""

    def __init__(self) -> None:
        self._known: dict[int, Inking] = {}

    def page(self, page: PageObject) -> Inking:
        return self._content(content_of(page), entry(page, "/Resources", {}), ("/DeviceGray",) * 2)

    def _content(self, content: bytes, resources: Any, spaces: tuple[Any, Any]) -> Inking:
        """`spaces` are the colour spaces that it starts with, to fill and to stroke."""
        found = {self._glyphs(font, resources) for font in _all(resources, "/Font")}

        def set_aside(skipped: re.Match[bytes]) -> bytes:
            if space := _INLINE_SPACE.search(skipped["keys"] or b""):
                found.add(_in_a_picture(_space_named(_name(space[1]), resources)))
            return b" "

        saved: list[tuple[Any, Any]] = []
        for operator, before in _operators(_NOT_OPERATORS.sub(set_aside, content)):
            verb, strokes = operator.lower(), operator.isupper()
            if operator == b"q":
                saved.append(spaces)
            elif operator == b"Q":
                spaces = saved.pop() if saved else spaces
            elif verb in (b"g", b"rg"):  # the commonest, and their operands do not matter
                spaces = _with(spaces, strokes, _DEVICES[verb])
                found.add(_PLAIN[verb])
            else:
                name, values = _operands(before)
                if verb in _DEVICES or verb == b"cs":
                    space = _DEVICES.get(verb) or _space_named(name, resources)
                    spaces = _with(spaces, strokes, space)
                found.add(self._drawn(verb, name, values, spaces[strokes], resources, spaces))
        return _together(found)

    def _drawn(
        self,
        verb: bytes,
        name: str,
        values: list[float],
        space: Any,
        resources: Any,
        spaces: tuple[Any, Any],
    ) -> Inking:
        if verb == b"sh":
            return _shading(_resource(resources, "/Shading", name))
        if verb == b"do":
            return self._object(_resource(resources, "/XObject", name), resources, spaces)
        if verb == b"cs":
            return _colour(space, _first_colour(space))
        if name:
            pattern = self._object(_resource(resources, "/Pattern", name), resources, spaces)
            is_stencil = values and isinstance(space, list) and len(space) > 1
            return _together([pattern, _colour(space[1], values)]) if is_stencil else pattern
        return _colour(space, values)

    def _object(self, drawn: Any, resources: Any, spaces: tuple[Any, Any]) -> Inking:
        if not drawn:
            return Inking()
        if id(drawn) not in self._known:
            self._known[id(drawn)] = Inking()  # in case it draws itself
            if "/Shading" in drawn:
                inking = _shading(drawn["/Shading"])
            elif entry(drawn, "/Subtype") == "/Image":
                inking = _picture(drawn)
            else:
                own = entry(drawn, "/Resources", resources)
                inking = self._content(drawn.get_data(), own, spaces)
            self._known[id(drawn)] = inking
        return self._known[id(drawn)]

    def _glyphs(self, font: Any, resources: Any) -> Inking:
        """A Type 3 font's are drawings, which may set colours of their own."""
        own, grey = entry(font, "/Resources", resources), ("/DeviceGray",) * 2
        return _together([self._object(glyph, own, grey) for glyph in _all(font, "/CharProcs")])


def _operators(content: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each with the bytes just before it."""
    for found in _OPERATOR.finditer(content):
        start = found.start()
        if not start or content[start - 1] in _BEFORE_AN_OPERATOR:
            yield found[1], content[max(0, start - _LONGEST_OPERANDS) : start]


def _operands(before: bytes) -> tuple[str, list[float]]:
    """A name, if that comes last, and the numbers ahead of it."""
    words = _OPERAND.findall(before)
    name = _name(words.pop()) if words and words[-1].startswith(b"/") else ""
    values: list[float] = []
    while words and re.fullmatch(rb"[-+]?(?:\d+\.?\d*|\.\d+)", words[-1]):
        values.insert(0, float(words.pop()))
    return name, values


def _name(typed: bytes) -> str:
    return _NAME_ESCAPE.sub(lambda code: bytes([int(code[1], 16)]), typed).decode(errors="replace")


def _with(spaces: tuple[Any, Any], strokes: bool, space: Any) -> tuple[Any, Any]:
    return (spaces[0], space) if strokes else (space, spaces[1])


def _all(dictionary: Any, key: str) -> list[Any]:
    return [one.get_object() for one in entry(dictionary, key, {}).values()]


def _resource(resources: Any, kind: str, name: str) -> Any:
    return entry(entry(resources, kind, {}), name, {})


def _space_named(name: str, resources: Any) -> Any:
    return _resource(resources, "/ColorSpace", name) or _ABBREVIATED.get(name, name)


def _family(space: Any) -> str:
    """A profile stands for the device's space with as many channels."""
    space = space.get_object() if hasattr(space, "get_object") else space
    if not isinstance(space, list):
        return str(space)
    if space[0] == "/ICCBased":
        return _BY_CHANNELS[space[1].get_object()["/N"]]
    return str(space[0])


def _colorants(space: Any) -> Sequence[str]:
    family = _family(space)
    if family in ("/Separation", "/DeviceN"):
        names = space.get_object()[1].get_object()
        return names if isinstance(names, list) else [names]
    return _PROCESS if family == "/DeviceCMYK" else ()


def _first_colour(space: Any) -> list[float]:
    """What a space paints with until a colour is chosen."""
    return [0, 0, 0, 1] if _family(space) == "/DeviceCMYK" else []


def _colour(space: Any, values: Sequence[float]) -> Inking:
    """With no `values`, it could be any colour of its space."""
    family = _family(space)
    if family == "/Indexed":
        return _colour(space.get_object()[1], ())
    if family in _NOT_INKS:
        return Inking(frozenset([_NOT_INKS[family]]))
    names = _colorants(space)
    tints = dict(zip(names, values or [1] * len(names), strict=False))
    used = {name for name, tint in tints.items() if tint > _TRACE} - {"/Black", "/None"}
    colours = frozenset(map(_ink_in_words, used))
    plates = {"/All": len(_PROCESS), "/None": 0}
    total = sum(tint * plates.get(name, 1) for name, tint in tints.items())
    return Inking(colours, total if values else 0)


def _ink_in_words(name: str) -> str:
    if name == "/All":
        return "registration black"
    return "CMYK" if name in _PROCESS else f"{SPOT} {name[1:]!r}"


def _shading(shading: Any) -> Inking:
    space = entry(shading, "/ColorSpace", "/DeviceGray")
    return _together([_colour(space, stop) for stop in _stops(entry(shading, "/Function"))])


def _stops(function: Any) -> Iterator[Sequence[float]]:
    """The colours that a blend runs between. An empty one is unknown."""
    if isinstance(function, dict) and "/Functions" in function:
        for part in function["/Functions"]:
            yield from _stops(part.get_object())
    elif isinstance(function, dict) and entry(function, "/FunctionType") == 2:
        yield from (entry(function, "/C0", [0]), entry(function, "/C1", [1]))
    else:
        yield ()


def _in_a_picture(space: Any) -> Inking:
    colours = _colour(space, ()).colours
    return Inking(frozenset(one if one.startswith(SPOT) else _PICTURES for one in colours))


def _picture(picture: Any) -> Inking:
    if getattr(entry(picture, "/ImageMask"), "value", False):
        return Inking()  # a stencil, in the colour that was set before it
    space = entry(picture, "/ColorSpace", "/DeviceRGB")
    if _family(space) != "/DeviceCMYK":
        return _in_a_picture(space)
    import numpy

    image = picture.decode_as_image()
    if image is None or image.mode != "CMYK":
        return _in_a_picture(space)
    pixels = numpy.asarray(image)
    coloured = numpy.percentile(pixels[..., :3].max(axis=2), _ALL_BUT_NOISE) / _FULL > _TRACE
    most = numpy.percentile(pixels.sum(axis=2, dtype="uint16"), _ALL_BUT_NOISE) / _FULL
    return Inking(frozenset(["CMYK pictures"] if coloured else []), float(most))
