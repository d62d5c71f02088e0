"""Starting a dungeon, and bringing files into one."""

from printkit.studio.calls import Handlers

GETS: Handlers = {}
POSTS: Handlers = {}
