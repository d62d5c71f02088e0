"""Every kind of file that claims to meet PDF/UA-1, checked by veraPDF."""

import os
import shutil
import subprocess

import pypdf

from printkit.bundle import BELFRY, DEMO, EXAMPLES

NOTES = """\
# The Mill

The wheel 🎡 still turns.[^1] See [the rules](https://example.com/rules) and room 2.

![Three bells in a row](bells.png)

##### A heading that skips

1. One
   - Within ~~it~~
2. [ ] Two

| d4 | Sound |
|---|---|
| 1-2 | Dripping |
| 3-4 | |

## 1. Race

> Water roars here.

![](eel.svg)

## 2. Loft

Sacks, and a way down to [[Race]].[^2]

[^1]: Nobody knows why.
[^2]: By the hoist.
"""
USUAL = {"kit", "players", "level-map-players", "zine"}
ZINES = (
    ["--spreads", "--cover", "stapled"],
    ["--fold", "mini"],
    ["--fold", "trifold", "--theme", "parchment"],
)


def claims_ua(path):
    metadata = pypdf.PdfReader(path).root_object.get("/Metadata")
    return bool(metadata) and b"pdfuaid:part" in metadata.get_object().get_data()


def make(run, dungeon, out, zines=([],)):
    assert run("build", dungeon, "--format", "pdf", "--out", out / "kit").exit_code == 0
    for number, options in enumerate(zines):
        assert run("zine", dungeon, *options, "--out", out / f"zine{number}").exit_code == 0


def assert_all_pass(verapdf, folder, expected):
    """In one call, as veraPDF is slow to start."""
    files = [path for path in sorted(folder.rglob("*.pdf")) if claims_ua(path)]
    assert {path.stem for path in files} == expected
    assert {*folder.rglob("kit.pdf"), *folder.rglob("zine.pdf")} <= {*files}
    command = [verapdf, "--flavour", "ua1", "--format", "text", "--verbose", *files]
    # Java's optimiser would double the time of so short a run.
    quick = os.environ | {"JAVA_OPTS": "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC"}
    report = subprocess.run(command, capture_output=True, text=True, check=False, env=quick).stdout
    assert [line.split()[0] for line in report.splitlines()] == ["PASS"] * len(files), report


def test_the_examples_and_markdown_notes_pass(verapdf, run, write, tmp_path):
    out = tmp_path / "out"
    for picture in ("bells.png", "eel.svg"):
        shutil.copy(BELFRY.parent / picture, tmp_path)
    make(run, BELFRY, out / "belfry", ZINES)
    for dungeon in (DEMO, EXAMPLES / "house-rules.yaml", write(NOTES, "mill.md")):
        make(run, dungeon, out / dungeon.stem)
    assert_all_pass(verapdf, out, USUAL | {"zine-spreads", "zine-interior", "zine-cover"})


def test_imported_dungeons_pass(verapdf, samples, run, tmp_path):
    for name in ("watabou/v124a-dreadsun-abbey.json", "donjon/5e-cave.json"):
        make(run, samples / name, tmp_path / name)
    assert_all_pass(verapdf, tmp_path, USUAL)
