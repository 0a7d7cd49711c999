"""Lists with paper sums: what the desk had settled stays settled."""

from collections import Counter
from collections.abc import Iterator

from tournaments.hosting.first_release.history import standing_of, statement
from tournaments.hosting.first_release.rows import ENTRY, OldList, Row, outcome

EMPTY_LINE: Row = {"uid": None, "state": "open", "declarer": None, "score": 0, "barred": [], "stored_verdict": {}}


def hold_gaps(old: OldList, free_ids: Iterator[int]) -> None:
    """A game struck before sums left a gap. An open line holds it, so that the phone's next number stays the next."""
    struck = sum(game["number"] is None for game in old.games)
    for sums in old.valid_sums:
        for number in range(max(sums["first_game"] - struck, 1), sums["first_game"]):
            if not old.sums_over(number) and not (game := old.game_or_new(number, free_ids))["history"]:
                game["history"].append(statement(EMPTY_LINE, sums | {"reason": "", "number": number}, ENTRY))


def paper_lines(old: OldList, sums: Row) -> Iterator[Row]:
    """The paper holds a corrected or ruled game as it stands, unless its counts leave no room for that."""
    room = _counts(sums)
    for game in old.games:
        if game["history"] and old.sums_over(game["number"]) is sums and _is_settled(old, game, sums):
            said = standing_of(game)
            if room[kind := (said["declarer"], said["score"] > 0)] > 0:
                room[kind] -= 1
                written = {"declarer": said["declarer"], "score": said["score"], "at": max(said["at"], sums["at"])}
                yield {"sums": sums["id"], "game": game["id"], "by": sums["by"], **written}


def _counts(sums: Row) -> Counter[tuple[int | None, bool]]:
    """How many games the sums have, by declarer and whether he won."""
    counts: Counter[tuple[int | None, bool]] = Counter({(None, False): sums["passed"]})
    for seat, own in enumerate(sums["seats"], 1):
        counts[seat, True], counts[seat, False] = own["won"], own["lost"]
    return counts


def _is_settled(old: OldList, game: Row, sums: Row) -> bool:
    """The desk saw what was there before the sums, and had to tick off a later ruling. Of the rest it never heard."""
    said = standing_of(game)
    overruled = any(each["authority"] > ENTRY for each in game["history"])
    seen = said["position"] < sums["position"] or bool(said["decisions"])
    return bool(overruled and seen and outcome(said)) and game["number"] not in old.for_the_desk
