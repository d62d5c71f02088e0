"""Coming back at the same address, where the tabs of an earlier run can find printkit again."""

import contextlib
import os
import shlex
import subprocess
from pathlib import Path

from printkit.delivery.saving import save_privately
from printkit.studio.keeping.data_folder import data_folder, key_of


def last_port(folder: Path) -> int:
    """0 if the studio has not yet run there."""
    try:
        return int((data_folder("ports") / key_of(folder)).read_bytes())
    except (OSError, ValueError):
        return 0


def remember_port(folder: Path, port: int) -> None:
    # Without it, a tab still shows a command that names its port.
    with contextlib.suppress(OSError):
        save_privately(data_folder("ports") / key_of(folder), str(port).encode())


def restart_command(target: Path, root: Path | None) -> str:
    """To be typed in any folder. The page adds its own port."""
    words = ["printkit", "preview", str(target.absolute())]
    if root:
        words += ["--root", str(root.absolute())]
    return subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words)
