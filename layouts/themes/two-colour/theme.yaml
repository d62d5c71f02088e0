# Black and one spot colour, for a Risograph or a colour printer. Change `accent` to your drum's ink.
printkit: 1
based_on: old-school

inks:
  accent: "#e03c31"

fonts:
  poster:
    regular: Oswald-Medium.ttf
    fallback: sans
    whole: yes

styles:
  title: {font: poster, size: [28, 26, 20], leading: 1.36}
  room: {font: poster, size: [18, 17, 14], ink: accent, leading: 1.32}
  heading: {font: poster, size: [14, 13, 11.5], ink: accent, leading: 1.34}
  headline: {font: poster, size: [36, 36, 26], ink: accent, leading: 1.25}
  eyebrow: {font: sans, ink: accent}
  subheading: {ink: accent}
  intro: {font: sans, size: [12.5, 12, 10.5]}
  prose: {font: sans, size: [11, 10.5, 9.5], leading: 1.25}
  die: {font: poster, size: 12}

lines:
  rule: {width: 1.3}
  chosen: {ink: accent}
  arrow: {ink: accent, width: 1.1}
  facet: {ink: accent, tint: 0.7}
  place: {ink: accent, tint: 1}
  hatch: {ink: accent, width: 0.5}
  secret: {ink: accent, tint: 1}
  ray: {ink: accent, tint: 1, width: 0.7}

paints:
  icon: {ink: accent}
  solid: {ink: accent}
  ornament: {ink: accent}
  band: {ink: accent, tint: 0.1}
  read_aloud: {ink: accent, tint: 0.1}
  area: {ink: accent, tint: 0.16}
  leaves: {ink: accent, tint: 0.12}
  masonry: {ink: accent, tint: 0.75}
  flame: {ink: accent, tint: 0.7}
  rock: {tint: 0}
  bar: {ink: accent, tint: 0.85}
  heat: {ink: accent, tint: 0.5}
  shadow: {ink: accent, tint: 0.35}
  seal: {ink: accent, tint: 1}
  yellow: {ink: accent, tint: 0.3}
  red: {ink: accent, tint: 1}

masthead: band
ornament: stars
faces: [daemon-skull, wolf-head, witch-face, lizardman, ogre, golem-head]
