"""The drawing model. Lengths are points, from the top left corner, with y running down."""
