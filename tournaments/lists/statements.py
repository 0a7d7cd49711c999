"""Judging what was played, and adding it to a line. Every way in comes through here."""

import json
from typing import Any
from uuid import uuid4

from django.utils.translation import gettext as _

from skat.rules.bock import round_facts
from skat.rules.facts import Book, Ending, Facts
from skat.rules.judge import judge
from skat.rules.lists import Deal
from skat.rules.phrases import phrase
from skat.rules.statements import Authority, Line, State, Statement
from skat.rules.stored import stored_facts, stored_verdict
from skat.rules.verdict import Problem, Status, Verdict
from tournaments.core.ledger import Ledger
from tournaments.core.refusals import NotScored, Refused
from tournaments.lists.bars import NO_BAR, Bar, seat_is_barred, with_name
from tournaments.models import Game, GameList, GameStatement, Official
from tournaments.models.base import MAX_REASON

MAX_CORRECTIONS = 100


def verdict_for(game_list: GameList, deal: Deal, declarer: int | None, facts: Facts, bar: Bar = NO_BAR) -> Verdict:
    """Judge the facts under the event's book and house, and check that this seat can have declared."""
    verdict = judge(_under_event(game_list, facts))
    if verdict.status is not Status.SCORED:
        return verdict
    if facts.ending is Ending.RAMSCH:
        return _of_ramsch(verdict, deal, (declarer, *facts.tied_with))
    if declarer is None or not 1 <= declarer <= deal.columns:
        text = phrase("Der Alleinspieler fehlt: bitte Platz 1 bis %(size)s angeben.", size=deal.columns)
    elif declarer not in deal.seats:
        text = phrase("Platz %(seat)s ist vor diesem Spiel gegangen und kann nicht Alleinspieler sein.", seat=declarer)
    elif declarer == deal.dealer and declarer not in deal.players:
        text = phrase("Platz %(seat)s gibt dieses Spiel und kann nicht Alleinspieler sein.", seat=declarer)
    elif declarer not in deal.players:
        text = phrase("Platz %(seat)s setzt in diesem Spiel aus und kann nicht Alleinspieler sein.", seat=declarer)
    elif declarer in bar.seats:
        text = seat_is_barred(declarer)
    else:
        return verdict
    return Verdict(status=Status.INVALID, errors=(Problem(field="declarer", text=text),))


def _of_ramsch(verdict: Verdict, deal: Deal, seats: tuple[int | None, ...]) -> Verdict:
    """A bar keeps a player from bidding, not from a Ramsch."""
    if seats[0] is None:
        text = phrase("Bitte geben Sie an, für wen der Ramsch angeschrieben wird.")
    elif without_cards := [seat or 0 for seat in seats if seat not in deal.players]:
        text = phrase("Platz %(seat)s hatte in diesem Ramsch keine Karten.", seat=without_cards[0])
    elif len(set(seats)) < len(seats):
        text = phrase("Beim Gleichstand ist ein Spieler doppelt genannt.")
    else:
        return verdict
    return Verdict(status=Status.INVALID, errors=(Problem(field="declarer", text=text),))


def _under_event(game_list: GameList, facts: Facts) -> Facts:
    event = game_list.series.event
    return facts.under(Book(event.rule_book), event.house)


def in_its_round(facts: Facts, line: Line) -> Facts:
    """A correction that says nothing of Bock leaves the game in the round that it was in."""
    return facts.unless_said(**round_facts(line))


def held(game_list: GameList, facts: Facts | None) -> Statement:
    """A line that is held for a referee has no game yet, but it has its place in a round."""
    if facts is None:
        return Statement()
    return Statement(facts_json=json.dumps(stored_facts(_under_event(game_list, facts))))


def judged(
    game_list: GameList,
    deal: Deal,
    declarer: int | None,
    facts: Facts,
    bar: Bar = NO_BAR,
    *,
    keep_refused: bool = False,
) -> Statement:
    """Refused facts raise, or with `keep_refused` make an open line."""
    verdict = verdict_for(game_list, deal, declarer, facts, bar)
    counts = verdict.status in (Status.SCORED, Status.PASSED)
    if not counts and not keep_refused:
        raise NotScored(with_name(verdict, game_list, bar.number, declarer))
    return Statement(
        state=State(verdict.status.value) if counts else State.OPEN,
        declarer=declarer if verdict.status is not Status.PASSED and declarer in range(1, 6) else None,
        score=verdict.score,
        facts_json=json.dumps(stored_facts(_under_event(game_list, facts))),
        verdict_json=json.dumps(stored_verdict(verdict)),
    )


def why_outranked(line: Line, authority: int) -> str:
    """Empty if a statement of this authority would replace the one that stands."""
    if authority >= line.authority_needed:
        return ""
    if line.authority_needed == Authority.CORRECTION:
        return _("Dieses Spiel hat die Spielleitung berichtigt. Der Tisch kann es nicht ändern, aber widersprechen.")
    if authority >= Authority.REFEREE:
        return _("Über dieses Spiel hat schon eine höhere Instanz entschieden.")
    if line.authority_needed == Authority.COURT:
        return _("Dieses Spiel hat das Skatgericht entschieden. Es lässt sich nur über den Streitfall ändern.")
    if line.authority_needed == Authority.PANEL:
        return _("Dieses Spiel hat das Schiedsgericht entschieden. Es lässt sich nur über den Streitfall ändern.")
    return _("Dieses Spiel hat der Schiedsrichter entschieden. Es lässt sich nur über den Streitfall ändern.")


def new_line(ledger: Ledger, number: int) -> Line:
    game = Game.objects.create(game_list_id=ledger.game_list.pk, number=number)
    line = Line(game.pk, number, ledger.rota.deal(number))
    ledger.lines.insert(sum(0 < (each.number or 0) < number for each in ledger.lines), line)
    return line


def add_statement(
    ledger: Ledger, line: Line, statement: Statement, by: Official | None, reason: str = ""
) -> GameStatement:
    """One that lacks the authority to stand is kept as an objection. The caller holds the event's lock."""
    if by is None and line.corrections >= MAX_CORRECTIONS:
        raise Refused(_("Dieses Spiel wurde schon %(count)s-mal geändert.") % {"count": MAX_CORRECTIONS})
    ledger.last_position += 1
    statement = statement._replace(
        position=ledger.last_position,
        number=line.number,
        uid=statement.uid or (None if line.uid else uuid4()),
        objects=statement.objects or statement.authority < line.authority_needed,
    )
    act = {"saw": line.standing.position or None, "by": by, "reason": reason[:MAX_REASON]}
    row = GameStatement.objects.create(
        game_list_id=ledger.game_list.pk, game_id=line.pk, **columns_of(statement), **act
    )
    line.add(statement)
    return row


def columns_of(statement: Statement) -> dict[str, Any]:
    statement = statement.to_store()
    same = ("position", "uid", "number", "authority", "state", "declarer", "score", "waited", "replays")
    return {
        "is_objection": statement.objects,
        "facts": json.loads(statement.facts_json or "null"),
        "verdict": json.loads(statement.verdict_json or "null"),
        "barred": list(statement.barred) or None,
        **{name: getattr(statement, name) for name in same},
    }
