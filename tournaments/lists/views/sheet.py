"""What the paper-like list needs, wherever it is shown."""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _

from skat.rules.house import BY_THE_BOOK, House
from skat.rules.names import FIELD_NAMES
from skat.rules.statements import Line
from tournaments.core.ledger import Ledger
from tournaments.lists.leaving import comings_and_goings
from tournaments.lists.rows import rows_of


def list_context(
    ledger: Ledger, game_route: str, *route_args: str, by_uid: bool = False, public: bool = False
) -> dict[str, Any]:
    # One address with a gap, as building each game's own would take a tenth of the page's time.
    gap = UUID(int=0) if by_uid else 0
    before, _gap, after = reverse(game_route, args=[*route_args, gap]).rpartition(str(gap))

    def game_link(game: Line) -> str:
        return f"{before}{game.uid if by_uid else game.pk}{after}"

    house = ledger.house
    return {
        "ledger": ledger,
        "game_list": ledger.game_list,
        "rows": rows_of(ledger),
        "doublings": {name: FIELD_NAMES[name] for name in house.doublings},
        "footer": _footer(house),
        "notes": [*_house_notes(ledger), *comings_and_goings(ledger.rota, house)],
        "struck": [line for line in ledger.lines if line.number is None and line.statements],
        "game_link": game_link,
        "public": public,
    }


def _footer(house: House) -> dict[str, str]:
    """By the figure of a seat's total that each row shows."""
    rows = {"points": _("Spielpunkte")}
    if house.game_bonus:
        rows["own_bonus"] = _("(gewonnen − verloren) × %(bonus)s") % {"bonus": house.game_bonus}
    rows["bonus"] = _("verlorene Spiele der anderen")
    if house.dealer_credit:
        rows["credit"] = _("als Geber eingepasst × %(credit)s") % {"credit": house.dealer_credit}
    return rows | {"total": _("Endergebnis")}


def _house_notes(ledger: Ledger) -> Iterator[str]:
    """What a reader who knows the book needs in order to check the footer."""
    house, sizes = ledger.house, sorted({ledger.rota.deal(number).size for number in (1, ledger.next_number)})
    for size in sizes:
        if (bonus := house.loss_bonus.at(size)) != BY_THE_BOOK.loss_bonus.at(size):
            text = _("Hausregel: Bei %(size)s Spielern bringt ein verlorenes Spiel den anderen %(bonus)s Punkte.")
            yield text % {"size": size, "bonus": bonus}
    if not house.dealer_shares and sizes[-1] > 3:
        yield _("Hausregel: Wer aussetzt, bekommt nichts für ein verlorenes Spiel.")
    if house.ramsch and any(line.standing.outcome and line.standing.outcome.ramsch for line in ledger.games):
        yield _("Ein Ramsch zählt bei den Spielpunkten mit, sonst gilt er als eingepasst.")
