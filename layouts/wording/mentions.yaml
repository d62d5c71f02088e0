# How each language points to a room, as in "room 7" and "rooms 3 and 4". Commas part the words.
#   not_before: after one of these, as in "a room 10 paces long", the number is no room's
#   not_after: nor is it before one of these
any:
  not_after: m, cm, km, ft, sq, x, gp, sp, cp, pp, xp, hp, hd, kg, lb, lbs
en:
  room: room, area, chamber, location, cave, rm
  rooms: rooms, areas, chambers, locations, caves
  and: and, or, and/or, to, through, thru
  level: level, levels, floor
  not_before: a, an, this, each, every, another, any, per
  not_after: >-
    feet, foot, inch, inches, yard, yards, yd, metre, metres, meter, meters, mile, miles, paces,
    squares, square, hexes, wide, long, high, deep, tall, across, times, percent, turns, rounds,
    seconds, minutes, hours, days, weeks, months, years
de:
  room: Raum, Raums, Raumes, Bereich, Bereichs, Kammer, Zimmer, Ort, Gebiet
  rooms: Räume, Räumen, Bereiche, Bereichen, Kammern, Zimmern, Orte, Orten
  and: und, oder, bis
  level: Ebene, Stock, Stockwerk, Etage
  not_before: ein, eine, einem, einen, einer, eines, dieser, diesem, diesen, jeder, jedem, jeden, pro
  not_after: >-
    Fuß, Meter, Metern, Schritt, Schritte, Felder, mal, breit, lang, hoch, tief, Runden, Phasen,
    Minuten, Stunden, Tage, Jahre, Prozent, GM, SM
fr:
  room: salle, pièce, zone, chambre, lieu
  rooms: salles, zones, chambres, lieux
  and: et, ou, à
  level: niveau, étage
  not_before: un, une, ce, cette, chaque, par
  not_after: pieds, mètres, pas, cases, fois, tours, rounds, minutes, heures, jours, ans, po, pa
es:
  room: sala, habitación, área, zona, cámara
  rooms: salas, habitaciones, áreas, zonas, cámaras
  and: y, o, a
  level: nivel, piso
  not_before: un, una, esta, este, cada
  not_after: pies, metros, pasos, casillas, veces, turnos, asaltos, minutos, horas, días, mo
it:
  room: stanza, sala, area, zona
  rooms: stanze, sale, aree, zone
  and: e, o, a
  level: livello, piano
  not_before: un, una, questa, ogni
  not_after: piedi, metri, passi, quadretti, volte, turni, round, minuti, ore, giorni, mo
pt:
  room: sala, área, câmara
  rooms: salas, áreas, câmaras
  and: e, ou, a
  level: nível, andar
  not_before: um, uma, esta, nesta, cada
  not_after: pés, metros, passos, quadrados, vezes, turnos, rodadas, minutos, horas, dias, po
nl:
  room: kamer, ruimte, gebied
  rooms: kamers, ruimtes, ruimten, gebieden
  and: en, of, tot
  level: niveau, verdieping
  not_before: een, deze, dit, elke
  not_after: voet, meter, vakjes, keer, beurten, rondes, minuten, uur, dagen
pl:
  room: pomieszczenie, pomieszczenia, pomieszczeniu, komnata, komnaty, komnacie, sala, sali
  rooms: pomieszczeń, pomieszczeniach, komnat, komnatach, sale, salach
  and: i, oraz, lub, do
  level: poziom, poziomie, poziomu
  not_before: tym, tej, każdym, każdej
  not_after: stóp, stopy, metrów, metry, razy, tur, tury, rund, rundy, minut, godzin, sz
ru:
  room: комната, комнаты, комнате, комнату, комнатой, зал, зала, зале, область, области
  rooms: комнат, комнатах, залы, залах
  and: и, или
  level: уровень, уровне, уровня, этаж, этаже
  not_before: этой, этом, каждой, каждом
  not_after: футов, фута, метров, метра, м, на, х, раз, раза, ходов, раундов, минут, зм
