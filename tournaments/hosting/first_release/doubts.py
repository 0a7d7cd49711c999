"""Contradictions that the statements do not show by themselves."""

from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from tournaments.hosting.first_release.cases import is_unwritten, orders_of, ruling_of
from tournaments.hosting.first_release.history import is_ruling, place_of, standing_of
from tournaments.hosting.first_release.log import FOURTH, STAND_IN, WRONG_SEAT, moved, recorded
from tournaments.hosting.first_release.rows import OldList, Row, outcome

# No game is played this fast, so two that arrive so close together have waited on the phone.
BURST = timedelta(seconds=30)


class Doubt(NamedTuple):
    cause: str
    number: int | None = None
    seat: int | None = None


def doubts_on(old: OldList) -> list[Doubt]:
    found = [*_slid_stretches(old), *_table_mates(old), *_changes_before_sums(old)]
    numbers = [*_left_for_the_desk(old), *(number for case in old.cases for number in _missed_by(old, case))]
    return list(dict.fromkeys([*found, *(Doubt("ruling-lost", number) for number in numbers)]))


def _slid_stretches(old: OldList) -> Iterator[Doubt]:
    join = old.row["fourth_joins_at"]
    if join and (entry := recorded(old, FOURTH)) and moved(old, join, entry) != join:
        yield Doubt("renumbered", join)
    for each in old.substitutions:
        seat, first, last = each["seat"], each["first_game"], each["last_game"]
        if each["credited"]:
            entry = recorded(old, STAND_IN, seat=seat, number=first)
        else:
            entry = recorded(old, WRONG_SEAT, number=last)
        if entry and each["credited"] and moved(old, first, entry) != first:
            yield Doubt("renumbered", first, seat)
        elif entry and last and moved(old, last, entry, is_end=True) != last:
            yield Doubt("renumbered", last, seat)


def _table_mates(old: OldList) -> Iterator[Doubt]:
    """One who sat wrongly in a mate's seat cannot have played in his own."""
    for each in old.substitutions:
        for seat, player in old.players.items():
            if not each["credited"] and player == each["player"] and seat != each["seat"]:
                yield Doubt("seating", each["last_game"])


def _changes_before_sums(old: OldList) -> Iterator[Doubt]:
    """Sums were stored less what the sheet had carried over, with no mark that it had."""
    for sums in old.valid_sums:
        # The desk upheld sums by entering a copy.
        typed = next(each for each in old.sums if all(each[name] == sums[name] for name in ("first_game", "seats")))
        for game in (each for each in old.games if each["history"]):
            said, before = standing_of(game), game["history"][: place_of(game["history"], typed)]
            number = game["number"] or said["number"] or 0
            changed = outcome(said) != (outcome(before[-1]) if before else None)
            if changed and number < sums["first_game"] and not old.sums_over(game["number"]):
                yield Doubt("changed-under-sums", number)


def _left_for_the_desk(old: OldList) -> Iterator[int]:
    """A ruling that stands under paper sums is asked about anyway."""
    for number in sorted(old.for_the_desk):
        game = old.game(number)
        if not (game and game["history"] and old.sums_over(number) and is_ruling(standing_of(game))):
            yield number


def _missed_by(old: OldList, case: Row) -> Iterator[int]:
    """The numbers of games that do not follow this case."""
    game, orders = case["about"], orders_of(case)
    if not orders:
        return
    number = game["number"] or case["called_number"]
    if _reversal_missed(old, game, orders) or (is_unwritten(orders[-1]) and not game["history"]):
        yield number
    if not _dealt_anew(old, game, orders[-1]):
        for each in _in_place_of(old, game, orders[-1]):
            said = standing_of(each)
            if each["number"] and said["state"] == "scored" and said["declarer"] in orders[-1]["barred"]:
                yield each["number"]


def _reversal_missed(old: OldList, game: Row, orders: list[Row]) -> bool:
    """The desk typed a ruling from the paper, and it stayed on the list when it was set aside."""
    if not game["history"] or old.sums_over(game["number"]):
        return False
    said = standing_of(game)
    set_aside = [outcome(ruling_of(each, 0, old.rule_book)) for each in orders[:-1] if is_unwritten(each)]
    return not said["decisions"] and said["at"] <= orders[-1]["at"] and outcome(said) in set_aside


def _dealt_anew(old: OldList, game: Row, decision: Row) -> bool:
    later = [order for case in old.cases if case["about"] is game for order in orders_of(case)[-1:]]
    return any(each["id"] > decision["id"] and each["action"] in ("redeal", "replay") for each in later)


def _in_place_of(old: OldList, game: Row, decision: Row) -> Iterator[Row]:
    """The game itself, and one that was slipped in before it or entered at its number after it was struck."""
    if not game["history"]:
        return
    yield game
    number = game["number"] - 1 if game["number"] else standing_of(game)["number"]
    for other in old.games:
        first = other["history"][0] if other["history"] else None
        if first and first["at"] >= decision["at"] and number == (other if game["number"] else first)["number"]:
            yield other


def mark_offline_games(old: OldList) -> None:
    """A fourth was recorded while the phone still held the games around the join. The list then asks about it."""
    join, entry = old.row["fourth_joins_at"], recorded(old, FOURTH)
    if not (join and entry) or moved(old, join, entry) != join:
        return
    burst: list[Row] = []
    while (game := old.game(join - 1 + len(burst))) and game["history"]:
        said = game["history"][0]
        if said["by"] or said["at"] <= entry["at"] or (burst and said["at"] - burst[-1]["at"] > BURST):
            break
        burst.append(said)
    for said in burst if len(burst) > 1 else ():
        said["waited"] = True


def penalty_doubt(penalty: Row, seats: dict[int, Row]) -> tuple[int, Doubt] | None:
    """With the list's id. `seats` are his, by series number. Only the event took points off for a series he missed."""
    if penalty["revoked"] or not penalty["points"] or not seats or penalty["series_number"] in seats:
        return None
    seat = seats[min((each for each in seats if each > penalty["series_number"]), default=max(seats))]
    return (seat["game_list"], Doubt("penalty", seat=seat["number"])) if seat["game_list"] else None
