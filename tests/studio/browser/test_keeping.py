"""Each way of losing work, but for a printkit that stops."""

import json

import pytest
from PIL import Image
from playwright.sync_api import Error, expect

from tests.studio.accessibility import assert_accessible
from tests.studio.typist import SMALL, add, alert, click, drawn, editor, save, saved, wait_until


def drafts(served):
    return served.ask("/api/find-drafts", "{}")[1].values()


def test_a_reload_brings_changes_back_to_be_discarded_or_saved(studio, served):
    page = studio(SMALL)
    expect(page.get_by_role("heading", name="Barrow", level=1)).to_be_visible()
    expect(saved(page)).to_be_visible()
    add(page, "# mine")
    page.reload()
    expect(alert(page)).to_contain_text("Your unsaved changes are back")
    expect(editor(page)).to_contain_text("# mine")
    assert_accessible(page)
    click(page, "Discard them")
    expect(saved(page)).to_be_visible()
    click(page, "Undo")
    expect(editor(page)).to_contain_text("# mine")
    save(page)
    assert served.path.read_text() == SMALL + "# mine"
    wait_until(page, lambda: not drafts(served))


def test_another_browser_gets_what_a_crashed_one_held(studio, served, browser):
    page = studio(SMALL)
    add(page, "# mine")
    wait_until(page, lambda: "# mine" in json.dumps([*drafts(served)]))
    with page.expect_event("crash"), pytest.raises(Error):
        page.goto("chrome://crash")
    with browser.new_context() as context:
        other = context.new_page()
        other.goto(served.address)
        expect(editor(other)).to_contain_text("# mine")


def test_a_double_click_on_save_saves_once_with_the_files_line_ends(studio, served):
    page = studio(SMALL.replace("\n", "\r\n"))
    add(page, "# mine\n")
    page.get_by_role("button", name="Save", exact=True).dblclick()
    page.keyboard.press("Control+s")
    expect(saved(page)).to_be_visible()
    assert served.path.read_bytes() == f"{SMALL}# mine\n".replace("\n", "\r\n").encode()
    assert sum("/api/save?" in url for url in page.asked) == 1
    expect(alert(page)).to_be_empty()


def test_two_tabs_lose_nothing_to_each_other(studio, served):
    first = studio(SMALL)
    add(first, "# first")
    second = first.context.new_page()
    second.goto(served.address)
    expect(alert(second)).to_contain_text("Another tab has unsaved changes")
    add(second, "# second\n", at="Home")
    first.close()
    expect(alert(second)).to_contain_text("Save here first")
    save(second)
    click(second, "Bring them back")
    expect(editor(second)).to_contain_text("# first")
    save(second)
    assert served.path.read_text() == f"# second\n{SMALL}# first"


def test_changes_on_disk_show_and_merge_with_ones_that_they_do_not_touch(studio, served, write):
    page = studio(SMALL)
    theirs = SMALL.replace("Barrow", "Crypt")
    write(theirs)
    expect(page.get_by_role("heading", name="Crypt", level=1)).to_be_visible()
    expect(saved(page)).to_be_visible()
    add(page, "# mine")
    write(theirs.replace("Crypt", "Tomb"))
    save(page)
    assert served.path.read_text() == theirs.replace("Crypt", "Tomb") + "# mine"


@pytest.mark.parametrize(
    ("choice", "kept", "copy", "copied"),
    [
        ("Keep mine", "# mine", "dungeon (other version).yaml", "# theirs"),
        ("Use the other", "# theirs", "dungeon (my version).yaml", "# mine"),
    ],
)
def test_a_clash_loses_neither_version(studio, served, write, choice, kept, copy, copied):
    page = studio(SMALL)
    add(page, "# mine")
    write(SMALL + "# theirs")
    page.keyboard.press("Control+s")
    expect(alert(page)).to_contain_text("in a place that you changed too")
    page.reload()
    page.get_by_text("Compare them").click()
    expect(alert(page).get_by_role("cell")).to_have_text(["6", "# mine", "# theirs"])
    assert_accessible(page)
    click(page, choice)
    expect(saved(page)).to_be_visible()
    assert served.path.read_text() == SMALL + kept
    assert served.path.with_name(copy).read_text() == SMALL + copied


def test_a_deleted_file_can_be_put_back_even_after_a_reload(studio, served):
    page = studio(SMALL)
    add(page, "# mine")
    served.path.unlink()
    expect(alert(page)).to_contain_text("dungeon.yaml has been moved or deleted")
    page.reload()
    click(page, "Save it again")
    expect(saved(page)).to_be_visible()
    assert served.path.read_text() == SMALL + "# mine"


def test_a_draft_follows_its_file_to_a_new_name(studio, served):
    page = studio(SMALL)
    add(page, "# mine")
    wait_until(page, lambda: "# mine" in json.dumps([*drafts(served)]))
    moved = served.path.rename(served.path.with_name("moved.yaml"))
    page.goto(served.address.replace("#", "?file=moved.yaml#"))
    expect(editor(page)).to_contain_text("# mine")
    save(page)
    assert moved.read_text() == SMALL + "# mine"


def test_a_read_only_file_is_left_alone_and_a_copy_offered(studio, served):
    page = studio(SMALL)
    served.path.chmod(0o444)
    add(page, "# mine")
    page.keyboard.press("Control+s")
    expect(alert(page)).to_contain_text("dungeon.yaml is read-only")
    with page.expect_download() as download:
        click(page, "Download a copy")
    assert download.value.path().read_text() == SMALL + "# mine"
    assert served.path.read_text() == SMALL
    served.path.chmod(0o644)
    save(page)
    expect(alert(page)).to_be_empty()


def test_typing_that_cannot_be_spliced_is_held_until_it_is_let_go(studio):
    page = studio(SMALL)
    refusal = {"error": "this part is used twice"}
    page.route("**/api/edit?*", lambda route: route.fulfill(status=422, json=refusal))
    page.get_by_role("textbox", name="Author", exact=True).fill("Ann Other")
    expect(alert(page)).to_contain_text("This part is used twice. Ann Other")
    page.reload()
    expect(alert(page)).to_contain_text("Ann Other")
    click(page, "Let it go")
    expect(alert(page)).to_be_empty()


def test_undo_and_save_meet_typing_that_is_still_on_its_way(studio, served):
    page = studio(SMALL)
    title = page.get_by_role("textbox", name="Title", exact=True)
    title.fill("Crypt")
    save(page)
    assert served.path.read_text() == SMALL.replace("Barrow", "Crypt")
    title.fill("Tomb")
    click(page, "Undo")
    expect(title).to_have_value("Crypt")
    click(page, "Redo")
    expect(title).to_have_value("Tomb")


def test_typing_stays_with_its_room_though_the_form_has_yet_to_learn_of_an_undo(studio, served):
    page, held = studio(SMALL + "  - name: Hall\n"), []
    hall = page.get_by_role("treeitem", name="2 Hall")
    hall.click()
    with page.expect_response("**/api/read?*"):
        hall.press("Alt+ArrowUp")
    page.route("**/api/read?*", lambda route: route.continue_() if held else held.append(route))
    click(page, "Undo")
    wait_until(page, lambda: held)
    page.locator("""[data-path='["rooms",0,"name"]']""").fill("Great Hall")
    save(page)
    held[0].continue_()
    assert served.path.read_text() == SMALL + "  - name: Great Hall\n"


def test_the_page_follows_a_table_and_a_picture_and_outlives_its_workbench(studio, served, write):
    picture = served.path.with_name("hoard.png")
    Image.new("RGB", (600, 200), "grey").save(picture)
    write("Rope\nGem", "loot.txt")
    room = {"name": "Gate", "text": "![Hoard](hoard.png)"}
    page = studio({"rooms": [room], "tables": [{"from": "loot.txt"}]})
    before = drawn(page)
    Image.new("RGB", (600, 300), "black").save(picture)
    wait_until(page, lambda: drawn(page) not in ("", before))
    page.get_by_role("combobox", name="Sheet").select_option("tables")
    wait_until(page, lambda: "Gem" in drawn(page))
    write("Rope\nCrown", "loot.txt")
    wait_until(page, lambda: "Crown" in drawn(page))
    with page.expect_response("**/api/read?*"):
        for tab in range(30):
            served.ask(f"/api/watch?tab={tab}")
    wait_until(page, lambda: "Crown" in drawn(page))
    expect(saved(page)).to_be_visible()
