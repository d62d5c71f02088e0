# The old-school theme, with the attention die's three colours in colour.
printkit: 1
based_on: old-school

inks:
  green: "#2e8b46"
  yellow: "#f2c200"
  red: "#b3201b"

paints:
  green: {ink: green, tint: 0.45}
  yellow: {ink: yellow, tint: 0.9}
  red: {ink: red}
  seal: {ink: red}
