"""Who and what gets a token, in the order that they are cut out."""

from collections.abc import Iterator
from itertools import count

from printkit.model.monsters import Monster
from printkit.model.rooms import Room
from printkit.page.marks import INCH
from printkit.parts.scene import Scene
from printkit.scatter.placements import RoomMap
from printkit.sheets.cut_outs import Figurine
from printkit.sheets.key.creatures import icon_of
from printkit.text.spans import plain
from printkit.theme import icons

_MOST_OF_A_KIND = 24  # in one room; a horde is not set out one by one


def of_the_party(scene: Scene) -> Iterator[Figurine]:
    base = INCH * scene.dungeon.square
    for number, member in enumerate(scene.dungeon.party, 1):
        guess = icons.guess(plain(member.role))
        icon = guess.name if guess and guess.kind == "creature" else "meeple"
        yield Figurine(member.name, str(number), icon, "creature", base, base)


def of_the_rooms(scene: Scene) -> Iterator[Figurine]:
    inch = INCH * scene.dungeon.square
    for index, room in enumerate(scene.dungeon.rooms):
        if rolled := scene.maps.get(index):
            yield from _pieces(rolled, inch)
        yield from _occupants(room, inch)


def _pieces(rolled: RoomMap, inch: float) -> Iterator[Figurine]:
    for one in rolled.by_letter():
        piece, letter = one.piece, f"{rolled.room.full_number}·{one.letter}"
        size = piece.width * inch, piece.depth * inch
        faces = piece.facing is not None
        token = Figurine(piece.name, letter, piece.icon, piece.kind, *size, piece.round, faces)
        yield token._replace(drawing=piece.drawing, seed=one.seed, place=piece.place)


def _occupants(room: Room, inch: float) -> Iterator[Figurine]:
    """As many as the dice could bring, numbered. A monster that is scattered has its tokens."""
    scattered = [piece.monster for piece in room.scatter if piece.monster]
    numbers = count(1)
    for one in room.occupants:
        if one.monster in scattered:
            continue
        monster = one.monster or Monster(one.name)
        sides = [side * inch for side in monster.size or (1,)]
        most = one.count if isinstance(one.count, int) else one.count.highest
        for _ in range(min(most, _MOST_OF_A_KIND)):
            letter = f"{room.full_number}·{next(numbers)}"
            yield Figurine(
                monster.name,
                letter,
                icon_of(monster),
                "creature",
                sides[0],
                sides[-1],
                len(sides) == 1,
                place=room.place,
            )
