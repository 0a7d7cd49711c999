"""Who may not declare a game. What is stored holds only his seat; his name is put in when the refusal is shown."""

from collections.abc import Sequence
from typing import NamedTuple

from skat.rules.phrases import Phrase, phrase
from skat.rules.statements import Line
from skat.rules.verdict import Problem, Verdict
from tournaments.core.ledger import ledger_of
from tournaments.lists.rows import players_in
from tournaments.models import GameList


class Bar(NamedTuple):
    number: int = 0  # the game's, since a stand-in may have the seat
    seats: Sequence[int] = ()


NO_BAR = Bar()


def bar_on(line: Line | None) -> Bar:
    return Bar(line.number or line.standing.number or 0, line.barred) if line else NO_BAR


def seat_is_barred(seat: int) -> Phrase:
    return phrase("Platz %(seat)s ist in diesem Spiel vom Reizen ausgeschlossen.", seat=seat)


def player_is_barred(name: str, seat: int) -> Phrase:
    return phrase("%(name)s (Platz %(seat)s) ist in diesem Spiel vom Reizen ausgeschlossen.", name=name, seat=seat)


def with_name(verdict: Verdict, game_list: GameList, number: int, declarer: int | None) -> Verdict:
    """For the table and the officials, and never to be stored."""
    if not (verdict.errors and declarer and verdict.errors[0].text == seat_is_barred(declarer)):
        return verdict
    text = player_is_barred(players_in(ledger_of(game_list), number)[declarer].shown_name, declarer)
    return verdict.model_copy(update={"errors": (Problem(field="declarer", text=text),)})


def named_verdict(game_list: GameList, line: Line) -> Verdict | None:
    return line.verdict and with_name(line.verdict, game_list, bar_on(line).number, line.declarer)
