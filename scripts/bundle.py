"""Rebuild the bundled fonts and icons from their npm packages: `make bundle`. Needs npm."""

import csv
import json
import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import Any

from fontTools import subset
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from fontTools.ttLib import TTFont

ROOT = Path(__file__).resolve().parent.parent
ICONS = "@iconify-json/game-icons@1.2.4"
CUTS = {
    "400Regular": "Regular",
    "400Regular_Italic": "Italic",
    "700Bold": "Bold",
    "700Bold_Italic": "BoldItalic",
}
FAMILIES = {
    "AlegreyaSans": (
        "@expo-google-fonts/alegreya-sans@0.4.2",
        CUTS,
    ),
    "Alegreya": (
        "@expo-google-fonts/alegreya@0.4.2",
        CUTS,
    ),
    "AtkinsonHyperlegibleNext": ("@expo-google-fonts/atkinson-hyperlegible-next@0.4.1", CUTS),
    "Oswald": ("@expo-google-fonts/oswald@0.4.2", {"500Medium": "Medium"}),
    "GrenzeGotisch": ("@expo-google-fonts/grenze-gotisch@0.4.2", {"600SemiBold": "SemiBold"}),
}


def unpack(package: str, scratch: Path) -> Path:
    npm = shutil.which("npm") or "npm"
    packed = subprocess.run(
        [npm, "pack", "--silent", package], cwd=scratch, check=True, capture_output=True, text=True
    ).stdout.strip()
    folder = scratch / packed.removesuffix(".tgz")
    with tarfile.open(scratch / packed) as archive:
        archive.extractall(folder, filter="data")
    return folder / "package"


def freeze_lining_figures(font: Any) -> None:
    """Old-style figures make "d10" read as "dio", and a PDF font has no feature switches."""
    table = font["GSUB"].table
    lining: dict[str, str] = {}
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag == "lnum":
            for index in record.Feature.LookupListIndex:
                for part in table.LookupList.Lookup[index].SubTable:
                    lining.update(getattr(part, "ExtSubTable", part).mapping)
    for cmap in font["cmap"].tables:
        cmap.cmap = {code: lining.get(glyph, glyph) for code, glyph in cmap.cmap.items()}


def bundle_font(source: Path, target: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    freeze_lining_figures(font)
    # Every character stays. Alternate glyphs and hints go: they are never used and slow each start.
    options = subset.Options(
        layout_features=["kern", "mark", "mkmk"],
        hinting=False,
        name_IDs=["*"],
        notdef_outline=True,
    )
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=font.getBestCmap())
    subsetter.subset(font)
    font.save(target)


def plain_outline(body: str) -> str:
    """An icon's path as absolute moves, lines and cubic curves, so that loading needs no parser."""
    pen = RecordingPen()
    for path in re.findall(r' d="([^"]+)"', body):
        parse_path(path, pen)
    steps = []
    here = (0.0, 0.0)
    for verb, points in pen.value:
        if verb == "qCurveTo":
            pull, end = points
            thirds = [
                tuple(a + 2 / 3 * (b - a) for a, b in zip(p, pull, strict=True))
                for p in (here, end)
            ]
            points = (*thirds, end)
        letter = {"moveTo": "M", "lineTo": "L", "curveTo": "C", "qCurveTo": "C"}.get(verb, "Z")
        steps.append(" ".join([letter, *(f"{round(n, 1):g}" for point in points for n in point)]))
        here = points[-1] if points else here
    return ",".join(steps)


def bundle_icons(package: Path) -> None:
    drawn = json.loads((package / "icons.json").read_text("utf-8"))["icons"]
    folder = ROOT / "layouts" / "icons"
    with (folder / "catalogue.tsv").open(encoding="utf-8") as catalogue:
        names = sorted(row["icon"] for row in csv.DictReader(catalogue, delimiter="\t"))
    outlines = {name: plain_outline(drawn[name]["body"]) for name in names}
    (folder / "outlines.json").write_text(json.dumps(outlines, indent=0) + "\n", "utf-8")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for family, (package, cuts) in FAMILIES.items():
            folder = unpack(package, Path(scratch))
            shutil.copyfile(folder / "LICENSE_FONT", ROOT / "fonts" / f"{family}-OFL.txt")
            for cut, name in cuts.items():
                source = folder / cut / f"{family}_{cut}.ttf"
                bundle_font(source, ROOT / "fonts" / f"{family}-{name}.ttf")
        bundle_icons(unpack(ICONS, Path(scratch)))


if __name__ == "__main__":
    main()
