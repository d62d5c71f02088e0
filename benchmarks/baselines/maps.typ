// The room and the icons are PDFs, which Typst stores once. With SVGs it is much slower.
#let batch = json("maps.json")
#let inch = 34.5pt
#set page(paper: "a4", margin: 12.3mm)
#set text(font: "Alegreya Sans", size: 9.5pt)
#set par(spacing: 7pt)
#set block(spacing: 7pt)
#let black-letter(size, words) = text(font: "Grenze Gotisch", weight: 600, size: size, words)
#let badge(letter) = circle(radius: 5.5pt, fill: black, inset: 0pt,
  align(center + horizon, text(7.5pt, white, strong(letter))))
#let room = image("room.pdf", width: batch.box.at(2) * 1pt)
#let at(x, y) = (x * inch - batch.box.at(0) * 1pt, y * inch - batch.box.at(1) * 1pt)
#let around((x, y), side, body) = place(dx: x - side / 2, dy: y - side / 2, body)

#for (index, groups) in batch.maps.enumerate() [
  #let pieces = groups.map(group => group.copies.map(one => one + (icon: group.icon))).flatten()
  #pagebreak(weak: true)
  #text(font: "Alegreya", 11pt)[*The Drowned Mint*] #h(1fr) _seed 1187 · variant #(index + 1)_

  #black-letter(32pt)[2\. Counting Hall] #h(1fr) #text(13pt)[14 × 10 in (70 × 50 ft)]
  #line(length: 100%, stroke: 1.8pt)
  #block({
    let centre = at(7, 5)
    place(room)
    for one in pieces {
      place(line(start: centre, end: at(one.x, one.y), stroke: (thickness: 0.6pt, dash: "dotted")))
    }
    for one in pieces {
      let (spot, side) = (at(one.x, one.y), one.size * inch)
      around(spot, side, circle(width: side, fill: white, stroke: 1pt))
      around(spot, side * 0.66, image(one.icon + ".pdf", width: side * 0.66))
      around((spot.at(0), spot.at(1) - side / 2), 11pt, badge(one.letter))
    }
    around(centre, 7pt, circle(width: 7pt, fill: white, stroke: 0.6pt))
    box(height: batch.box.at(3) * 1pt)
  })
  #align(center, text(8.5pt)[
    ↑ north; bearings run clockwise · a square is 5 ft · reduced to 48% ·
    Centre: 7 in from the west, 5 in from the north \
    Door, south G10 #h(1em) Door, east N3 #h(1em) Secret door, west A8 #h(1em) hidden
  ])
  #text(font: "Alegreya", 10.5pt, batch.text)

  #black-letter(16pt)[Setting out] #h(1fr)
  #text(9pt)[_inches to each piece’s centre: → from the west edge, ↓ from the north edge_]
  #line(length: 100%, stroke: 0.8pt)
  #table(
    columns: (28pt, 116pt, 1fr, 1fr, 1fr), stroke: none, inset: 4pt, align: horizon,
    fill: (_, row) => if calc.odd(row) { luma(237) },
    ..groups.map(group => (
      image(group.icon + ".pdf", width: 16pt), [*#group.name* #emph(group.remarks)],
      group.copies.map(one => [
        #box(baseline: 2pt, badge(one.letter)) #text(10.5pt)[→ *#one.west* ↓ *#one.north*] #one.square \
        #h(14pt) #text(7pt, one.figures)
      ]),
      range(calc.rem(3 - calc.rem(group.copies.len(), 3), 3)).map(_ => []),
    )).flatten(),
  )
  #text(7.5pt)[The pieces are already rolled. *DD* is a random bearing from the centre, as far as
    the edge. With a die, the piece goes that many inches, unless the _edge_ comes first. A piece
    that no roll could place was _moved_ to the nearest free spot.]

  #v(1fr) #line(length: 100%, stroke: 0.4pt)
  #text(7pt)[Placement after “Directional Dice” (Controlled Chaos Gaming). Icons by Delapouite,
    Lorc: game-icons.net, creativecommons.org/licenses/by/3.0.]
]
