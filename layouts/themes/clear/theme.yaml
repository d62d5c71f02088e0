# Low on ink and easy to read: no solid fills, no bands and no hatching.
printkit: 1
based_on: old-school

fonts:
  legible:
    regular: AtkinsonHyperlegibleNext-Regular.ttf
    bold: AtkinsonHyperlegibleNext-Bold.ttf
    italic: AtkinsonHyperlegibleNext-Italic.ttf
    bold_italic: AtkinsonHyperlegibleNext-BoldItalic.ttf
    fallback: sans
    whole: yes

styles:
  title: {font: legible, size: [25, 23, 19], bold: no, leading: 1.3}
  room: {font: legible, size: [16, 15, 13]}
  heading: {font: legible, size: [12.5, 12, 10.5], leading: 1.3}
  eyebrow: {font: legible, size: [10, 9.5, 8.5]}
  aside: {font: legible, size: [11.5, 11, 9]}
  subheading: {font: legible, size: [10.5, 10, 9]}
  intro: {font: legible, size: [10.5, 10, 9], leading: 1.4}
  prose: {font: legible, size: [9.5, 9.3, 8.5], leading: 1.38}
  headline: {font: legible, size: [30, 30, 22]}
  letter: {font: legible, size: [15, 15, 12]}
  notice: {font: legible, size: [15, 15, 12]}
  inscription: {font: legible, size: [20, 20, 15]}
  lead: {font: legible, size: [9.5, 9.3, 8.3]}
  body: {font: legible, size: [9.3, 9, 8], leading: 1.22}
  strong: {font: legible, size: [9.3, 9, 8], leading: 1.22}
  table: {font: legible, size: [9, 9, 8]}
  stats: {font: legible, size: [9, 9, 8]}
  pencil: {font: legible, size: [9.5, 9.5, 8.5]}
  note: {font: legible, size: [8, 8, 7.3], italic: no}
  caption: {font: legible, size: [8, 8, 7]}
  label: {font: legible, size: [7.8, 7.8, 7]}
  die: {font: legible, size: 11}
  odds: {font: legible, size: [7.8, 7.5, 7]}
  square: {font: legible, size: 7.5}
  badge: {font: legible, size: 7}
  grid: {font: legible, size: 7}
  tiny: {font: legible, size: 7, italic: no}
  faint: {font: legible}
  credit: {font: legible}

lines:
  masthead: {width: 0.6}
  rule: {width: 0.4}
  chosen: {width: 1.6}
  track: {width: 0.7}
  box: {width: 0.5}
  wall: {width: 1.8}
  shore: {width: 0.6}
  grid: {tint: 0.3}
  creature: {width: 1.3}

paints:
  icon: {tint: 0.6}
  solid: {tint: 0}
  band: {tint: 0.04}
  read_aloud: {tint: 0.06}
  area: {tint: 0.07}
  earth: {tint: 0.04}
  masonry: {tint: 0.16}
  depths: {tint: 0.26}
  cast: {tint: 0.09}
  water: {tint: 0.06}
  rock: {tint: 0.06}
  shade: {tint: 0}
  bar: {tint: 0.4}
  heat: {tint: 0.16}
  shadow: {tint: 0.08}
  seal: {tint: 0.45}
  yellow: {tint: 0.1}
  red: {tint: 0.3}

masthead: line
banded: no
hatching: no
dotted: no
