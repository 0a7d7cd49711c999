"""Searching the case book.

What a case says is not stored, since it depends on the language and on today's wording. It is told, and remembered.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from rulings.book import grounds, rules_cited_in, standing_in
from rulings.models import Action, Appeal, Case, Decision, Kind, Opinion, Statement
from rulings.sentences import tell_ruling, tell_story
from skat.rules.facts import Book
from skat.rules.names import BOOK_ABBREVIATIONS
from skat.rules.verdict import Cited
from tournaments.core.search import fold

MOST_WORDS = 6
MOST_REMEMBERED = 20_000
NUMBER = re.compile(r"(?:skwo )?\d+(?:\.\d+)+|freiflug")
EDITION = re.compile(r"\b(?:[io]sko|1999|2005|2018)\b")
# All that the words of a decision depend on. No decision changes, but its game can move to another dealer,
# and its event to another house.
ROTA = (f"case__game_list__{name}" for name in ("fourth_joins_at", "leaver", "leaves_at"))
TOLD_BY = ("pk", "at", "case__kind", "case__game__number", "case__game_list__series__event__house_rules", *ROTA)

_told: dict[tuple[Any, ...], str] = {}


def search(cases: QuerySet[Case], kind: str = "", clause: str = "", text: str = "", *, typed: bool) -> QuerySet[Case]:
    """Each word must occur in the facts or the ruling; with `typed`, what people have written counts too."""
    if kind:
        cases = cases.filter(kind=kind)
    clause, text = _plain(clause), _plain(text)
    if not clause and not text:
        return cases
    cited = rules_cited_in(cases)
    found = {pk for pk in cited if not clause or _cites(cited[pk], clause)}
    if words := _words(text):
        said = _said_in(cases, typed=typed)
        found = {pk for pk in found if all(_mentions(word, text, cited[pk], said[pk]) for word in words)}
    return cases.filter(pk__in=found)


def _plain(text: str) -> str:
    return " ".join(map(fold, text.split()))


def _words(text: str) -> list[str]:
    """An edition beside a number belongs to that number."""
    words = (EDITION.sub(" ", text) if NUMBER.search(text) else text).split()
    return [word for each in words if (word := each.strip(".,;:!?()\"'„“”-−"))][:MOST_WORDS]


def _mentions(word: str, text: str, cited: set[Cited], said: str) -> bool:
    if not NUMBER.fullmatch(word):
        return word in said
    is_written = not EDITION.search(text) and re.search(
        rf"(?<![\d.]){re.escape(word)}(?!\d)", said
    )  # 3.3.1, not 3.3.10
    return bool(is_written) or _cites(cited, word, text)


def _cites(cited: set[Cited], clause: str, beside: str = "") -> bool:
    """A section finds its clauses too. Without an edition, a number is looked for in all of them."""
    named = EDITION.findall(beside or clause)
    books = [book for book in Book if all(part in BOOK_ABBREVIATIONS[book].casefold() for part in named)]
    number = found[0] if (found := NUMBER.search(clause)) else EDITION.sub("", clause).strip(" .,-")
    return any(each.book in books and each.is_within(number) for each in cited)


def _said_in(cases: QuerySet[Case], *, typed: bool) -> dict[int, str]:
    said: defaultdict[int, str] = defaultdict(str, _told_of(cases))
    for notes in (Statement, Opinion, Decision, Appeal) if typed else ():
        for case, text in notes.objects.filter(case__in=cases).exclude(text="").values_list("case", "text"):
            said[case] += f" {_plain(text)}"
    return said


def _told_of(cases: QuerySet[Case]) -> dict[int, str]:
    language = get_language()
    keys: dict[int, tuple[Any, ...]]
    keys = {case: (language, pk, repr(rest)) for case, pk, *rest in standing_in(cases).values_list("case", *TOLD_BY)}
    told = {case: words for case, key in keys.items() if (words := _told.get(key))}
    if len(_told) > MOST_REMEMBERED:
        _told.clear()
    untold = Decision.objects.filter(pk__in=[key[1] for case, key in keys.items() if case not in told])
    for decision in untold.select_related("finding", "case__game", "case__game_list__series__event"):
        told[decision.case_id] = _told[keys[decision.case_id]] = _plain(" ".join(_tell(decision)))
    return told


def _tell(decision: Decision) -> Iterator[str]:
    """What anyone may read: no name, and nothing typed."""
    yield from (str(Kind(decision.case.kind).label), str(Action(decision.action).label), tell_ruling(decision))
    yield from tell_story(decision)
    if (verdict := decision.verdict) and verdict.calculation:
        yield verdict.calculation.render(_)
    yield from (f"{reason.text.render(_)} {reason.source(_)}" for reason in grounds(decision))
