"""The studio: a local web app in which a dungeon is built beside its real pages."""
