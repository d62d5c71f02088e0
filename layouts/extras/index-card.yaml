# The Underclock on the two sides of an index card.
printkit: 1
title: Underclock card
paper: 6x4 in
landscape: yes
bare: yes
blocks:
  - underclock.track
  - underclock.outcomes
  - page-break
  - underclock.encounter-die
  - underclock.alertness-in-brief
