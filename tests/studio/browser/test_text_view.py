from playwright.sync_api import expect

from tests.studio.accessibility import assert_accessible
from tests.studio.typist import SMALL, click, editor


def test_completion_problems_and_search_by_keyboard(studio):
    page = studio(SMALL)
    text, main = editor(page), page.get_by_role("main")
    text.press("Control+End")
    page.keyboard.type("    sha")
    main.get_by_role("option", name="shape").click()
    page.keyboard.type("ro")
    main.get_by_role("option", name="round").click()
    page.keyboard.insert_text("\n    size: 9\n    scatter:\n      - {name: Box, icon: ")
    page.keyboard.type("anv")
    main.get_by_role("option", name="anvil").click()
    page.keyboard.insert_text("}\npapr: a4")
    expect(text).to_contain_text("shape: round")
    expect(text).to_contain_text("icon: anvil}")
    expect(main.get_by_text("did you mean 'paper'?")).to_be_visible()

    page.keyboard.press("Control+f")
    page.keyboard.type("Gate")
    assert_accessible(page)
    page.keyboard.press("Enter")
    page.keyboard.press("Escape")
    page.keyboard.insert_text("Porch")
    expect(text).to_contain_text("name: Porch")
    page.keyboard.press("Tab")
    expect(text).not_to_be_focused()
    click(page, "Undo")
    expect(text).to_contain_text("name: Gate")


def test_the_cursor_and_the_selection_follow_each_other_in_markdown(page, served, write):
    write("# Mill\n\n## 1. Hall\nDark.\n\n## 2. Pit\nDeep.\n", "mill.md")
    page.goto(served.address.replace("/#", "/?file=mill.md#"))
    text = page.get_by_role("textbox", name="Dungeon text")
    page.get_by_role("treeitem", name="2 Pit").click()
    page.keyboard.press("F6")
    page.keyboard.press("End")
    page.keyboard.type("fall")
    expect(page.get_by_role("treeitem", name="2 Pitfall", selected=True)).to_be_visible()
    text.get_by_text("Dark.").click()
    expect(page.get_by_role("treeitem", name="1 Hall", selected=True)).to_be_visible()
