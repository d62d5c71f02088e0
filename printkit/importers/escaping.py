"""Other tools' plain text, in a dungeon file's own markup."""

import re

_MARKUP = re.compile(r"[\\*_`\[<|]|(?<=~)~")
_OPENS_A_BLOCK = re.compile(r"^(\d+(?=[.)] )|(?=[-+#>~]))")


def as_text(text: object) -> str:
    """Plain text, so that an asterisk in it stays one."""
    lines = (" ".join(line.split()) for line in str(text).splitlines())
    return "\n".join(filter(None, lines)).replace("*", "\\*")


def as_line(text: object) -> str:
    return as_text(" ".join(str(text).split()))


def as_prose(text: object) -> str:
    """Plain text as one paragraph of Markdown."""
    escaped = _MARKUP.sub(r"\\\g<0>", " ".join(str(text).split()))
    return _OPENS_A_BLOCK.sub(r"\1\\", escaped)


def as_title(marked_up: str) -> str:
    """Without bold, italics or a closing colon."""
    return re.sub(r"(?<!\\)\*", "", marked_up).strip(" :")
