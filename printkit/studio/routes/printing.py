"""Print and export."""

from printkit.studio.calls import Handlers

GETS: Handlers = {}
POSTS: Handlers = {}
