# The clear theme in large print. Sheets run on to more pages.
printkit: 1
based_on: clear

styles:
  title: {size: [28, 28, 22]}
  room: {size: [21, 21, 17]}
  heading: {size: [18, 18, 15]}
  eyebrow: {size: [13, 13, 11]}
  aside: {size: [15, 15, 12]}
  subheading: {size: [15, 15, 13]}
  intro: {size: [15, 15, 13]}
  prose: {size: [14, 14, 12]}
  letter: {size: [20, 20, 16]}
  notice: {size: [20, 20, 16]}
  lead: {size: [14, 14, 12]}
  body: {size: [14, 14, 12]}
  strong: {size: [14, 14, 12]}
  table: {size: [14, 14, 12]}
  stats: {size: [13, 13, 11]}
  pencil: {size: 12, tint: 0.7}
  note: {size: [12, 12, 10], tint: 1}
  caption: {size: [12, 12, 10]}
  label: {size: [10.5, 10.5, 9.5]}
  die: {size: 14}
  odds: {size: [10, 10, 9], tint: 1}
  square: {size: 9}
  grid: {size: 8.5, tint: 1}
  tiny: {size: [9, 9, 8]}
  faint: {tint: 0.8}

lines:
  wall: {width: 2.2}
  grid: {tint: 0.45}

paints:
  icon: {tint: 0.85}
