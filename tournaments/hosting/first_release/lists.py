"""One list, from its old rows to the new ones."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from itertools import accumulate

from tournaments.hosting.first_release.cases import dispute_of, tie_to_games, write_decisions
from tournaments.hosting.first_release.doubts import doubts_on, mark_offline_games
from tournaments.hosting.first_release.history import history_of, is_ruling, let_the_last_stand, name_each_id_once
from tournaments.hosting.first_release.paper import hold_gaps, paper_lines
from tournaments.hosting.first_release.rows import Changed, New, OldList, Row

FreeIds = defaultdict[str, Iterator[int]]  # by table


def convert_list(old: OldList, free_ids: FreeIds) -> Iterator[New | Changed]:
    _tell_histories(old, free_ids)
    _put_in_order(old)
    yield from _games_and_cases(old)
    for game in old.games:
        yield from _statements(old, game, free_ids)
    for sums in old.sums:
        yield Changed("tournaments.papersums", sums["id"], {"position": sums["position"]})
        yield from (New("tournaments.paperline", line) for line in paper_lines(old, sums))
    for doubt in doubts_on(old):
        yield New("tournaments.doubt", {"game_list": old.row["id"], **doubt._asdict()})


def _tell_histories(old: OldList, free_ids: FreeIds) -> None:
    decisions = sorted((each for case in old.cases for each in case["decisions"]), key=lambda each: each["id"])
    for game in old.games:
        game["history"] = history_of(game, decisions)
    tie_to_games(old, free_ids["tournaments.game"])
    for case in old.cases:
        write_decisions(old, case)
    for game in old.games:
        let_the_last_stand(game["history"])
    hold_gaps(old, free_ids["tournaments.game"])
    name_each_id_once(old)
    mark_offline_games(old)


def _put_in_order(old: OldList) -> None:
    """By time. A game's own statements keep their order even if the clock was set back, and sums win a tie."""
    timed: list[tuple[datetime, Row]] = []
    for history in (game["history"] for game in old.games):
        timed += zip(accumulate((said["at"] for said in history), max), history, strict=True)
    timed += [(sums["at"], sums) for sums in old.sums]
    for position, (_at, row) in enumerate(sorted(timed, key=lambda pair: pair[0]), 1):
        row["position"] = position


def _games_and_cases(old: OldList) -> Iterator[New | Changed]:
    for game in old.games:
        if "game_list" not in game:
            yield New("tournaments.game", {"id": game["id"], "game_list": old.row["id"], "number": game["number"]})
        if cases := [case for case in old.cases if case["about"] is game]:
            yield Changed("tournaments.game", game["id"], {"dispute": dispute_of(cases)})
    for case in old.cases:
        if case["game"] is None:
            yield Changed("rulings.case", case["id"], {"game": case["about"]["id"]})


def _statements(old: OldList, game: Row, free_ids: FreeIds) -> Iterator[New]:
    saw = None
    for said in game["history"]:
        barred = (said["barred"] or None) if is_ruling(said) else None
        pk = next(free_ids["tournaments.gamestatement"])
        row = said | {"id": pk, "game_list": old.row["id"], "game": game["id"], "saw": saw, "barred": barred}
        decisions = row.pop("decisions")
        yield New("tournaments.gamestatement", row)
        yield from (New("rulings.decision_statements", {"decision": each, "gamestatement": pk}) for each in decisions)
        saw = said["position"]
