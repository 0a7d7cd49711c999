"""Made-up games in the proportions of real lists: a tenth passed, about 15 % lost, two of three plain."""

from collections.abc import Callable
from random import Random
from typing import Any
from uuid import uuid4

from skat.rules.facts import Facts
from skat.rules.lists import Deal
from tournaments.core.changes import changing
from tournaments.core.ledger import ledgers, recount
from tournaments.lists.games import line_fields, new_game
from tournaments.models import Game, GameList, Series
from tournaments.models.plain import insert_all, like, update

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
    judged: dict[tuple[Any, ...], Game] = {}

    def play(game_list: GameList, number: int, deal: Deal) -> Game:
        facts, declarer = random_facts(random), random.choice(deal.players)
        if (key := (declarer, *facts.items())) not in judged:
            judged[key] = new_game(game_list, number, None, **line_fields(game_list, deal, declarer, Facts(**facts)))
        place = {"game_list_id": game_list.pk, "number": number, "dealer": deal.dealer, "table_size": deal.size}
        return like(judged[key], uid=uuid4(), **place)

    with changing(series.event_id):
        filled = ledgers(list(series.lists.all()))
        for ledger in filled:
            game_list, rota = ledger.game_list, ledger.game_list.rota
            ledger.games = [play(game_list, number, rota.deal(number)) for number in range(1, games(game_list) + 1)]
            recount(ledger)
            game_list.confirmed = game_list.dealt == game_list.planned_games
        insert_all(Game, [game for ledger in filled for game in ledger.games])
        update(GameList, [ledger.game_list for ledger in filled], ["confirmed"])
