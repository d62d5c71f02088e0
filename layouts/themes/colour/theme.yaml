# The old-school theme, with its maps and the attention die's three colours in colour.
printkit: 1
based_on: old-school

inks:
  green: "#2e8b46"
  yellow: "#f2c200"
  brown: "#8a5a24"
  red: "#b3201b"
  blue: "#1f6f9f"
  earth: "#6b4a24"

lines:
  hatch: {ink: earth, width: 0.45}
  rubble: {ink: earth}
  shore: {ink: blue}
  ripple: {ink: blue, tint: 1}
  secret: {ink: red, tint: 0.7}

paints:
  green: {ink: green, tint: 0.45}
  yellow: {ink: yellow, tint: 0.9}
  red: {ink: red}
  earth: {ink: brown, tint: 0.16}
  leaves: {ink: green, tint: 0.36}
  timber: {ink: brown, tint: 0.3}
  stone: {tint: 0.06}
  flame: {ink: yellow, tint: 0.9}
  seal: {ink: red}
  water: {ink: blue, tint: 0.22}
  rock: {ink: earth, tint: 0.16}
  shade: {ink: earth, tint: 0.2}
