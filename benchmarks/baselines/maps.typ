// The room, the pieces and the doors are PDFs, which Typst stores once. With SVGs it is much slower.
#let batch = json("maps.json")
#let inch = batch.inch * 1pt
#set page(paper: "a4", margin: 12.3mm)
#set text(font: "Alegreya Sans", size: 9.5pt)
#set par(spacing: 7pt)
#set block(spacing: 7pt)
#let black-letter(size, words) = text(font: "Grenze Gotisch", weight: 600, size: size, words)
#let badge(one) = {
  let (fill, ink, radius) = if one.kind == "creature" { (black, white, 50%) } else { (white, black, 2pt) }
  rect(width: 11pt, height: 11pt, radius: radius, fill: fill, stroke: 0.75pt, inset: 0pt,
    align(center + horizon, text(7.5pt, ink, strong(one.letter))))
}
#let room = image("room.pdf", width: batch.box.at(2) * 1pt)
#let at(x, y) = (x * inch - batch.box.at(0) * 1pt, y * inch - batch.box.at(1) * 1pt)
#let around((x, y), side, body) = place(dx: x - side / 2, dy: y - side / 2, body)

#for (index, groups) in batch.maps.enumerate() [
  #let pieces = groups.map(group => group.copies).flatten()
  #pagebreak(weak: true)
  #text(font: "Alegreya", 11pt)[*The Drowned Mint*] #h(1fr) _seed 1187 · variant #(index + 1)_

  #black-letter(32pt)[2\. Counting Hall] #h(1fr) #text(13pt)[14 × 10 in (70 × 50 ft)]
  #line(length: 100%, stroke: 1.8pt)
  #v(-4.5pt) #line(length: 100%, stroke: 0.4pt)
  #block({
    let centre = at(7, 5)
    place(room)
    for one in pieces {
      place(line(start: centre, end: at(one.x, one.y), stroke: (thickness: 0.6pt, dash: "dotted")))
    }
    for one in pieces {
      let (spot, side) = (at(one.x, one.y), one.size * inch)
      around(spot, side, image(one.drawing, width: side))
      around((spot.at(0), spot.at(1) - side / 2 - 3pt), 11pt, badge(one))
    }
    around(centre, 7pt, circle(width: 7pt, fill: white, stroke: 0.6pt))
    box(height: batch.box.at(3) * 1pt)
  })
  #align(center, text(8.5pt)[
    ↑ north; bearings run clockwise · a square is 5 ft · reduced to 46% ·
    Centre: 7 in from the west, 5 in from the north
  ])
  #text(8.5pt)[
    #for (sample, words) in batch.doors [#box(baseline: 3pt, image(sample)) #words #h(1em)]
    #box(baseline: 2pt, circle(width: 10pt, stroke: (thickness: 0.8pt, dash: "densely-dotted"))) hidden
  ]

  #text(font: "Alegreya", 10.5pt, batch.text)

  #black-letter(16pt)[Setting out] #h(1fr)
  #text(9pt)[_inches to each piece’s centre: → from the west edge, ↓ from the north edge_]
  #line(length: 100%, stroke: 0.8pt)
  #table(
    columns: (28pt, 116pt, 1fr, 1fr, 1fr), stroke: none, inset: 4pt, align: horizon,
    fill: (_, row) => if calc.odd(row) { luma(237) },
    ..groups.map(group => (
      image(group.thumbnail, width: 20pt), [*#group.name* #emph(group.remarks)],
      group.copies.map(one => [
        #box(baseline: 2pt, badge(one)) #text(10.5pt)[→ *#one.west* ↓ *#one.north*] #one.square \
        #h(14pt) #text(7pt, one.figures)
      ]),
      range(calc.rem(3 - calc.rem(group.copies.len(), 3), 3)).map(_ => []),
    )).flatten(),
  )
  #text(7.5pt)[The pieces are already rolled. *DD* is a random bearing from the centre, as far as
    the edge. With a die, the piece goes that many inches, unless the _edge_ comes first. A piece
    that no roll could place was _moved_ to the nearest free spot.†]

  #v(1fr) #line(length: 100%, stroke: 0.4pt)
  #text(7pt)[Placement after “Directional Dice” (Controlled Chaos Gaming). † A ruling by printkit,
    not the source. Icons by Delapouite,
    Lorc: game-icons.net, creativecommons.org/licenses/by/3.0.]
]
