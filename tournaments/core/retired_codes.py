"""A code is renewed because it got into the wrong hands. No file from before that may bring it back."""

from tournaments.models import Entry, GameList
from tournaments.models.base import new_code
from tournaments.models.erasure import RetiredCode


def retire_code(club_id: int, code: str) -> str:
    """Gives the code that takes its place."""
    successor = new_code()
    RetiredCode.objects.filter(club=club_id, successor=code).update(successor=successor)
    RetiredCode.objects.update_or_create(club_id=club_id, code=code, defaults={"successor": successor})
    return successor


def replace_retired_codes(club_id: int) -> None:
    """For lists and entries that have just been read from a file. Phones that scanned the new code go on working."""
    for rows in (GameList.objects.filter(series__event__club=club_id), Entry.objects.filter(event__club=club_id)):
        for retired in RetiredCode.objects.filter(club=club_id, code__in=rows.values("code")):
            rows.filter(code=retired.code).update(code=retired.successor)
