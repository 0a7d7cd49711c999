"""Ties each case to a game, and puts on the list what a decision could not write there."""

from collections.abc import Iterator
from itertools import pairwise

from tournaments.hosting.first_release.history import is_ruling, place_of, statement
from tournaments.hosting.first_release.rows import AUTHORITY, OldList, Row, outcome

GIVES_A_RESULT = {"score": "Spiel werten", "pass": "Spiel einpassen"}
UPHELD, STANDS = "Entscheidung bestätigen", "Die Liste gilt wie vor dem Streit"


def tie_to_games(old: OldList, free_ids: Iterator[int]) -> None:
    """A case about a paper list had no game."""
    by_id = {game["id"]: game for game in old.games}
    for case in old.cases:
        case["about"] = by_id[case["game"]] if case["game"] else old.game_or_new(case["called_number"], free_ids)


def dispute_of(cases: list[Row]) -> str:
    if not all(case["decisions"] for case in cases):
        return "called"
    return "decided" if all(case["state"] == "decided" for case in cases) else "appealed"


def orders_of(case: Row) -> list[Row]:
    """The decisions that ordered something themselves. The last one stands."""
    return [each for each in case["decisions"] if not each["upholds"]]


def is_unwritten(decision: Row) -> bool:
    return decision["action"] in GIVES_A_RESULT and not decision["revisions"]


def ruling_of(decision: Row, number: int, rule_book: str) -> Row:
    """What a decision that gives a result says about its game."""
    version: Row = decision | {"uid": None}
    if not decision["stored_verdict"]:
        version |= {"stored_facts": {"rules": rule_book, "ending": "passed"}, "stored_verdict": {"status": "passed"}}
    version |= {"state": version["stored_verdict"]["status"], "score": version["stored_verdict"].get("score", 0)}
    act = decision | {"reason": GIVES_A_RESULT[decision["action"]], "number": number}
    return statement(version, act, AUTHORITY[decision["level"]]) | {"decisions": [decision["id"]]}


def write_decisions(old: OldList, case: Row) -> None:
    if not case["decisions"]:
        return
    game, first, standing = case["about"], case["decisions"][0], orders_of(case)[-1]
    if is_unwritten(standing):
        _write_ruling(old, game, standing)
    if first["action"] == "stands" and not old.sums_over(game["number"]):
        said = _standing_at(game, first)
        if said and outcome(said) and not is_ruling(said):
            _repeat(game, said, first, STANDS)
    for earlier, decision in pairwise(case["decisions"]):
        if decision["upholds"]:
            for each in old.games:
                _uphold(each, earlier, decision)


def _write_ruling(old: OldList, game: Row, decision: Row) -> None:
    """Only where it changes no total: under paper sums, or before the game that the desk typed afterwards."""
    place = place_of(game["history"], decision)
    if old.sums_over(game["number"]) or place < len(game["history"]):
        game["history"].insert(place, ruling_of(decision, game["number"], old.rule_book))


def _uphold(game: Row, earlier: Row, decision: Row) -> None:
    for said in game["history"]:
        if earlier["id"] in said["decisions"]:
            said["decisions"].append(decision["id"])
    if (standing := _standing_at(game, decision)) and decision["id"] in standing["decisions"] and outcome(standing):
        _repeat(game, standing, decision, UPHELD)


def _standing_at(game: Row, decision: Row) -> Row | None:
    place = place_of(game["history"], decision)
    return game["history"][place - 1] if place else None


def _repeat(game: Row, said: Row, decision: Row, reason: str) -> None:
    """The result now has this decision's authority."""
    act = {"by": decision["by"], "at": decision["at"], "reason": reason, "decisions": [decision["id"]]}
    game["history"].insert(
        place_of(game["history"], decision), said | act | {"authority": AUTHORITY[decision["level"]]}
    )
