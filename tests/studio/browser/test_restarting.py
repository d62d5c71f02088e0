"""A real printkit, killed and started again."""

import os
import re
import shlex
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from printkit.studio.server import listen
from tests.studio.accessibility import assert_accessible
from tests.studio.typist import SMALL, add, alert, drawn, editor, save, wait_until


class Terminal:
    def __init__(self, folder):
        self.folder, self.process = folder, None

    def start(self, *words):
        command = [sys.executable, "-u", "-m", "printkit", *words, "--no-browser"]
        self.process = subprocess.Popen(
            command,
            cwd=self.folder,
            env=os.environ | {"COLUMNS": "500"},
            stdout=subprocess.PIPE,
            text=True,
        )
        return next(
            found[0] for line in self.process.stdout if (found := re.search(r"http://\S+", line))
        )

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
        self.process = None


@pytest.fixture
def terminal(tmp_path, write, monkeypatch):
    monkeypatch.setenv("PRINTKIT_DATA", str(tmp_path / "data"))
    write(SMALL)
    terminal = Terminal(tmp_path)
    yield terminal
    terminal.kill()


def port_of(address):
    return int(re.search(r":(\d+)/", address)[1])


def test_an_old_tab_carries_on_once_the_command_that_it_shows_is_run(page, terminal, tmp_path):
    first = terminal.start("preview", "dungeon.yaml")
    page.goto(first)
    add(page, "# before\n")
    terminal.kill()
    add(page, "  - name: Dug while down")
    expect(alert(page)).to_contain_text("printkit has stopped")
    assert_accessible(page)
    second = terminal.start(*shlex.split(alert(page).locator("code").inner_text())[1:])
    assert second != first
    expect(alert(page)).to_contain_text("Open the whole address")
    page.context.new_page().goto(second)
    expect(page).to_have_url(second)
    expect(alert(page)).to_be_empty()
    wait_until(page, lambda: "Dug while down" in drawn(page))
    save(page)
    assert (tmp_path / "dungeon.yaml").read_text() == SMALL + "# before\n  - name: Dug while down"


def test_typing_in_a_field_outlives_both_printkit_and_its_tab(page, terminal, tmp_path):
    tab = page.context.new_page()
    tab.goto(terminal.start("preview", "dungeon.yaml"))
    title = tab.get_by_role("textbox", name="Title", exact=True)
    expect(title).to_have_value("Barrow")
    terminal.kill()
    title.fill("Barrow of Kings")
    expect(alert(tab)).to_contain_text("What you type is kept in this browser")
    tab.close()
    page.goto(terminal.start("preview", "dungeon.yaml"))
    title = page.get_by_role("textbox", name="Title", exact=True)
    expect(title).to_have_value("Barrow of Kings")
    title.fill("Barrow of Queens")
    save(page)
    assert (tmp_path / "dungeon.yaml").read_text() == SMALL.replace("Barrow", "Barrow of Queens")


def test_a_field_keeps_its_room_though_the_text_moved_it_while_printkit_was_stopped(
    page, terminal, tmp_path
):
    tab = page.context.new_page()
    tab.goto(terminal.start("preview", "dungeon.yaml"))
    tab.get_by_role("treeitem", name="1 Gate").click()
    name = tab.locator("""[data-path='["rooms",0,"name"]']""")
    expect(name).to_have_value("Gate")
    terminal.kill()
    moved = SMALL.replace("rooms:\n", "rooms:\n  - name: Moat\n")
    editor(tab).press("Control+a")
    tab.keyboard.insert_text(moved)
    tab.get_by_role("radio", name="Forms", exact=True).check()
    tab.get_by_role("treeitem", name="1 Gate").click()
    name.fill("Gatehouse")
    tab.close()
    page.goto(terminal.start("preview", "dungeon.yaml"))
    expect(alert(page)).to_contain_text("Your unsaved changes are back")
    save(page)
    assert (tmp_path / "dungeon.yaml").read_text() == moved.replace("Gate", "Gatehouse")


def test_a_draft_comes_back_at_another_port_into_a_changed_file(page, terminal, tmp_path, write):
    first = terminal.start("preview", "dungeon.yaml")
    page.goto(first)
    add(page, "# mine")
    wait_until(page, lambda: any(tmp_path.glob("data/drafts/*.json")))
    terminal.kill()
    write(SMALL.replace("Barrow", "Crypt"))
    with listen(port_of(first)):
        second = terminal.start("preview", "dungeon.yaml")
    assert port_of(second) != port_of(first)
    page.goto(second)
    expect(alert(page)).to_contain_text("Your unsaved changes are back")
    save(page)
    assert (tmp_path / "dungeon.yaml").read_text() == SMALL.replace("Barrow", "Crypt") + "# mine"


def test_an_old_tab_does_not_take_another_dungeon_for_its_own(page, terminal, write):
    page.goto(terminal.start("preview", "dungeon.yaml"))
    add(page, "# mine")
    terminal.kill()
    other = write(SMALL, "other.yaml")
    address = terminal.start("preview", "other.yaml")
    with page.expect_response(lambda one: "/api/file?" in one.url and one.ok):
        page.context.new_page().goto(address)
    page.keyboard.press("Control+s")
    expect(alert(page)).to_contain_text("If that is for another dungeon")
    assert other.read_text() == SMALL
    terminal.kill()
    page.on("dialog", lambda leaving: leaving.accept())
    page.goto(terminal.start("preview", "dungeon.yaml"))
    expect(alert(page)).to_contain_text("Your unsaved changes are back")
    expect(editor(page)).to_contain_text("# mine")
