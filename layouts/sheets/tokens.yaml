printkit: 1
bare: yes
blocks:
  - tokens.all
