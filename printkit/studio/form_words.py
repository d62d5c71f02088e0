"""What the forms call each key."""

from functools import cache
from typing import Any

import yaml

from printkit.bundle import LAYOUTS
from printkit.readers.form import Form
from printkit.readers.holdings import name_of


@cache
def forms_wording() -> dict[str, Any]:
    text = (LAYOUTS / "wording" / "forms.yaml").read_text("utf-8")
    return dict(yaml.load(text, yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader))


def words_for(form: type[Form], key: str) -> dict[str, Any]:
    """A form's own words for a key, over those of the forms it extends, over those for any."""
    lineage = [name_of(one) for one in reversed(form.__mro__) if issubclass(one, Form)]
    words: dict[str, Any] = {}
    for name in ("any", *lineage):
        words |= forms_wording().get(name, {}).get("keys", {}).get(key, {})
    return words


def plain_label(word: str) -> str:
    return word.replace("_", " ").replace("-", " ").capitalize()
