# A landscape panel for a GM's screen. Blocks that your dungeon has no use for are left out.
printkit: 1
title: GM screen
landscape: yes
tighten: yes
bare: yes
blocks:
  - across: 3
    column:
      - underclock.encounter-die
      - underclock.alertness
      - underclock.outcomes
      - omen.omens
      - attention.when
      - encounters.names
      - pool.rolling
      - pool.disposition
