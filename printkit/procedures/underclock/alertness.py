"""The Alertness die: its ladder of sizes, its odds and its rules."""

from printkit.parts.chain import small_chain
from printkit.parts.legends import rule_text
from printkit.parts.odds import figures_under, label_width
from printkit.parts.scene import Scene
from printkit.procedures.underclock import rules
from printkit.procedures.underclock.settings import clock_in
from printkit.text.spans import Rich, joined
from printkit.typeset.paragraphs import paragraph, section
from printkit.typeset.strips import Area, Block, Strip, kept, spaced, together

_WIDEST_LADDER = 330.0
_NARROWEST_RUNG = 22.0


def _ladder(scene: Scene, width: float) -> list[Strip]:
    look, say, clock = scene.look, scene.say, clock_in(scene.dungeon, scene.zone)
    start = rules.starting_die(scene.dungeon.party, clock.noise)
    width = min(width, _WIDEST_LADDER)
    if not scene.dungeon.odds:
        return kept(small_chain(look, rules.LADDER, start, 0, width))
    odds = {
        sides: rules.clock_odds(clock.length, clock.faces, sides, clock.late_noise)
        for sides in rules.LADDER
    }
    rows = [
        (say("odds.turns"), {die: say.fixed(one.mean_turns) for die, one in odds.items()}),
        (say("odds.surprise"), {die: say.percent(one.surprise) for die, one in odds.items()}),
    ]
    room_for_labels = width - _NARROWEST_RUNG * len(rules.LADDER)
    left = label_width(look, [label for label, _ in rows], room_for_labels)
    pitch = (width - left) / len(rules.LADDER)
    strips = kept(small_chain(look, rules.LADDER, start, left, width))
    strips += [figures_under(look, label, figures, left, pitch) for label, figures in rows]
    return strips + paragraph(say("odds.clock"), look.style("tiny"), width)


def _rules(scene: Scene) -> list[Rich]:
    look, say = scene.look, scene.say
    top = say("underclock.ladder", die=say.die(rules.LADDER[-1]))
    late_noise = clock_in(scene.dungeon, scene.zone).late_noise
    return [
        rule_text(look, "underclock.roll"),
        joined([rule_text(look, "underclock.raise"), top]),
        rule_text(look, "underclock.on_noise" if late_noise else "underclock.on_early_noise"),
    ]


def alertness(scene: Scene) -> Block:
    look, say, clock = scene.look, scene.say, clock_in(scene.dungeon, scene.zone)

    def strips(area: Area) -> list[Strip]:
        body = _ladder(scene, area.width)
        texts = _rules(scene)
        if clock.noise:
            texts.append(say("underclock.noisy", sizes=clock.noise))
        for text in texts:
            body += spaced(paragraph(text, look.style("body"), area.width), look.pad * 1.3)
        title, note = say("underclock.alertness"), say("underclock.alertness_note")
        return together(section(look, area, title, body, note, gap=2), area.height / 2)

    return Block(strips, least=185)


def alertness_in_brief(scene: Scene) -> Block:
    look, say = scene.look, scene.say
    clock = clock_in(scene.dungeon, scene.zone)
    start = say.die(rules.starting_die(scene.dungeon.party, clock.noise))
    words = joined([say("underclock.alertness_at", die=start), *_rules(scene)])
    return Block(lambda area: paragraph(words, look.style("body"), area.width), least=120)
