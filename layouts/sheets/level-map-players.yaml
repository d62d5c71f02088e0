printkit: 1
blocks:
  - level.map
