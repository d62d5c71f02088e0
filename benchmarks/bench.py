"""Whole processes measured side by side: `make bench`. Linux and macOS."""

import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import pikepdf
import yaml

import printkit
from printkit.bundle import DEMO
from printkit.kit.publishing import Job, written
from printkit.press.zine import weasy
from printkit.press.zine.pages import manuscript_data
from printkit.problems import Problems

HERE = Path(__file__).resolve().parent
RUNS = 5
ZINE_ROOMS = 69


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def once(words: list[str], folder: Path) -> Cost:
    """`words` are printkit's, unless they start with a script."""
    command = [sys.executable, *([] if words[0].endswith(".py") else ["-m", "printkit"]), *words]
    start = time.perf_counter()
    with subprocess.Popen(
        command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    ) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: printkit {' '.join(words)}")
    unit = 1 if sys.platform == "darwin" else 1024
    return Cost(time.perf_counter() - start, usage.ru_maxrss * unit / 1e6)


def side_by_side(folder: Path, *commands: list[str], runs: int = RUNS) -> list[Cost]:
    """Runs alternate, so that a busy moment falls on both sides alike."""
    rounds = [[once(words, folder) for words in commands] for _ in range(runs)]
    return [
        Cost(statistics.median(c.seconds for c in costs), max(c.megabytes for c in costs))
        for costs in zip(*rounds, strict=True)
    ]


def odds(folder: Path) -> None:
    commands = []
    for switch in ("yes", "no"):
        text = f"title: Long\nodds: {switch}\nunderclock: {{length: 120}}\n"
        (folder / f"{switch}.yaml").write_text(text)
        commands.append(["build", f"{switch}.yaml"])
    on, off = side_by_side(folder, *commands)
    print(
        f"A 120-square clock: {on.seconds:.2f} s with odds, {off.seconds:.2f} s without; "
        f"{on.seconds / off.seconds:.2f} times, or {on.seconds - off.seconds:.2f} s more"
    )


def variants(folder: Path) -> None:
    command = ["scatter", str(DEMO), "--room", "Counting Hall", "--variants"]
    few, many = side_by_side(folder, [*command, "100"], [*command, "1000"], runs=3)
    print(
        f"1,000 variants: {many.seconds:.1f} s in {many.megabytes:.0f} MB; "
        f"{many.seconds / few.seconds:.1f} times as long as 100"
    )


def zine(folder: Path) -> None:
    """A zine of prose alone, so that none of the time goes to drawing our own blocks."""
    dungeon = yaml.safe_load(DEMO.read_text("utf-8"))
    text = "\n\n".join([" ".join([dungeon["intro"], dungeon["rooms"][1]["text"]] * 2)] * 2)
    rooms = [
        {"name": f"Vault {number}", "text": text.replace("\n ", " ")}
        for number in range(ZINE_ROOMS)
    ]
    file = folder / "prose.yaml"
    file.write_text(yaml.safe_dump({"title": "Prose", "intro": text, "rooms": rooms}), "utf-8")
    script, frame = written(printkit.load(file), Job(), Problems())
    html = weasy.html(manuscript_data(script, frame), None)
    for number, face in enumerate(script.fonts.faces):
        (folder / f"{number}.ttf").write_bytes(face.data)
        html = html.replace(f"file:///fonts/{number})", f"{number}.ttf)")
    (folder / "prose.html").write_text(html, "utf-8")
    ours, alone = side_by_side(folder, ["zine", "prose.yaml"], [str(HERE / "weasy_alone.py")])
    with pikepdf.open(folder / "output" / "prose" / "zine.pdf") as pdf:
        pages = len(pdf.pages)
    print(
        f"A {pages}-page zine: {ours.seconds:.2f} s, WeasyPrint alone {alone.seconds:.2f} s; "
        f"{ours.seconds / alone.seconds:.2f} times"
    )


BENCHMARKS = {"zine": zine, "odds": odds, "variants": variants}


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or BENCHMARKS:
            BENCHMARKS[name](Path(scratch))


if __name__ == "__main__":
    main()
