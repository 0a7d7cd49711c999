"""Made-up games in the proportions of real lists: a tenth passed, about 15 % lost, two of three plain."""

from collections.abc import Callable
from random import Random
from typing import Any
from uuid import uuid4

from skat.rules.facts import Facts
from tournaments.core.changes import changing
from tournaments.core.results import renew_results
from tournaments.hosting.archive.rows import insert_rows, reserve_ids
from tournaments.lists.statements import columns_of, judged
from tournaments.models import Game, GameList, GameStatement, Series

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
    known: dict[tuple[Any, ...], dict[str, Any]] = {}

    def play(game_list: GameList, number: int) -> dict[str, Any]:
        deal = game_list.rota.deal(number)
        facts, declarer = random_facts(random), random.choice(deal.players)
        if (key := (declarer, *facts.items())) not in known:
            known[key] = columns_of(judged(game_list, deal, declarer, Facts(**facts)))
        return known[key] | {"game_list_id": game_list.pk, "position": number, "number": number, "uid": uuid4()}

    with changing(series.event_id):
        lists = {each: games(each) for each in series.lists.all()}
        said = [play(each, number + 1) for each, count in lists.items() for number in range(count)]
        ids = list(zip(reserve_ids(Game, len(said)), reserve_ids(GameStatement, len(said)), said, strict=True))
        insert_rows(Game, (row | {"id": game} for game, _pk, row in ids))
        insert_rows(GameStatement, (row | {"id": pk, "game_id": game} for game, pk, row in ids))
        series.lists.filter(pk__in=[each.pk for each in lists if lists[each] == each.planned_games]).update(
            confirmed=True
        )
        renew_results(series.event_id, series.lists.all())
