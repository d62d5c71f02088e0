printkit: 1
tighten: yes
blocks:
  - tables.all
