printkit: 1
landscape: yes
tighten: yes
blocks:
  - row: [marching.formation, marching.roster]
  - marching.clocks
  - marching.fleeing
