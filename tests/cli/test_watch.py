import subprocess
import sys


def test_build_watch_rebuilds_when_a_file_that_it_refers_to_changes(write, tmp_path):
    write({"tables": [{"from": "loot.txt"}]})
    write("Rope\nGem", "loot.txt")
    command = [
        sys.executable,
        "-u",
        "-m",
        "printkit",
        "build",
        "dungeon.yaml",
        "--watch",
        "--out",
        "o",
    ]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            pages = []
            for line in process.stdout:
                if line.startswith("Watching"):
                    pages.append((tmp_path / "o/svg/tables-1.svg").read_text("utf-8"))
                    if len(pages) == 2:
                        break
                    write("Rope\nCrown", "loot.txt")
        finally:
            process.kill()
    assert ["Crown" in page for page in pages] == [False, True]
