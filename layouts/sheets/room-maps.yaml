printkit: 1
blocks:
  - rooms.setting-out
