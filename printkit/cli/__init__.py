"""The command line: the only code that prints or exits."""

import io
import sys


def main() -> None:
    from printkit.cli.commands import app

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A Windows console may lack a dungeon's letters; that must not stop the work.
            stream.reconfigure(errors="backslashreplace")
    app(prog_name="printkit")
