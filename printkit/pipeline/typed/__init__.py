"""Options as they are typed, in a command or in the studio, and the checks on them."""
