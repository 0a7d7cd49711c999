"""What both ways of entering a paper list share."""

from collections.abc import Collection, Iterable

from django.utils.translation import gettext as _

from tournaments.core.refusals import Doubtful
from tournaments.events.series import unsettled_lists
from tournaments.lists.locks import confirm_list, reopen_list
from tournaments.models import GameList, Official, Series


def warn(warnings: Iterable[str], accepted: Collection[str]) -> None:
    if not set(found := list(warnings)) <= set(accepted):
        raise Doubtful(found)


def if_short(game_list: GameList, filled: int) -> list[str]:
    """A warning, as handing a list in locks the table out."""
    message = _("Die Liste hat erst %(filled)s von %(planned)s Spielen. Sie gilt dann als abgegeben.")
    planned = game_list.planned_games
    return [message % {"filled": filled, "planned": planned}] if filled < planned else []


def hand_in(game_list: GameList, by: Official, *, plays_on: bool) -> None:
    if not plays_on:
        confirm_list(game_list, by)
    elif game_list.confirmed and game_list.series.state != Series.State.CLOSED:
        reopen_list(game_list, by)


def next_missing(after: GameList) -> GameList | None:
    """Only lists without any game, as the others are being kept on a phone."""
    empty = [each for each in unsettled_lists(after.series) if not (each.dealt or each.totals) and each.pk != after.pk]
    return min(empty, key=lambda each: (each.table < after.table, each.table), default=None)
