"""The names of the places that a link may lead to. Numbers count from 0, in the dungeon's order."""


def room_target(index: int) -> str:
    return f"#room-{index}"


def piece_target(index: int) -> str:
    """Among the pieces of the room that it is drawn within."""
    return f"#piece-{index}"


def table_target(index: int) -> str:
    return f"#table-{index}"


def monster_target(index: int) -> str:
    return f"#monster-{index}"


def chapter_target(index: int) -> str:
    return f"#chapter-{index}"


def handout_target(index: int) -> str:
    return f"#handout-{index}"


def heading_target(index: int) -> str:
    return f"#heading-{index}"


def part_target(name: str) -> str:
    """A sheet, or a part of a zine such as `intro` or `encounters`."""
    return f"#part-{name}"


def end_of(target: str) -> str:
    """The last line of what starts at this target."""
    return f"{target}-end"


def in_the_key(target: str) -> str:
    """A table's second target, which it has only where it stands among the rooms."""
    return f"{target}-in-key"


ROOM_KEY = part_target("rooms")
ENCOUNTERS = part_target("encounters")
"""The dungeon's own encounter table."""


def is_target(link: str) -> bool:
    """Any other link is a web address."""
    return link.startswith("#")
