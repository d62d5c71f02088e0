"""Typing and saving, as a user does."""

import re

from playwright.sync_api import expect

SMALL = "title: Barrow\nseed: 1\npaper: a4\nrooms:\n  - name: Gate\n"
_MOST_TRIES = 300


def editor(page):
    page.get_by_role("radio", name="Text", exact=True).check()
    return page.get_by_role("main").get_by_role("textbox")


def add(page, words, at="End"):
    editor(page).press(f"Control+{at}")
    page.keyboard.insert_text(words)
    expect(page.get_by_role("banner")).to_contain_text("Not saved")


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def saved(page):
    return page.get_by_role("banner").get_by_text("Saved", exact=True)


def save(page):
    page.keyboard.press("Control+s")
    expect(saved(page)).to_be_visible()


def alert(page):
    return page.get_by_role("region", name="Your file")


def drawn(page):
    """The SVG of the page that is shown."""
    picture = page.get_by_role("img", name=re.compile(r", page \d+$"))
    return picture.evaluate("async (one) => (await fetch(one.src)).text()")


def wait_until(page, is_so):
    """For what the page does not show."""
    for _ in range(_MOST_TRIES):
        if is_so():
            return
        page.wait_for_timeout(100)
    raise AssertionError("it never came to be")
