# Black line art that survives a photocopier.
printkit: 1

inks:
  key: "#000000"

fonts:
  sans:
    regular: AlegreyaSans-Regular.ttf
    bold: AlegreyaSans-Bold.ttf
    italic: AlegreyaSans-Italic.ttf
    bold_italic: AlegreyaSans-BoldItalic.ttf
    fallback: serif
  serif:
    regular: Alegreya-Regular.ttf
    bold: Alegreya-Bold.ttf
    italic: Alegreya-Italic.ttf
    bold_italic: Alegreya-BoldItalic.ttf
  # The blackletter has no Greek or Cyrillic, so such a heading is set wholly in the serif.
  display:
    regular: GrenzeGotisch-SemiBold.ttf
    fallback: serif
    whole: yes
    capitals: no

# Sizes are in points: roomy, tight, and on half-size paper.
styles:
  title: {font: display, size: [32, 29, 23], bold: yes, leading: 1.14}
  room: {font: display, size: [20, 19, 15], bold: yes, leading: 1.18}
  heading: {font: display, size: [16, 15, 13], bold: yes, leading: 1.18}
  eyebrow: {font: serif, size: [11, 10.5, 9.5], bold: yes}
  aside: {font: sans, size: [13, 12, 10]}
  # These set #, ## and ### in text. Unless given, they follow heading, subheading and prose.
  heading_1: {font: display, size: [14.5, 14, 12], bold: yes, leading: 1.18}
  heading_2: {font: sans, size: [12, 11.5, 10], bold: yes}
  heading_3: {font: serif, size: [10.5, 10, 9], bold: yes, italic: yes, leading: 1.27}
  subheading: {font: sans, size: [11.5, 11, 9.5], bold: yes}
  intro: {font: serif, size: [11.5, 11, 9.5], leading: 1.3}
  prose: {font: serif, size: [10.5, 10, 8.8], leading: 1.25}
  headline: {font: display, size: [38, 38, 28], bold: yes, leading: 1.1}
  letter: {font: serif, size: [17, 17, 14], italic: yes, leading: 1.4}
  notice: {font: serif, size: [17, 17, 14], leading: 1.28}
  inscription: {font: serif, size: [23, 23, 17], bold: yes, leading: 1.3}
  lead: {font: sans, size: [10.5, 10, 9], bold: yes}
  body: {font: sans, size: [10, 9.3, 8.5], leading: 1.16}
  strong: {font: sans, size: [10, 9.3, 8.5], bold: yes, leading: 1.16}
  table: {font: sans, size: [9.5, 9.3, 8.5], leading: 1.18}
  stats: {font: sans, size: [9, 9, 8], leading: 1.16}
  pencil: {font: sans, size: [10, 10, 9], tint: 0.55, leading: 1.1}
  note: {font: sans, size: [9, 9, 8], italic: yes, tint: 0.85}
  caption: {font: sans, size: [8.5, 8.5, 7.5]}
  label: {font: sans, size: [8.5, 8.5, 7.5], bold: yes}
  die: {font: sans, size: 12, bold: yes}
  odds: {font: sans, size: [8.5, 8, 7.5], tint: 0.9}
  square: {font: sans, size: 8, bold: yes}
  badge: {font: sans, size: 7.5, bold: yes}
  grid: {font: sans, size: 7.5, tint: 0.85}
  tiny: {font: sans, size: 7.5, italic: yes}
  faint: {font: sans, size: 7, tint: 0.6}
  credit: {font: sans, size: 7, tint: 0.8, leading: 1.15}

lines:
  masthead: {width: 1.8}
  rule: {width: 0.8}
  chosen: {width: 2.2}
  track: {width: 1.2}
  box: {width: 0.7}
  hair: {width: 0.4}
  arrow: {width: 0.8}
  writing: {width: 0.4, tint: 0.55}
  facet: {width: 0.5, tint: 0.45}
  place: {width: 0.7, tint: 0.65, dash: [2.5, 2]}
  seam: {width: 1.3, dash: [5, 2.5]}
  wall: {width: 2.5}
  hatch: {width: 0.44}
  rubble: {width: 0.5}
  shore: {width: 0.8}
  ripple: {width: 0.4, tint: 0.85}
  secret: {width: 0.4, tint: 0.6}
  grid: {width: 0.35, tint: 0.38}
  grid_major: {width: 0.55, tint: 0.62}
  ray: {width: 0.45, tint: 0.6, dash: [1.2, 1.8]}
  piece: {width: 0.8}
  creature: {width: 1.7}
  area: {width: 0.6, tint: 0.7}
  footprint: {width: 0.75, tint: 0.6, dash: [0.1, 2.4]}
  hidden: {dash: [2.2, 1.6]}

paints:
  icon: {tint: 1}
  solid: {tint: 1}
  ornament: {tint: 1}
  band: {tint: 0.065}
  read_aloud: {tint: 0.09}
  area: {tint: 0.12}
  earth: {tint: 0.1}
  leaves: {tint: 0}
  timber: {tint: 0}
  stone: {tint: 0}
  masonry: {tint: 0.42}
  depths: {tint: 0.72}
  flame: {tint: 0}
  cast: {tint: 0.27}
  water: {tint: 0.15}
  rock: {tint: 0.07}
  shade: {tint: 0.17}
  bar: {tint: 0.65}
  heat: {tint: 0.34}
  shadow: {tint: 0.25}
  seal: {tint: 0.85}
  green: {tint: 0}
  yellow: {tint: 0.25}
  red: {tint: 1}

faces: [goblin-head, oni, fish-monster, devil-mask, mummy-head, orc-head, vampire-dracula, imp-laugh]
faction: crowned-skull

masthead: double  # or line, or band
banded: yes  # no rules a table's rows instead of shading them
hatching: yes  # the rock around a room
dotted: yes  # no rules a floor's grid in solid lines
