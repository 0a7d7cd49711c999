"""What the paper-like list needs, wherever it is shown."""

from typing import Any
from uuid import UUID

from django.urls import reverse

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

    return {
        "ledger": ledger,
        "game_list": ledger.game_list,
        "rows": rows_of(ledger),
        "comings_and_goings": comings_and_goings(ledger.rota, ledger.house),
        "struck": [line for line in ledger.lines if line.number is None and line.statements],
        "game_link": game_link,
        "public": public,
        "game_bonus": ledger.house.game_bonus,
    }
