# Has every sheet. It is not the demo, so that the demo can change without new pictures.
printkit: 1
title: The Salt Chapel
subtitle: A dungeon to take pictures of
seed: 7
intro: The bell still rings at **low tide**.

encounters:
  - {name: 1d6 goblins, spoor: Whispers, tracks: Small prints, traces: Gnawed bones}
  - {name: Crab, spoor: Clicking, tracks: Dents, traces: A cast shell, stats: "AC 2, HD 3"}
  - Eel
  - Ghost
  - Bats
  - Golem

party:
  - {name: Brann, role: Fighter, encumbrance: 2, light: torch}
  - {name: Pell, role: Porter, light: lantern, rank: rear}

underclock: {faction: The Ringers, icon: crowned-skull}
fleeing: yes
omen: yes
entrance: {difficulty: 5, aids: [A chart], signs: [A gull, Bubbles]}
event_pool: {tyrant: The Abbot, events: {22: The bell falls.}}
attention: {boss: The Abbot}
layouts: [gm-screen, index-card, one-page, pacing, own-layout.yaml]

tables:
  - {title: Weather, dice: 2d6, players: yes, rows: {2-4: Storm, 5-9: Drizzle, 10+: Clear}}
  - {title: Hirelings, columns: [Name, Wants], rows: [[Odo, Boots], [Wren, To go home]]}

handouts:
  - {style: letter, title: In the desk, text: Do not ring the *bell*.}
  - {style: notice, title: By Order, text: Keep out.}
  - {style: inscription, title: Over the door, text: THE SEA COLLECTS}

rooms:
  - name: Nave
    size: 8x6
    position: [0, 0]
    players: yes
    doors: [south stairs, east 3 locked, north 2 trapped, west 3 secret]
    columns: [[2, 2], [6, 2]]
    water: [A6, B6]
    text: Pews stand in rows.
    secret: One of them is hollow.
    scatter:
      - Chest DD D6
      - 2 goblins DD D10
      - Barrel DD
      - {name: Snare, roll: DD D4, hidden: yes, icon: wolf-trap}
  - {name: Belfry, shape: round, size: 5, position: [12, 0], doors: [west arch]}
  - {name: Vault, size: 3x3, position: [-5, 1], doors: [east secret]}

corridors:
  - [[8, 2], [12, 3]]
  - {outline: [[-2, 2], [0, 3]], secret: yes}
procedures:
  - countdown
  - title: Tide
    trackers:
      - {name: Water, track: 8, marks: {4: "Wet: Knee deep.", 8: {name: Flood, then: Water reset}}}
      - {name: Bells, clock: 4, marks: {4: {name: Toll, then: Bells reset}}}
      - {name: Air, pool: 3d6, counts: down, marks: {0: "Choke: Save."}}
    moves:
      - name: Rise
        each_turn: yes
        roll: Air
        at_least: 1
        read: lowest
        results: {1: {then: [Air down, Bells +1]}, 2+: {then: Water +1}}
monsters:
  - {name: Bell ghoul, stats: "AC 6, HD 2, claws 1d4", hp: [9, 12], icon: ghost, text: It **rings** as it walks.}
  - Moth
