printkit: 1
tighten: yes
blocks:
  - underclock.track
  - underclock.outcomes
  - row:
      - {block: underclock.encounter-die, share: 3}
      - {block: underclock.alertness, share: 2}
  - underclock.faction
  - underclock.encounters
  - underclock.fresh-clocks
