"""The released commands take the same flags and arguments, and write files of the same names."""

import json
import shlex

import pytest

from tests.pages import pdf_text, squeezed
from tests.released.record import V1, losses, recorded

COMMANDS = recorded("commands")
RUNS = recorded("runs")


@pytest.mark.parametrize("command", COMMANDS)
def test_flags(run, command):
    # With --help the flags are parsed and nothing is done. One that help no longer lists passes.
    then = COMMANDS[command]
    with_values = [f"{flag}=1" if flag[1] == "-" else f"{flag}1" for flag in then["with values"]]
    # Each switch comes last, where it would be refused if it had begun to want a value.
    for flags in (with_values, *([switch] for switch in then["switches"])):
        result = run(command, "--help", *flags)
        assert (flags, result.exit_code, result.stderr) == (flags, 0, "")


@pytest.mark.parametrize("command", COMMANDS)
def test_arguments(run, command):
    usage = run(command, "--help").stdout.partition("\n\n")[0]
    now = usage.partition("[OPTIONS]")[2].split()
    then = COMMANDS[command]["arguments"]
    assert len(now) >= len(then)
    for old, new in zip(then, now, strict=False):
        assert "[" in new or "[" not in old, f"{old} is now needed"
        assert "..." in new or "..." not in old, f"{old} now takes only one"
    assert [new for new in now[len(then) :] if "[" not in new] == []


@pytest.mark.parametrize("line", RUNS)
def test_a_command_writes_the_same_files(run_in_copy, tmp_path, line):
    result = run_in_copy(*shlex.split(line))
    assert (result.exit_code, result.stderr) == (0, "")
    assert [name for name in RUNS[line] if not (tmp_path / name).is_file()] == []


@pytest.mark.parametrize(("line", "words"), recorded("answers").items(), ids=recorded("answers"))
def test_a_command_lists_the_same_names(run_in_copy, line, words):
    listed = run_in_copy(*shlex.split(line)).stdout.replace(",", " ").split()
    assert [word for word in words if word not in listed] == []


def test_a_field_with_no_file_is_rolled_the_same(run, tmp_path):
    piece = "2 ruins 3x2 DD D8"
    run(
        "scatter",
        "--size",
        "12x12",
        "--piece",
        piece,
        "--seed",
        5,
        "--format",
        "json",
        "--out",
        ".",
    )
    written = json.loads((tmp_path / "scatter.json").read_text("utf-8"))
    assert list(losses(recorded("field"), written)) == []


def test_a_fault_is_reported_in_the_same_shape(run, write):
    write("title: T\nomne: yes\n")
    result = run("check", "dungeon.yaml", "--json")
    (problem,) = json.loads(result.stdout)["problems"]
    place = {"severity": "error", "file": "dungeon.yaml", "line": 2, "column": 1}
    assert list(losses(place, problem)) == []
    assert f"dungeon.yaml:2:1: error: {problem['message']}" in result.stderr
    assert (result.exit_code, run("check").exit_code) == (1, 2)


def test_the_zine_holds_what_its_keys_name(run, tmp_path):
    assert run("zine", V1 / "every-key.yaml", "--out", ".").exit_code == 0
    text = squeezed(pdf_text(tmp_path / "zine.pdf"))
    phrases = ["Mind the weed", "Slime trail", "Lamps hiss", "The ferry leaves at dusk"]
    phrases += ["evening", "Thanks to the ferryman"]
    assert [phrase for phrase in phrases if squeezed(phrase) not in text] == []
