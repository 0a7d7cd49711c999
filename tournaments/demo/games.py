"""Made-up games in the proportions of real lists: a tenth passed, about 15 % lost, two of three plain."""

from collections.abc import Callable
from random import Random
from typing import Any

from skat.rules.facts import Facts
from skat.rules.lists import Deal
from tournaments.domain.changes import changing
from tournaments.domain.games import Fields, line_fields, new_game
from tournaments.domain.ledger import TOTAL_FIELDS, count, ledgers
from tournaments.models import Game, GameList, Series

GAMES = {"diamonds": 11, "hearts": 13, "spades": 16, "clubs": 20, "grand": 32, "null": 8}
MATADORS = {1: 36, 2: 20, 3: 8, 4: 3, -1: 20, -2: 10, -3: 3}


def random_facts(random: Random) -> dict[str, Any]:
    if random.random() < 0.1:
        return {"ending": "passed"}
    (game,) = random.choices(list(GAMES), list(GAMES.values()))
    facts: dict[str, Any] = {"game": game, "won": random.random() > 0.17, "hand": random.random() < 0.08}
    if game == "null":
        return facts | {"ouvert": random.random() < 0.45}
    (matadors,) = random.choices(list(MATADORS), list(MATADORS.values()))
    return facts | {"matadors": matadors} | ({"schneider": True} if facts["won"] and random.random() < 0.2 else {})


def fill_lists(series: Series, random: Random, games: Callable[[GameList], int]) -> None:
    """Judged and counted as any game is, but stored in bulk: a championship has 150,000 of them."""
    judged: dict[tuple[Any, ...], Fields] = {}

    def fields(game_list: GameList, deal: Deal) -> Fields:
        facts, declarer = random_facts(random), random.choice(deal.players)
        key = (declarer, *facts.items())
        if key not in judged:
            judged[key] = line_fields(game_list, deal, declarer, Facts(**facts))
        return judged[key]

    with changing(series.event_id):
        for ledger in ledgers(list(series.lists.all())):
            game_list = ledger.game_list
            numbers = range(1, games(game_list) + 1)
            ledger.games = [new_game(game_list, n, None, **fields(game_list, game_list.rota.deal(n))) for n in numbers]
            Game.objects.bulk_create(ledger.games)
            for seat in count(ledger):
                seat.save(update_fields=TOTAL_FIELDS)
            game_list.confirmed = game_list.dealt == game_list.planned_games
            game_list.save()
