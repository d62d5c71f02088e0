printkit: 1
blocks:
  - rooms.intro
  - rooms.how-to-read
  - rooms.key
