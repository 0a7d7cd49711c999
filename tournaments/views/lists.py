"""What the paper-like list needs, wherever it is shown."""

from typing import Any

from django.urls import reverse

from skat.rules.lists import GAME_BONUS
from tournaments.domain.ledger import Ledger
from tournaments.domain.list_view import rows_of
from tournaments.models import Game


def list_context(ledger: Ledger, game_route: str, *route_args: str, by_uid: bool = False) -> dict[str, Any]:
    def game_link(game: Game) -> str:
        return reverse(game_route, args=[*route_args, game.uid if by_uid else game.pk])

    struck = ledger.game_list.games.filter(state=Game.State.STRUCK).order_by("pk")
    return {
        "ledger": ledger,
        "game_list": ledger.game_list,
        "rows": rows_of(ledger),
        "struck": list(struck),
        "game_link": game_link,
        "game_bonus": GAME_BONUS,
    }
