printkit: 1
blocks:
  - rooms.columns
