"""Maps to drag things on."""

from printkit.studio.calls import Handlers

GETS: Handlers = {}
POSTS: Handlers = {}
