"""A dungeon with its shorthands spelled out, as the forms see it, and the way back to nodes.

The long form itself is set down in frontend/src/state/paths.ts.
"""
