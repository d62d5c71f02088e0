"""From the start screen to a dungeon, and files brought into it."""

from playwright.sync_api import expect

from printkit.bundle import BELFRY
from tests.studio.accessibility import assert_accessible
from tests.studio.typist import SMALL, click, editor, save

BELLS = BELFRY.parent / "bells.png"
_DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def choose(page, button, *files):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=button).click()
    chooser.value.set_files(files)
    return page.get_by_role("dialog")


def test_from_the_start_screen_to_new_dungeons_and_back(page, served, write, tmp_path):
    write(SMALL, "barrow.yaml")
    page.goto(served.address)
    expect(page.get_by_role("link", name="Barrow")).to_be_visible()
    assert_accessible(page)
    page.get_by_label("Name").fill("Salt <b>Mine")
    page.keyboard.press("Enter")
    expect(page.get_by_role("banner")).to_contain_text("dungeon.yaml")
    assert "Mine" in served.path.read_text()

    page.get_by_role("link", name="all dungeons").click()
    expect(page.get_by_role("link", name="Salt <b>Mine")).to_be_visible()
    page.get_by_role("button", name="The Markdown starter").dblclick()
    expect(page.get_by_role("textbox", name="Dungeon text")).to_contain_text("# The Old Barrow")
    assert [path.name for path in tmp_path.glob("*.md")] == ["dungeon.md"]

    page.get_by_role("link", name="all dungeons").click()
    dialog = choose(page, "another tool", BELFRY, BELLS)
    expect(dialog).to_contain_text("12 rooms")
    expect(dialog).to_contain_text("there is no file 'cover.png'")
    click(page, "Bring it in")
    expect(page.get_by_role("banner")).to_contain_text("the-sunken-belfry.yaml")
    assert (tmp_path / "bells.png").exists()


def test_a_picture_and_a_table_are_each_one_step(studio, served):
    page = studio(SMALL + "  - name: Hall\n")
    expect(editor(page)).to_contain_text("Hall")
    dialog = choose(page, "Bring in", BELLS)
    dialog.get_by_label("Which room?").select_option(label="Hall")
    assert_accessible(page)
    click(page, "Bring it in")
    expect(page.get_by_text("Copied bells.png beside the dungeon")).to_be_visible()

    page.evaluate(_DROP, ["broken.png", "no picture"])
    expect(dialog.get_by_role("alert")).to_contain_text("is not a PNG, JPEG or SVG")
    page.keyboard.press("Escape")
    page.evaluate(_DROP, ["loot.csv", "d4,Loot\n1-3,Coins\n4,A crown\n"])
    click(page, "Bring it in")
    expect(editor(page)).to_contain_text("A crown")
    click(page, "Undo")
    expect(editor(page)).not_to_contain_text("tables")
    save(page)
    assert "bells.png" in served.path.read_text().partition("Hall")[2]


def test_another_tools_file_is_shown_and_then_imported(page, served, write):
    write("d4,Loot\n1-3,Coins\n4,A crown\n", "loot.csv")
    page.goto(served.address.replace("/#", "/?file=loot.csv#"))
    expect(page.get_by_role("heading", name="Made in another tool")).to_be_visible()
    assert_accessible(page)
    click(page, "Import as my own dungeon")
    expect(page.get_by_role("banner")).to_contain_text("loot.yaml")
    expect(editor(page)).to_contain_text("A crown")
