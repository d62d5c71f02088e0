"""Saving the file, its copies and its drafts."""

import json
import os
import shlex
import uuid
from concurrent.futures import ThreadPoolExecutor

import pytest

from printkit.studio.keeping.restarting import restart_command

TAB = str(uuid.UUID(int=1))


def post(served, route, **body):
    return served.ask(f"/api/{route}", json.dumps(body))


def version(served):
    return served.ask("/api/file")[1]["file"]["version"]


def draft_of(served):
    base = {"text": served.path.read_text(), "version": version(served)}
    return {"base": base, "text": "title: Mine", "waiting": [], "refused": [], "time": 1}


@pytest.fixture
def data(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("PRINTKIT_DATA", str(folder))
    return folder


def test_saving_never_overwrites_another_editors_change(served, write):
    write("title: One\r\n")
    saved = post(served, "save", text="title: Two\n", version=version(served))[1]["version"]
    assert served.path.read_bytes() == b"title: Two\r\n"
    write("title: Theirs")
    assert post(served, "save", text="title: Mine", version=saved)[0] == 409
    assert post(served, "save", text="title: Mine", version="")[0] == 409
    assert [path.read_text() for path in served.path.parent.iterdir()] == ["title: Theirs"]


def test_of_saves_made_at_once_only_one_succeeds(served, write):
    write("title: One")
    first, texts = version(served), [f"title: Tab {number}" for number in range(8)]
    with ThreadPoolExecutor(len(texts)) as tabs:
        answers = [*tabs.map(lambda one: post(served, "save", text=one, version=first)[0], texts)]
    assert sorted(answers) == [200] + [409] * 7
    assert served.path.read_text() == texts[answers.index(200)]


def test_a_copy_replaces_no_earlier_copy(served):
    names = [post(served, "save-copy", text=text, mine=True)[1]["name"] for text in "AB"]
    assert names == ["dungeon (my version).yaml", "dungeon (my version 2).yaml"]
    assert [served.path.with_name(name).read_text() for name in names] == ["A", "B"]


def test_drafts_are_private_and_stay_in_their_folder(served, write, data):
    write("title: One")
    assert post(served, "keep-draft", tab="/../../x", draft=draft_of(served))[0] == 400
    assert post(served, "keep-draft", tab=TAB, draft={"text": "no base"})[0] == 400
    post(served, "keep-draft", tab=TAB, draft=draft_of(served))
    (kept,) = data.rglob("*.json")
    assert os.name == "nt" or kept.parent.stat().st_mode & 0o077 == 0
    assert list(served.path.parent.iterdir()) == [served.path]
    post(served, "keep-draft", tab=TAB, draft=None)
    assert not kept.exists()


def test_a_draft_follows_a_moved_file_but_not_a_copy(served, write, data):
    write("title: One")
    write("title: One", "copy.yaml")
    write("title: Two", "other.yaml")
    post(served, "keep-draft", tab=TAB, draft=draft_of(served))
    assert post(served, "find-drafts?file=copy.yaml")[1] == {}
    served.path.unlink()
    assert post(served, "find-drafts?file=other.yaml")[1] == {}
    assert post(served, "find-drafts?file=copy.yaml")[1][TAB]["text"] == "title: Mine"


def test_a_damaged_draft_hides_no_other_and_is_not_offered(served, write, data):
    write("title: One")
    post(served, "keep-draft", tab=TAB, draft=draft_of(served))
    (kept,) = data.rglob("*.json")
    for number, damaged in enumerate(["{", '{"text": 1}', "[1]"], 2):
        kept.with_name(kept.name.replace(TAB, str(uuid.UUID(int=number)))).write_text(damaged)
    assert list(post(served, "find-drafts")[1]) == [TAB]
    assert served.ask("/api/watch")[1]["drafts"] == [TAB]


def test_a_data_folder_that_cannot_be_used_is_reported_and_stops_no_save(served, write, data):
    write("title: One")
    (data / "drafts").write_text("in the way")
    refusal = post(served, "keep-draft", tab=TAB, draft=draft_of(served))[1]
    assert "drafts cannot be kept" in refusal["error"]
    assert post(served, "find-drafts") == (200, {})
    assert post(served, "save", text="title: Two", version=version(served))[0] == 200


def test_half_of_a_character_is_kept_in_a_draft(served, write, data):
    write("title: One")
    post(served, "keep-draft", tab=TAB, draft=draft_of(served) | {"text": "title: \ud83d"})
    assert post(served, "find-drafts")[1][TAB]["text"].startswith("title: ")


@pytest.mark.skipif(os.name == "nt", reason="Windows quotes in its own way")
def test_the_command_to_restart_survives_a_shell(tmp_path):
    file = tmp_path / "Ann's $dungeon; 2.yaml"
    words = shlex.split(restart_command(file, tmp_path))
    assert words == ["printkit", "preview", str(file), "--root", str(tmp_path)]
