# What an editor shows for each key of a dungeon file.
any:
  name: Its name, as it prints.
  title: Its title, as it prints.
  icon: A name from `printkit icons`, or your own SVG, PNG or JPEG.
  stats: Printed exactly as typed, on the GM's pages only.
  text: Markdown.
  players: "`yes` also puts it in players.pdf."
  encounters: A table. A row is text, or a name with spoor, tracks, traces, icon and stats.
  chain: Dice from small to large, like [d4, d6, d8].
  results: Your own wording, by roll.
  reroll: Change this number to roll anew.
  faces: The squares that have a monster face.
  faction: Who is coming.
  late_noise: "`no` skips the Alertness roll when a move on Noise has already ended the clock."
  reveal: "`no` keeps the faction's name and icon off the players' pages."
  specials: common, haunted, starship, or two effects of your own.
  outline: Corners as [x, y], in inches right and down.
  shape: "`cave` draws rough walls, and moves nothing. A room may also be `round` or `square`."
  joins: The numbers of the two rooms whose exit this corridor is.
  path: A corridor's middle line, from door to door, as [x, y] points.
dungeon:
  seed: A number or a word that settles every roll.
  paper: a4, letter, a5, a6, half-letter, a3, tabloid, legal, or a size such as 6x9 in.
  theme: old-school, colour, clear, clear-large, two-colour, parchment, or a folder.
  scale: What one table inch stands for, like 5 ft or 1.5 m.
  party: Names, or members with a role, encumbrance, light and rank.
  underclock: The Underclock sheet. `yes` gives its defaults.
  marching_order: Its ranks and files.
  fleeing: A table of your own for running away, or `yes` for ours.
  omen: The omen die's tracker. `yes` gives its defaults.
  entrance: The sheet for finding the entrance.
  event_pool: The event dice pool's sheet.
  attention: The attention die's sheet.
  procedures: House rules. Each is a preset's name, a file, or a title with trackers and moves.
  tables: Your own roll tables.
  rooms: The room key. A room with a size gets a map.
  levels: Each has a name and its own rooms, map and encounters; or it is `from` a file.
  monsters: Defined once, for encounters, rooms and pieces to name.
  map: plan, diagram, no, or a picture of your own.
picture:
  file: A PNG, JPEG or SVG.
  width: A share of the column, like 50%, or a length, like 4 cm.
  caption: Printed under it.
  description: What it shows, for a reader who cannot see it.
monster:
  hp: Its hit points. A number gets boxes to tick.
  size: Its base on the table, like 2 or 50 mm.
room:
  exits: ROOM [SIDE] [KIND], like `2 north locked`. Each holds at both ends.
  monsters: Who is here, like `3 goblins`.
  treasure: Markdown.
  summary: The room in one line.
  pin: Its spot on your own map picture, like [40%, 65%].
  size: Width by height in table inches, like 14x10; or 70x50 ft.
  doors: SIDE [SQUARE] [KIND], like `east 3 locked`.
  scatter: "[COUNT] NAME DD [DIE], like `3 barrels DD D6`."
  position: Its north-west corner on the level map, as [x, y].
  map: A picture of its floor, or a Universal VTT file; or yes or no, for a small map in the key.
  spread: "`even` puts each piece with a die anywhere, not near the centre."
  mirror: "`yes` gives each piece a twin, so that the table is the same for both sides."
  rays: "`no` leaves the lines from the centre off its page of `room-maps`."
  also_at: Further spots on the level map that carry its number, each as [x, y].
piece:
  drawing: How a map shows it from above, like wood or ruin; `no` for its icon. Guessed from its name.
table:
  dice: Like d6, 2d6 or d66. Inferred from the rows when absent.
  rows: A list, or ranges with their text.
  note: Text to print under the table.
  from_: A Markdown, CSV, spreadsheet, text or Foundry file to take the rows from.
procedure:
  based_on: A preset to start from. `printkit procedures` lists them.
  credit: Whose rule it is.
  trackers: What is counted. Each is a track, a clock, a pool or a chain.
  moves: What happens, each turn or when the players choose.
tracker:
  track: Its number of squares.
  clock: Its number of slices.
  pool: Its dice, like 6d6.
  row: Squares to a row.
  start: Where it starts.
  counts: "`down` starts it at the top."
  marks: Outcomes by place, like 4, `every 6`, `exactly 3` or `past the end`.
  text: Printed under it.
move:
  when: When it is made.
  each_turn: "`yes` makes it part of every turn, and of the odds."
  roll: Dice, a chain or a pool, with numbers and tracks added, like `d20 + Depth`.
  explodes: "`yes` rolls a top face again and adds it."
  read_: total, highest, lowest, `count 1` or `count 1-3`.
  at_least: The dice to roll when the pool holds fewer.
  modifiers: Numbers that the table may add. Each gets its odds.
  results: Outcomes by range.
  then: Effects, like `Water +1`, `Oil down`, `Clock - roll`, `Clock reset` or `do Risk`.
