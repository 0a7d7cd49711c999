"""What the paper-like list needs, wherever it is shown."""

from typing import Any
from uuid import UUID

from django.urls import reverse

from skat.rules.lists import GAME_BONUS
from tournaments.core.ledger import Ledger
from tournaments.lists.rows import rows_of
from tournaments.models import Game
from tournaments.models.plain import select


def list_context(ledger: Ledger, game_route: str, *route_args: str, by_uid: bool = False) -> dict[str, Any]:
    # One address with a gap, as building each game's own would take a tenth of the page's time.
    gap = UUID(int=0) if by_uid else 0
    before, _gap, after = reverse(game_route, args=[*route_args, gap]).rpartition(str(gap))

    def game_link(game: Game) -> str:
        return f"{before}{game.uid if by_uid else game.pk}{after}"

    struck = select(Game, "game_list_id = %s AND state = %s ORDER BY id", ledger.game_list.pk, Game.State.STRUCK)
    return {
        "ledger": ledger,
        "game_list": ledger.game_list,
        "rows": rows_of(ledger),
        "struck": struck,
        "game_link": game_link,
        "game_bonus": GAME_BONUS,
    }
