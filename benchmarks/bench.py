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

from printkit.bundle import DEMO

RUNS = 5


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def once(words: list[str], folder: Path) -> Cost:
    command = [sys.executable, "-m", "printkit", *words]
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


BENCHMARKS = {"odds": odds, "variants": variants}


def main() -> None:
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or BENCHMARKS:
            BENCHMARKS[name](Path(scratch))


if __name__ == "__main__":
    main()
