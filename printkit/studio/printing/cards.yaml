# What the studio offers to make, and each thing's options. The dialog is drawn from this.
#
# An option's `flags` are those of the card's command that it stands for. It is shown only `when`
# each option named there has one of those values. Its first choice is the usual one, and `other`
# lets a value be typed. `own` names choices that come from the dungeon, and go first.
# `like` names a key of the dungeon whose field has the rest of them.

shared:
  paper: &paper
    label: Paper
    kind: list
    flags: [--paper]
    own: paper
    like: paper
    other: 6x9 in
  theme: &theme
    label: Look
    kind: list
    flags: [--theme]
    choices: {"": This dungeon’s own}
    like: theme
  seed: &seed
    label: Seed
    kind: text
    note: Any word rolls the pieces afresh
    flags: [--seed]
    folded: true
  format: &format
    label: File type
    note: Print from PDF
    flags: [--format]
    choices: {pdf: PDF, svg: SVG, png: PNG}
  svg_text: &svg_text
    label: Lettering
    note: Shapes look the same anywhere
    flags: [--svg-text]
    choices: {outline: As shapes, live: Editable}
    when: {format: [svg]}
  square: &square
    label: Square size
    note: To suit your bases
    flags: [--square]
    own: square
    choices: {1in: 1 inch, 25mm: 25 mm}
    other: 30 mm
  measured: &measured
    label: Rulers came to
    kind: text
    example: 3.9 x 3.95 in
    note: Short side, then long, if they print wrong
    flags: [--measured]
    folded: true

cards:
  kit:
    title: Table kit
    blurb: Every sheet, with the room key
    command: build
    more: Seed, square size and printer correction
    options:
      sheets:
        label: Sheets
        choices: {all: All of them, some: Choose some}
      only: {label: Which, kind: ticks, own: sheets, flags: [--only], when: {sheets: [some]}}
      layout: {label: Also add, kind: ticks, own: extras, flags: [--layout], when: {sheets: [all]}}
      paper: *paper
      theme: *theme
      format: &kit_format
        <<: *format
        choices: {pdf: PDF, svg: SVG, png: PNG, html: Web page}
      svg_text: *svg_text
      seed: *seed
      square: {<<: *square, folded: true}
      measured: *measured

  players:
    title: Players’ pages
    blurb: Only what the players may see
    command: build
    lacking: Add the party, or let the players see a table or a room’s map.
    added_at: [party]
    options:
      which:
        label: Pages
        own: for_players
        note: The map shows what they may explore
      paper: *paper
      theme: *theme
      format: {<<: *format, choices: {pdf: PDF, html: Web page}}
      seed: *seed

  one-page:
    title: One-page dungeon
    blurb: The map and every room on one side
    command: build
    lacking: Add a room or a table.
    added_at: [rooms]
    options:
      paper: {<<: *paper, note: Larger paper holds more words}
      theme: *theme
      format: *kit_format
      svg_text: *svg_text
      seed: *seed

  zine:
    title: Zine
    blurb: A booklet to fold, or files for a print shop
    command: zine
    more: Look, Risograph and printer corrections
    options:
      form:
        label: Make
        kind: list
        flags: [--fold, --spreads, --format]
        choices:
          booklet: A booklet to fold and staple
          trifold: A pamphlet, folded in three
          mini: A pocket zine from one sheet
          read: Single pages, to read
          spreads: Facing pages, for screens
          shop: Files for a print shop
          web: A web page
      shop:
        label: Shop
        kind: list
        flags: [--printer]
        choices: {lulu: Lulu, mixam: Mixam, dtrpg: DriveThruRPG, home: "A copy shop, with no bleed"}
        when: {form: [shop]}
      page:
        <<: *paper
        label: Page size
        own: page
        when: {form: [booklet, read, spreads, shop]}
      sheet: {<<: *paper, when: {form: [trifold, mini]}}
      cover:
        label: Cover
        note: Apart, it wraps round the pages
        flags: [--cover]
        choices: {"": In the file, stapled: Stapled, glued: Glued}
        when: {form: [shop]}
      spine:
        label: Spine
        kind: text
        example: 4.2 mm
        note: Its width, from your shop
        flags: [--spine]
        when: {cover: [glued]}
      colour:
        label: Inside
        note: Colour costs more
        flags: [--colour]
        choices: {"": Black only, "yes": In colour}
        when: {shop: [lulu, mixam]}
      one_sided:
        label: My printer does
        flags: [--one-sided]
        choices: {"": Both sides, "yes": One side}
        when: {form: [booklet, trifold]}
      flip:
        label: It flips on the
        note: The test sheet will tell you
        flags: [--flip]
        choices: {short: Short edge, long: Long edge}
        when: {form: [booklet, trifold]}
      press:
        label: Printed on
        note: A Riso takes a file for each ink
        flags: [--printer]
        choices: {home: A printer, riso: A Risograph}
        when: {form: [booklet, trifold, mini, read]}
        folded: true
      back_offset:
        label: Backs are out by
        kind: text
        example: 1.5, -2
        note: As read off the test sheet, in mm
        flags: [--back-offset]
        when: {form: [booklet, trifold]}
        folded: true
      creep:
        label: Creep
        kind: text
        example: 1 mm
        note: Moves the middle pages in
        flags: [--creep]
        when: {form: [booklet]}
        folded: true
      crop_marks:
        label: Crop marks
        flags: [--crop-marks]
        choices: {"": None, "yes": Add them}
        when: {form: [read, shop]}
        folded: true
      engine:
        label: Set by
        kind: list
        note: For a look with its own templates
        flags: [--engine]
        choices: {"": Whichever the look needs, printkit: printkit itself, html: Web templates}
        when: {form: [booklet, read, spreads, shop]}
        folded: true
      theme: {<<: *theme, folded: true}
      seed: *seed

  map:
    title: Battle map at true scale
    blurb: For miniatures
    command: scatter
    lacking: Give a room a size, like 14 × 10.
    added_at: [rooms]
    more: Paper, overlap and printer correction
    options:
      room: {label: Room, kind: list, own: rooms, flags: [--room]}
      form:
        label: Make
        kind: list
        flags: [--tiles, --plotter, --vtt]
        choices:
          tiles: Tiles to tape together
          full-size: One large sheet, for a plotter
          scatter: A page to set it out from
          vtt: A virtual tabletop’s picture
      variants:
        label: How many
        kind: count
        counts: layout
        least: 1
        most: 1000
        note: Each one scatters the pieces afresh
        flags: [--variants]
      cards:
        label: Maps to a page
        flags: [--cards]
        choices: {"": "1", "2": "2", "4": "4", "6": "6", "9": "9"}
        when: {form: [scatter]}
      square: *square
      creatures:
        label: Creatures
        note: Hidden pieces are never drawn
        flags: [--creatures]
        choices: {"yes": Draw them, "": Leave them off}
        when: {form: [tiles, full-size, vtt]}
      pixels:
        label: Each square is
        kind: count
        counts: pixel
        least: 10
        most: 1000
        step: 10
        usual: "100"
        note: Roll20 uses 70, Foundry 100
        flags: [--pixels]
        when: {form: [vtt]}
      format: {<<: *format, when: {form: [tiles, full-size, scatter]}}
      svg_text: *svg_text
      paper: {<<: *paper, folded: true, when: {form: [tiles, scatter]}}
      glue:
        label: Overlap
        kind: text
        example: 5 mm
        note: The strip to glue or tape
        flags: [--glue]
        when: {form: [tiles]}
        folded: true
      measured: {<<: *measured, when: {form: [tiles, full-size]}}
      tape:
        label: Measure in
        flags: [--tape]
        choices: {"": As usual, in: Inches, cm: Centimetres}
        folded: true
      no_rays:
        label: Lines from the centre
        flags: [--no-rays]
        choices: {"": As usual, "yes": Leave them off}
        when: {form: [scatter]}
        folded: true
      data:
        label: Positions
        note: A JSON file, for other programs
        choices: {"": On the page, "yes": As data too}
        when: {form: [scatter]}
        folded: true
      variant:
        label: Start at layout
        kind: text
        example: "7"
        note: To make a favourite again
        flags: [--variant]
        folded: true
      theme: {<<: *theme, folded: true}
      seed: *seed

  tokens:
    title: Tokens
    blurb: Counters and standees to cut out
    command: build
    lacking: Give a room some pieces, or switch on cut-out tokens.
    added_at: [tokens]
    more: Seed and printer correction
    options:
      square: *square
      paper: *paper
      theme: *theme
      format: *format
      svg_text: *svg_text
      measured: *measured
      seed: *seed

  block:
    title: One block for a layout program
    blurb: A table, map or tracker
    command: export
    options:
      block: {label: Block, kind: list, own: blocks, flags: [--list]}
      players:
        label: As seen by
        flags: [--players]
        choices: {"": The GM, "yes": The players}
        when: {block: ["map:*"]}
      width: {label: Width, kind: text, usual: 160 mm, note: Such as 90 mm or 4 in, flags: [--width]}
      theme: *theme
      format: {<<: *format, note: SVG stays sharp at any size, choices: {svg: SVG, pdf: PDF, png: PNG}}
      svg_text: *svg_text
      dpi:
        label: To the inch
        kind: count
        counts: dot
        least: 30
        most: 2400
        step: 50
        usual: "300"
        note: 300 is right for print
        flags: [--dpi]
        when: {format: [png]}
      seed: *seed

# The commands' advice names their flags. This is the same advice, in the dialog's words.
advice:
  or for tiles use --creatures: or have creatures drawn on its tiles
  use --pixels: use
  leave out --crop-marks: leave them out
  add --engine printkit: have it set by printkit itself
  add '--engine printkit': have it set by printkit itself
  use --cover stapled: choose a stapled cover
  give it as --spine: type it beside “Spine”
  build fewer sheets at a time with --only: choose fewer sheets
  ask for fewer variants, or one --room: ask for fewer layouts, or one room
  a smaller --square or less --glue: smaller squares or less overlap
  use --tiles: make it as tiles
  --tiles draws it: a battle map draws it
  ask for fewer --cards: put fewer maps on a page
  "'printkit export FILE --list' names the blocks that it has": choose another block
