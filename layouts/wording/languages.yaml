# How each language writes dice and decimals. A language with no die letter here uses d.
die_letters:
  k: cs hu pl sk
  W: de
  T: nb nn no sv
  к: be ru uk
decimal_marks:
  ".": cy en ga he hi ja ko ms mt sw th tl zh
  ",": >-
    af be bg bs ca cs da de el eo es et eu fi fr gl hr hu id is it kk la lt lv mk nb nl nn no pl pt
    ro ru sk sl sq sr sv tr uk vi
