# A labels file may name a phrase by its English words, so a reworded phrase's old words still count.
omen.omen.dice: "Roll {2d6} and hold them as the next two turns’ omens, in the party’s order."
pool.tyrant: "The tyrant is glimpsed: {name}"
pool.unnamed_tyrant: "The dungeon’s tyrant is glimpsed:"
pool.events.note: "by the total of the dice kept"
pool.events.6: "Two random encounters: indifferent with 2 dice, at odds with 3, allied against the party with 4."
rooms.title: "Room key"
