"""What a game counted before a decision and after it."""

from datetime import datetime
from typing import NamedTuple

from rulings.models import Decision
from skat.rules.statements import Line, Statement
from tournaments.core.ledger import Ledger
from tournaments.models import GameStatement


class Change(NamedTuple):
    line: Line
    before: Statement
    after: Statement


def changes_by(ledger: Ledger, decision: Decision) -> list[Change]:
    """The case's own game, and then any other that the decision wrote on. What the table entered later is left out."""
    # One that upholds shares the statements of another, and a reversal elsewhere may repeat them later.
    own = decision.statements.filter(at__gte=decision.at)
    if following := Decision.objects.filter(case__game_list=ledger.game_list, pk__gt=decision.pk).first():
        own = own.filter(at__lt=following.at)
    written = dict(own.values_list("game", "position"))
    changes = []
    for line in map(ledger.line_with, dict.fromkeys((decision.case.game_id, *written))):
        before = _standing_before(line, decision.at)
        after = next((each for each in line.statements if each.position == written.get(line.pk)), before)
        changes.append(Change(line, before, after))
    return changes


def _standing_before(line: Line, moment: datetime) -> Statement:
    known = set(GameStatement.objects.filter(game=line.pk, at__lt=moment).values_list("position", flat=True))
    then = Line(line.pk, line.number, line.deal)
    for statement in line.statements:
        if statement.position in known:
            then.add(statement)
    return then.standing
