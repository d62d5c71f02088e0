printkit: 1
bare: yes
blocks:
  - handouts.all
