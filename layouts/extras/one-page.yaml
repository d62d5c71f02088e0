# The whole dungeon on one page: its map, encounters, rooms, stats and tracker.
printkit: 1
title: One-page dungeon
bare: yes
blocks:
  - dungeon.one-page
