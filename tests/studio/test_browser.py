"""The preview in Chromium, as a GM uses it. PRINTKIT_SCREENSHOTS names a folder for pictures."""

import os
import re

import pytest
from playwright.sync_api import expect, sync_playwright

from printkit.bundle import DEMO
from tests.dungeons import TOO_CROWDED_TO_LETTER

expect.set_options(timeout=30_000)


@pytest.fixture
def page(chromium, served, request):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1280, "height": 680})
        page.asked, faults = [], []
        page.on("request", lambda one: page.asked.append(one.url))
        page.on("pageerror", lambda error: faults.append(error))
        yield page
        if folder := os.environ.get("PRINTKIT_SCREENSHOTS"):
            page.screenshot(path=f"{folder}/{request.node.name}.png")
        browser.close()
    assert faults == []
    assert all(
        url.removeprefix("blob:").startswith(f"http://127.0.0.1:{served.port}/")
        for url in page.asked
    )


@pytest.fixture
def demo(page, served, write):
    write(DEMO.read_bytes())
    page.goto(served.address)
    expect(page.locator("#pages img").first).to_have_attribute("data-revision", re.compile(r"\d"))
    return page


def holds(page, pattern):
    expect(page.locator("#text")).to_have_value(re.compile(pattern))


def test_typing_redraws_and_a_fault_keeps_the_last_good_pages(demo):
    first = demo.locator("#pages img").first
    before = first.get_attribute("data-revision")
    demo.locator("#text").focus()
    demo.keyboard.press("Control+Home")
    demo.keyboard.insert_text('author: "<img src=x onerror=alert(1)>"\n')
    expect(first).not_to_have_attribute("data-revision", before)
    demo.keyboard.insert_text("<b>omne</b>: yes\n")
    expect(demo.locator("#problems")).to_contain_text("Line 2, error: '<b>omne</b>' is not a key")
    expect(demo.locator("#gutter .error")).to_have_text("<b>omne</b>: yes")
    assert demo.evaluate("gutter.scrollHeight") == demo.evaluate("text.scrollHeight")
    expect(first).to_be_visible()
    assert not any("/page/tokens" in url for url in demo.asked)


def test_reroll_keeps_the_place_and_saves_by_keyboard(demo, served):
    button = demo.get_by_role("button", name="Reroll 2. Counting Hall").first
    button.focus()
    button.evaluate("one => one.scrollIntoView()")
    image = demo.locator("#pages [data-page='rooms/1']")
    expect(image).to_have_attribute("data-revision", re.compile(r"\d"))
    top, before = demo.evaluate("pages.scrollTop"), image.get_attribute("data-revision")
    demo.keyboard.press("Enter")
    expect(image).not_to_have_attribute("data-revision", before)
    assert demo.evaluate("pages.scrollTop") == pytest.approx(top, abs=2)
    demo.keyboard.press("Control+s")
    expect(demo.locator("#save")).to_have_text("Saved")
    assert served.path.read_text("utf-8") == DEMO.read_text("utf-8").replace(
        "Hall\n", "Hall\n    reroll: 1\n"
    )


def test_quick_changes_all_reach_the_saved_file(demo, served):
    demo.get_by_role("button", name="Reroll 1. Sea Gate").first.dblclick()
    demo.fill("#seed", "999")
    demo.keyboard.press("Control+s")
    holds(demo, "seed: 999")
    expect(demo.locator("#save")).to_have_text("Saved")
    assert re.search(r"(?s)seed: 999.*reroll: 2", served.path.read_text("utf-8"))


def test_controls_and_the_icon_picker(demo):
    demo.select_option("#paper", "letter")
    holds(demo, "paper: letter")
    demo.select_option("#theme", "two-colour")
    holds(demo, "theme: two-colour")
    demo.get_by_label("Omen").first.uncheck()
    holds(demo, "omen: no")
    demo.click("#pick")
    demo.keyboard.type("goblin\n")
    holds(demo, "icon: goblin-head")
    demo.select_option("#view", "players")
    expect(demo.locator("#pages figure")).to_have_count(1)
    with demo.expect_download() as download:
        demo.click("#download")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    demo.check("#editing")
    demo.click("#pick")
    demo.fill("#search", "s")
    expect(demo.locator("#icons img").first).to_have_js_property("complete", True)


def test_another_editors_save_is_loaded_or_else_flagged(demo, write, served):
    write("title: Theirs\nomen: yes\n")
    holds(demo, "Theirs")
    expect(demo.locator("#pages figure")).to_have_count(1)
    demo.fill("#text", "title: Mine\n")
    write("title: Theirs again\n")
    expect(demo.locator("#conflict")).to_be_visible()
    demo.keyboard.press("Control+s")
    demo.click("#theirs")
    holds(demo, "Theirs again")
    assert served.path.read_text() == "title: Theirs again\n"


def test_a_warning_appears_once_its_page_is_drawn(page, served, write):
    write(TOO_CROWDED_TO_LETTER)
    page.goto(served.address)
    expect(page.locator("#problems")).to_contain_text("too crowded to letter")


def shows_no_secret(page):
    """Asked at once, with no waiting."""
    shown = page.locator("[data-page]").evaluate_all("all => all.map(one => one.dataset.page)")
    assert [name for name in shown if not name.startswith("players/")] == []
    assert not page.locator("#side").is_visible()
    assert "Underclock" not in page.locator("header").text_content()


def choose_players(page):
    page.select_option("#view", "players")
    shows_no_secret(page)


def test_each_tab_has_its_own_pages(demo, served):
    other = demo.context.browser.new_page()
    other.goto(served.address)
    holds(other, "Drowned Mint")
    other.fill("#text", "title: Other\ntables: [{players: yes, rows: [A, B]}]\nparty: [Ann]")
    expect(other.locator("#pages [data-page='tables/0']")).to_be_attached()
    expect(other.locator("#pages figure")).to_have_count(2)
    choose_players(demo)
    expect(demo.locator("#pages figure")).to_have_count(1)
    image = demo.locator("#pages img")
    expect(image).to_have_attribute("data-revision", re.compile(r"\d"))
    assert b"Drowned Mint" in served.ask(image.get_attribute("src"))[1]


def test_the_players_view_after_a_refused_download(page, served, write):
    write({"party": ["Ann"], "omen": True})
    page.goto(served.address)
    expect(page.locator("#pages figure")).to_have_count(2)
    page.select_option("#what", "tiles")
    page.click("#download")
    expect(page.locator("#status")).to_contain_text("no room with a map")
    choose_players(page)
    expect(page.locator("#status")).to_be_empty()
    expect(page.locator("#pages [data-page='players/0']")).to_be_visible()


def test_the_players_view_after_printkit_has_stopped(demo, served):
    served.stop()
    expect(demo.locator("#status")).to_contain_text("printkit has stopped")
    choose_players(demo)


def test_the_players_view_is_kept_across_a_reload(demo):
    choose_players(demo)
    demo.reload()
    expect(demo.locator("#pages [data-page='players/0']")).to_be_visible()
    shows_no_secret(demo)
    demo.select_option("#view", "gm")
    expect(demo.locator("#text")).to_be_visible()
    expect(demo.locator("#pages [data-page='rooms/0']")).to_be_attached()


def test_a_tab_that_printkit_has_forgotten_gets_its_pages_back(demo, served):
    first = demo.locator("#pages img").first
    before = first.get_attribute("data-revision")
    for tab in range(30):
        served.ask(f"/api/watch?tab={tab}")
    expect(first).not_to_have_attribute("data-revision", before)
    choose_players(demo)
    expect(demo.locator("#pages figure")).to_have_count(1)
