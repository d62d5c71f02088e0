import chardet
import pytest

import printkit
from printkit.bundle import DEMO
from printkit.problems import Mistake, Problems
from printkit.source.encodings import decoded

DUNGEON = """\
title: {}
intro: {}
rooms:
  - name: Hall
    size: 6x4
"""
FRENCH = (
    "Le Café noyé",
    "Derrière la façade, un escalier mène à la cave où l’aubergiste a caché son trésor.",
)
POLISH = (
    "Zatopiona mennica króla",
    "Za żelaznymi drzwiami śpią szczury, a w głębi słychać kapiącą wodę i zgrzyt łańcuchów.",
)
RUSSIAN = ("Затопленный монетный двор", "За железной дверью спят крысы, и капает вода.")
JAPANESE = ("沈んだ造幣局", "鉄の扉の向こうでネズミが眠っている。水の滴る音が聞こえる。")


@pytest.mark.parametrize(
    ("words", "encoding", "sample"),
    [
        (FRENCH, "cp1252", "Café"),
        (FRENCH, "mac-roman", "Café"),
        (POLISH, "cp1250", "króla"),
        (RUSSIAN, "cp1251", "Затопленный"),
        (JAPANESE, "cp932", "沈んだ造幣局"),
    ],
)
def test_code_pages(write, words, encoding, sample):
    report = printkit.check(write(("# Level 1\r" + DUNGEON.format(*words)).encode(encoding)))
    (warning,) = (one for one in report["problems"] if "UTF-8" in one["message"])
    assert (warning["severity"], warning["line"]) == ("warning", 2)
    assert f"read as {encoding}, which gives '{sample}'" in warning["message"]


def test_a_macs_cafe_keeps_its_accent(load):
    assert load(DUNGEON.format(*FRENCH).encode("mac-roman")).title == "Le Café noyé"


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_unicode_is_read_without_a_warning(load, encoding):
    kit = load(DUNGEON.format(*POLISH).encode(encoding))
    assert (kit.title, kit.warnings) == (POLISH[0], ())


def test_an_accent_at_the_end_of_a_long_file_is_seen(load):
    kit = load("# Nothing but plain letters here.\n" * 10_000 + "title: Café")
    assert (kit.title, kit.warnings) == ("Café", ())


@pytest.mark.parametrize("text", ["é", "🐀", "title: é", "a\x0cb", "é\x1a", "# coding: cp1251\né"])
def test_short_and_odd_utf8_is_utf8(text):
    problems = Problems()
    assert (decoded(text.encode(), "a.txt", problems), problems.in_order()) == (text, ())


@pytest.mark.parametrize("title", ["Cafe", "Café"])
@pytest.mark.parametrize("control", ["\x1a", "\x0c", "\0", "\x7f"])
def test_a_control_character_is_refused_at_its_place(write, title, control):
    (problem,) = printkit.check(write(f"title: {title}\nseed: 1{control}"))["problems"]
    assert (problem["line"], problem["column"]) == (2, 8)
    assert f"U+{ord(control):04X}" in problem["message"]


def test_text_that_starts_like_a_picture_file_gets_a_mend_that_works():
    with pytest.raises(Mistake, match="put an empty line above"):
        decoded(b"GIF89a loot", "a.txt", Problems())
    assert decoded(b"\nGIF89a loot", "a.txt", Problems()) == "\nGIF89a loot"


def test_binary_data_is_refused(write):
    (problem,) = printkit.check(write(bytes(range(256))))["problems"]
    assert "not a text file" in problem["message"]


def test_our_own_files_need_no_guessing(monkeypatch):
    monkeypatch.delattr(chardet, "detect")
    assert printkit.load(DEMO, theme="clear").title == "The Drowned Mint"
