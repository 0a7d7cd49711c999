"""A game's versions as statements. Each also carries the ids of the "decisions" that it belongs to."""

from bisect import bisect_right

from tournaments.hosting.first_release.rows import AUTHORITY, CORRECTION, ENTRY, REFEREE, OldList, Row, outcome
from tournaments.hosting.first_release.stored import facts_of, verdict_of

REVERSAL = ("Entscheidung aufgehoben", "Decision set aside")


def statement(version: Row, act: Row, authority: int) -> Row:
    """`version` is what the line said, and `act` has who made it say so, when, why, and at which number."""
    return {
        **{name: version[name] for name in ("uid", "state", "declarer", "score", "barred")},
        **{name: act[name] for name in ("by", "at", "reason", "number")},
        "facts": facts_of(version),
        "verdict": verdict_of(version),
        "authority": authority,
        "is_objection": False,
        "waited": False,
        "decisions": [],
    }


def history_of(game: Row, decisions: list[Row]) -> list[Row]:
    """A revision holds the line before a change, and who made that change. `decisions` are those of the list.

    An inserted game begins with an empty line. That stays, or a phone would find fewer corrections than it had seen,
    take the server for a restored one, and offer to send the game again.
    """
    versions = [*game["revisions"], game]
    entering = {"by": game["entered_by"], "at": game["entered_at"], "reason": "", "number": versions[0]["number"]}
    history = [statement(versions[0], entering, ENTRY)]
    for revision, version in zip(game["revisions"], versions[1:], strict=True):
        fills = version["uid"] != revision["uid"]
        said = statement(version, revision, CORRECTION if revision["by"] and not fills else ENTRY)
        if decision := _behind(revision, decisions):
            said.update(authority=AUTHORITY[decision["level"]], decisions=[decision["id"]])
        history.append(said)
    return history


def _behind(revision: Row, decisions: list[Row]) -> Row | None:
    """Later decisions took over the link from the one that wrote it. What a reversal put back was linked to none."""
    if linked := [each for each in decisions if revision["id"] in each["revisions"]]:
        return linked[0]
    made = [each for each in decisions if each["by"] == revision["by"] and each["at"] <= revision["at"]]
    return made[-1] if made and revision["reason"] in REVERSAL else None


def place_of(history: list[Row], decision: Row) -> int:
    """How many statements there were at the time of the decision."""
    return bisect_right(history, decision["at"], key=lambda said: said["at"])


def let_the_last_stand(history: list[Row]) -> None:
    """Each version took effect, whoever made it. One that lacked the authority gets it, and the loser objects."""
    if len(history) < 2:
        return
    needed, rightful = ENTRY, history[0]
    for said in history:
        if said["authority"] >= _needed_after(rightful):
            rightful = said.copy()
        said["authority"] = max(said["authority"], needed)
        needed = _needed_after(said)
    last = history[-1]
    if outcome(rightful) != outcome(last):
        history.append(rightful | {"is_objection": True, "at": last["at"], "number": last["number"], "decisions": []})


def _needed_after(said: Row) -> int:
    return ENTRY if said["state"] == "open" else int(said["authority"])


def name_each_id_once(old: OldList) -> None:
    """An insertion could reuse an id that another game once had. It belongs to the game that has it now."""
    owners = {game["uid"]: game["id"] for game in old.games}
    named = {None}
    for game in old.games:
        for said in game["history"]:
            if said["uid"] in named or owners.get(said["uid"], game["id"]) != game["id"]:
                said["uid"] = None
            named.add(said["uid"])
        if game["history"] and game["uid"] not in named:
            game["history"][0]["uid"] = game["uid"]


def is_ruling(said: Row) -> bool:
    return bool(said["authority"] >= REFEREE)


def standing_of(game: Row) -> Row:
    said: Row = next(each for each in reversed(game["history"]) if not each["is_objection"])
    return said
