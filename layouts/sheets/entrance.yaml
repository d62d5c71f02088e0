printkit: 1
tighten: yes
blocks:
  - entrance.lead
  - row: [entrance.bands, entrance.aids]
  - entrance.ladder
  - entrance.omen-die
  - row:
      - {block: omen.omens, share: 3}
      - {block: omen.waiting, share: 2}
  - encounters.names
