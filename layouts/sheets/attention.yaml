printkit: 1
tighten: yes
blocks:
  - attention.chain
  - row:
      - {block: attention.when, share: 6}
      - {block: attention.fleeing-foes, share: 5}
      - {block: attention.extra-dice, share: 6}
  - attention.results
  - encounters
