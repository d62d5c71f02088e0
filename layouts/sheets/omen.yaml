printkit: 1
tighten: yes
blocks:
  - omen.chain
  - row:
      - {block: omen.omens, share: 3}
      - {block: omen.waiting, share: 2}
  - encounters
  - omen.turns
