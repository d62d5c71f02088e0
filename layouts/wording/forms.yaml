# What the studio's forms call each key. A key that is not here still gets a field.
#
# A form has its `keys`, those that are `common` (the rest lie under "More options"), and the
# `blank` that a new one starts as. A key has a `label`, and may have:
#   help      a line under its field
#   example   shown while it is empty, after "e.g."
#   default   what holds while it is empty, where its reader cannot say
#   choices   labels by value; with `other`, the words that offer to type a value of one's own
#   kind      where its type does not tell; `width: short` or `wide` likewise
#   unset     a choice's words for none of them
#   item, add for a list: the words of an item, and of the button that adds one
#   blank     what an item, a whole list, or a tracker of this kind starts as
#   by        what a mark or a result stands under
any:
  keys:
    name: {label: Name}
    title: {label: Title}
    text: {label: Text}
    intro: {label: Introduction}
    icon: {label: Icon}
    image: {label: Picture}
    stats: {label: Stats, width: wide, example: "AC 7, HD 2, bite 1d6", help: "Printed as you type them, for your eyes only."}
    players: {label: Give the players a copy}
    printkit: {label: File version, help: Leave this as it is.}
    encounters: {label: Encounters}
    faction: {label: Faction, help: Who is coming for the party., example: The Tollkeepers}
    reroll: {label: Roll number, help: Each number gives another roll.}
    chain: {label: Chain of dice, help: From small to large., example: "d4, d6, d8"}
    then:
      label: Then
      add: Add an effect
      help: "What happens to a tracker, such as Water +1, Oil down or Clock reset."
      item: {label: Effect, example: Water +1}
    rooms: {label: Rooms, add: Add a room}
    corridors: {label: Corridors drawn by hand, add: Add a corridor}
    map: {label: Level map options}
    outline:
      label: Outline
      add: Add a corner
      help: Each corner, in inches right and down from the north-west.
      blank: [["0", "0"], ["4", "0"], ["4", "4"], ["0", "4"]]
      item: {label: Corner, blank: ["0", "2"]}
    side:
      label: Side
      choices: {north: North, east: East, south: South, west: West}
    shape: {label: Shape}
    results: {by: Roll}

dungeon:
  noun: the dungeon
  common: [title, subtitle, author, intro, seed, scale]
  keys:
    title: {width: wide}
    subtitle: {label: Subtitle, example: A tidal dungeon for three to six thieves}
    author: {label: Author}
    intro: {help: It opens the room key.}
    seed: {label: Seed, help: "A word or number that settles every roll. Without one, the title does."}
    scale: {label: One square is, default: 5 ft, help: "Such as 10 ft or 1.5 m."}
    paper:
      label: Paper
      default: a4
      other: Another size
      example: 6x9 in
      choices: {a4: A4, letter: US Letter, a5: A5, a6: A6, half-letter: Half letter, a3: A3, tabloid: Tabloid, legal: Legal}
    theme:
      label: Look
      default: old-school
      other: A look of your own
      example: my-theme
      choices: {old-school: Old school, colour: Colour, two-colour: Two colours, parchment: Parchment, clear: Clear, clear-large: "Clear, in large print"}
    fonts:
      label: Extra fonts
      add: Add a font
      help: For letters that printkit's own fonts lack. Keep each beside the dungeon.
      item: {label: Font, kind: file, example: NotoSans.ttf}
    layouts:
      label: Extra sheets
      add: Add a sheet
      item:
        label: Sheet
        blank: gm-screen
        other: A sheet of your own
        example: my-sheet.yaml
        choices: {gm-screen: GM screen, one-page: The dungeon on one page, index-card: Index cards, pacing: Pacing}
    language: {label: Language, help: "Such as en, de or pt-BR. It sets how dice and decimals are written."}
    labels:
      label: Your own words
      help: Replace any phrase that printkit prints.
    tape: {label: Measure the table in, choices: {in: Inches, cm: Centimetres}}
    odds: {label: Print the odds}
    rays: {label: Draw lines from a room's centre to its pieces}
    tokens:
      label: Cut-out tokens
      unset: When a room has pieces
      choices:
        "yes": Discs and standees
        discs: Discs
        standees: Standees
        creatures: "Both, for creatures only"
        "discs, creatures": "Discs, for creatures only"
        "standees, creatures": "Standees, for creatures only"
        "no": None
    monsters: {label: Monsters, add: Add a monster, help: "Write each once, then name it in any room or encounter."}
    encounters: {help: "Who wanders here, and the signs that they leave."}
    party: {label: Party, add: Add a member, help: They fill in the marching order.}
    tables: {label: Tables, add: Add a table}
    levels: {label: Levels, add: Add a level}
    handouts: {label: Handouts, add: Add a handout, help: "Letters, notices and inscriptions, to cut out and hand over."}
    zine: {label: Zine}
    underclock: {label: The Underclock}
    marching_order: {label: Marching order, help: "Who walks where. The players keep this sheet."}
    fleeing: {label: Fleeing, help: "What running away costs. printkit has a table, or you can write your own."}
    omen: {label: The Omen Die}
    entrance: {label: Finding the Entrance}
    event_pool: {label: The Event Pool}
    attention: {label: The Attention Die}
    procedures: {label: House rules, add: Add a house rule}

monster:
  common: [icon, name, hp, stats, text]
  blank: {name: New monster}
  keys:
    hp: {label: Hit points, width: short, example: "9"}
    text: {label: Description}
    size: {label: Base, help: "In inches, or such as 50 mm. One number is a round base."}

member:
  noun: a member
  blank: {name: New member}
  keys:
    role: {label: Role, example: Fighter}
    encumbrance: {label: Load, default: "0", help: The heaviest sets the first Alertness die.}
    light: {label: Light, unset: None, other: Turns left, example: "6", choices: {torch: Torch, lantern: Lantern}}
    rank: {label: Rank, unset: Any, other: By number, example: "2", choices: {front: Front, rear: Rear}}

handout:
  common: [title, style, copies, text, image]
  blank: {title: New handout}
  keys:
    style: {label: Style, width: short}
    copies: {label: Copies}

picture:
  common: [file, caption, width]
  keys:
    file: {label: Picture}
    width: {label: Width, width: short, example: 50%}
    caption: {label: Caption}
    description: {label: Description, width: wide, help: "What it shows, for a reader who cannot see it."}

table:
  common: [note, players]
  blank: {title: New table, rows: [{cells: [""]}, {cells: [""]}, {cells: [""]}, {cells: [""]}]}
  keys:
    dice: {label: Dice}
    columns: {label: Columns, item: {label: Heading}}
    rows: {label: Rows}
    note: {label: Note, width: wide, help: Printed under the table.}
    modified: {label: Allow rows beyond the die, help: For a roll that takes a bonus.}
    as_is: {label: Print it even with gaps or overlaps}
    from: {label: Take the rows from a file, kind: file, example: treasure.csv}
    table: {label: Which of its tables, help: By title or by number.}

creature:
  blank: {name: New encounter}
  common: [icon, name, spoor, tracks, traces, stats]
  keys:
    spoor: {label: Spoor, example: A sound or smell}
    tracks: {label: Tracks, example: Where it went}
    traces: {label: Traces, example: What it left}
    stats: {help: ""}

level:
  common: [name, intro, rooms, map]
  blank: {name: New level, rooms: [{name: New room}]}
  keys:
    encounters: {label: Its own encounters}

map:
  common: [style, image]
  keys:
    style: {label: Drawn as, choices: {plan: A floor plan, diagram: A diagram, none: No map}}
    reroll: {label: Arrangement, help: Each number lays the rooms out anew.}
    image: {label: Your own map}
    players: {label: Your own map for the players}

chapter:
  blank: {chapter: New chapter}
  keys:
    chapter: {label: Heading}
    text: {help: It prints between the rooms.}

corridor:
  common: [outline, door, secret, water, way_in]
  blank: {outline: [["0", "-2"], ["4", "-2"], ["4", "0"], ["0", "0"]]}
  keys:
    joins: {label: Rooms that it joins, add: Add a room's number, item: {label: Room number, blank: "1"}}
    path: {label: Middle line, add: Add a point, help: From door to door., item: {label: Point, blank: ["0", "0"]}}
    secret: {label: Secret}
    water: {label: Flooded}
    way_in: {label: It is the way in}
    door: {label: Door, unset: None}
    shape: {unset: Built}
    side: {label: The door's side}

room:
  common: [name, shape, size, text, secret, exits, scatter]
  blank: {name: New room}
  keys:
    number: {label: Number, width: short, help: Rooms count from 1 unless you say.}
    size: {label: Size}
    centre: {label: Centre, help: The square that bearings are taken from., example: C4}
    walls: {label: Walls, help: "Without them, it is an open table."}
    grid: {label: Squares}
    doors: {label: Doors, add: Add a door}
    exits: {label: Exits, add: Add an exit}
    summary: {label: Summary, width: wide, help: The room in one line.}
    monsters: {label: Monsters, add: Add a monster, item: {label: Monster, example: 3 goblins, blank: 1 goblin}}
    treasure: {label: Treasure}
    secret: {label: Secret}
    map: {label: Its map in the key, choices: {"yes": Shown, "no": Left out}}
    zone: {label: Zone, help: One of the Underclock's zones.}
    players: {label: Give the players its map}
    scatter: {label: Pieces, add: Add a piece}
    overlap: {label: When pieces overlap, default: avoid, choices: {allow: Leave them, avoid: Roll again}}
    snap: {label: Centre pieces on squares}
    spread: {label: Spread pieces, default: dice, choices: {dice: By the dice, even: Evenly}}
    mirror: {label: Give each piece a twin, help: The table is then the same for both sides.}
    rays: {label: Draw lines from the centre}
    keep_clear:
      label: Keep clear
      add: Add a strip
      help: Strips along a side that no rolled piece enters.
      item: {label: Strip, example: south 6, blank: south 1}
    position: {label: Place on the level map}
    also_at: {label: Further spots on the level map, add: Add a spot, item: {label: Spot, blank: ["0", "0"]}}
    pin: {label: Spot on your own map, kind: point, help: "How far across and down, such as 40% and 65%."}
    columns: {label: Columns, add: Add a column, item: {label: Column, blank: ["1", "1"]}}
    water: {label: Flooded squares, add: Add a square, item: {label: Square, blank: A1}}
    variant: {label: Variant, help: Which roll of a batch the kit shows.}

roommap:
  keys:
    file: {label: Picture of its floor, kind: floor}
    light: {label: Print it lighter}

exit:
  blank: {to: "1"}
  keys:
    to: {label: Leads to}
    kind: {label: Kind}
    note: {label: Note}
    one_way: {label: One way only}

door:
  blank: {side: north}
  keys:
    square: {label: Square, width: short, example: C4}
    kind: {label: Kind}
    to: {label: Leads to}

piece:
  common: [icon, count, name, roll, kind, size, hidden]
  blank: {name: New piece, roll: DD D6}
  keys:
    count: {label: Count}
    roll:
      label: Placing roll
      unset: None
      other: Another roll
      example: DD 2D6
      choices: {DD: DD, DD D4: DD D4, DD D6: DD D6, DD D8: DD D8, DD D10: DD D10, DD D12: DD D12, DD D20: DD D20}
    at: {label: Pinned at, example: C4}
    size: {label: Size, default: "1"}
    kind: {label: Kind}
    drawing: {label: Drawn as, choices: {icon: Its icon, "no": No drawing}}
    hidden: {label: Hide from players}
    facing: {label: Facing, other: In degrees, example: "45", choices: {random: At random, north: North, east: East, south: South, west: West}}
    apart: {label: Keep apart by, width: short, help: Inches between its copies.}
    within: {label: Keep within, help: A side and a depth in inches., example: north 6}

zine:
  common: [cover_style, cover, full_cover, back, credits, notes]
  keys:
    cover: {label: Your own cover picture}
    cover_style:
      label: Cover
      choices: {plan: "The map, dug out of rock", island: "The map, lifted out of the ground", lens: The map in a ring of monsters, gate: A gate, seal: A seal, stair: A spiral stair, crag: A stronghold against the moon}
    full_cover: {label: The picture is the whole cover, help: No title is printed over it.}
    back: {label: Back cover}
    credits: {label: Credits}
    notes: {label: Rule spare room for notes}
    contents:
      label: Contents
      add: Add a part
      help: "In order. With none listed, the zine holds everything."
      item:
        label: Part
        blank: rooms
        other: "Another sheet, or an article"
        example: history.md
        choices: {intro: Introduction, level-map: Level map, rooms: Rooms, encounters: Encounters, monsters: Monsters, tables: Tables, handouts: Handouts, underclock: The Underclock, marching-order: Marching order, omen: The Omen Die, entrance: Finding the Entrance, event-pool: The Event Pool, attention: The Attention Die}

clock:
  keys:
    length: {label: Squares}
    faces: {label: Squares with a face, default: Every sixth, help: "Such as 6, 12, 18."}
    face_icons: {label: The faces' icons, add: Add an icon, help: Used in turn., item: {label: Face, blank: goblin-head}}
    faction: {help: ""}
    patrol: {label: Patrol, help: Who arrives when the clock runs out.}
    specials: {label: Specials, help: What a 5 and a 6 bring on the encounter die., choices: {common: Common, haunted: Haunted, starship: Starship}}
    noise: {label: Habitual noise, default: "0", help: Sizes added to the Alertness die.}
    late_noise: {label: Roll Alertness even when noise has ended the clock}
    reveal: {label: Show the players who is coming}

underclock:
  common: [icon, faction, length, stats, specials, reveal, patrol, zones]
  keys:
    zones: {label: Zones, add: Add a zone, help: Each has a clock of its own.}

zone:
  common: [name, icon, faction, length]
  blank: {name: New zone}

marchingorder:
  keys:
    ranks: {label: Ranks}
    files: {label: Abreast}

omen:
  keys:
    chain: {default: "d4, d6, d8, d10, d12, d20"}
    start: {label: Starts on, kind: dice, example: d4}
    results: {label: Results in your own words, help: Those that you leave empty keep their usual words., choices: {"1": Silence, "2": Delay, "3": Consume, "4": Change, "5": Omen, "6": Encounter}}

entrance:
  common: [difficulty, ties, aids, signs]
  keys:
    difficulty: {label: Difficulty, unset: Any, choices: {"1": "1", "2": "2", "3": "3", "4": "4", "5": "5", "6": "6"}}
    aids: {label: Aids, add: Add an aid, help: What helps the search., item: {label: Aid, blank: A map}}
    ties: {label: A tie, choices: {succeed: Succeeds, fail: Fails}}
    signs: {label: Signs, add: Add a sign, help: What each failed attempt turns up., item: {label: Sign, blank: A new sign}}

eventpool:
  keys:
    tyrant: {label: Tyrant, help: Who rules here.}
    events: {label: Events of your own, help: "Totals from 22 up are yours to fill. Any other can be reworded.", choices: {"2": "", "3": "", "4": "", "5": "", "6": "", "7": "", "8": "", "9": "", "10": "", "11": "", "12": "", "13": "", "14": "", "15": "", "16": "", "17": "", "18": "", "19": "", "20": "", "21": "", "22": "", "23": "", "24": ""}, common: ["22", "23", "24"]}

attention:
  keys:
    boss: {label: Boss, help: Whose attention it is.}
    chain: {default: "d4, d8, d12, d20"}
    results: {label: Results in your own words, help: Those that you leave empty keep their usual words., choices: {1-4: Clear, 5-9: Signs, 10-12: Coming, 13-18: Encounter, "19": Ambush, "20": The boss}}

procedure:
  noun: a house rule
  common: [title, intro, trackers, moves, players]
  blank:
    title: New house rule
    trackers: [{name: Danger, track: "6", marks: [{roll: "6", name: Trouble, text: It arrives.}]}]
    moves: [{name: Time passes, each_turn: "yes", then: [Danger +1]}]
  keys:
    based_on: {label: Based on, unset: Nothing}
    credit: {label: Credit, help: "Whose rule it is, printed at the foot."}
    trackers: {label: Trackers, add: Add a tracker, help: What you keep count of.}
    moves: {label: Moves, add: Add a move, help: "What happens, and when."}

tracker:
  common: [marks]
  blank: {name: New tracker, track: "6"}
  keys:
    track: {label: Squares, blank: "6"}
    clock: {label: Slices, blank: "6"}
    pool: {label: Dice, blank: 6d6}
    chain: {label: Dice, help: "", blank: [d4, d6, d8]}
    row: {label: Squares to a row}
    start: {label: Starts at, width: short}
    counts: {label: Counts}
    marks: {label: Marks, add: Add a mark, by: At, help: "What happens where: at 4, every 6, exactly 3 or past the end."}
    text: {label: Printed under it, width: wide}

move:
  common: [name, roll, when, each_turn, results, then]
  blank: {name: New move, roll: d6, results: [{roll: 1-3, text: Nothing happens.}, {roll: 4-6, text: Something happens.}]}
  keys:
    when: {label: When, example: The party rests}
    each_turn: {label: Every turn}
    roll: {label: Roll, width: short, example: d6}
    explodes: {label: Roll a top face again and add it}
    read: {label: Read several dice by, other: Counting other faces, example: count 1-3, choices: {total: Their total, highest: The highest, lowest: The lowest, count 1: Counting the ones}}
    at_least: {label: Roll at least, help: Dice to roll when the pool holds fewer.}
    modifiers: {label: Modifiers, help: Numbers that the table may add. Each gets its odds., example: "-1, 0, +1"}
    results: {label: Results, add: Add a result, help: "One for each range, such as 2 or less, 3-5 or 6+. A roll may name a tracker, as in d20 + Depth."}

outcome:
  common: [icon, then]
  keys:
    text: {label: What happens}
