printkit: 1
blocks:
  - rooms.intro
  - rooms.key
