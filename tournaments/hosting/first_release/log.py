"""Only the log tells in which order people were recorded and games were struck or inserted."""

from collections import defaultdict
from collections.abc import Iterable

from tournaments.hosting.first_release.rows import OldList, Row

STRUCK, INSERTED = "gestrichen", "eingefügt"
STAND_IN = "Ersatz auf Platz %(seat)s ab Spiel %(number)s"
WRONG_SEAT = "saß falsch, keine Punkte bis Spiel %(number)s"
FOURTH = "spielt ab Spiel %(number)s als Vierter mit"


def log_by_table(entries: Iterable[Row]) -> defaultdict[tuple[int, int, int], list[Row]]:
    """By the event's id, the series' number and the table's."""
    found = defaultdict(list)
    for entry in entries:
        values = entry["action"].get("values", {})
        what = values.get("action") or values.get("what")
        if "list" in values and what and what["text"] in (STRUCK, INSERTED, STAND_IN, WRONG_SEAT, FOURTH):
            table = values["list"]["values"]
            line = entry | values | what.get("values", {}) | {"what": what["text"]}
            found[entry["event"], table["series"], table["table"]].append(line)
    return found


def recorded(old: OldList, what: str, **values: int) -> Row | None:
    """The latest such entry."""
    return next((each for each in reversed(old.log) if each["what"] == what and values.items() <= each.items()), None)


def moved(old: OldList, number: int, since: Row, *, is_end: bool = False) -> int:
    """Where a stretch would begin or end, had it followed its games after that log entry."""
    for entry in (each for each in old.log if each["id"] > since["id"]):
        if entry["what"] == INSERTED:
            number += entry["number"] <= number
        elif entry["what"] == STRUCK and not _only_undoes(old, entry):
            number -= entry["number"] < number + is_end
    return number


def _only_undoes(old: OldList, strike: Row) -> bool:
    """A table undoes its last game in order to enter it again."""
    then = strike["at"]
    games = [game for game in old.games if game["history"] and game["history"][0]["at"] <= then]
    kept = [game for game in games if game["number"] or game["history"][-1]["at"] >= then]
    on_paper = sum(each["last_game"] - each["first_game"] + 1 for each in old.valid_sums if each["at"] <= then)
    return strike["by"] is None and strike["number"] >= len(kept) + on_paper
