# Black and red on cream, like an old book. For screens and colour printing.
printkit: 1
based_on: colour

inks:
  red: "#8f2a1c"

styles:
  title: {ink: red}
  room: {ink: red}
  heading: {ink: red}
  headline: {ink: red}

lines:
  masthead: {ink: red}

paints:
  solid: {ink: red}
  ornament: {ink: red}
  band: {ink: brown, tint: 0.12}

margins: {top: 13 mm, bottom: 14 mm, inner: 15 mm, outer: 13 mm}
page_colour: "#f7f0de"
ornament: leaves
