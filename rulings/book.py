"""The case book: a club's decided cases."""

import re
from collections.abc import Iterable
from functools import cache

from django.db.models import Q, QuerySet

from rulings.cases import loaded
from rulings.models import Appeal, Case, Decision, Kind, Opinion, Statement
from skat.rules.clauses import Clause, cite, clauses_of
from skat.rules.facts import Book
from skat.rules.verdict import Reason

MOST_WORDS = 6
MOST_SIMILAR = 3


@cache
def clauses_for(book: Book) -> dict[str, Clause]:
    """What a decision can cite: the book's own clauses, and those known only by their numbers of 1999."""
    clauses = clauses_of(Book.ISKO_1999) | clauses_of(book)
    return dict(sorted(clauses.items(), key=lambda item: [part.zfill(2) for part in item[0].split(".")]))


def citations(decision: Decision) -> list[Reason]:
    book = decision.case.book
    return [cite(book, clause, clauses_for(book)[clause].title) for clause in decision.clauses]


def clause_index(clauses: Iterable[str]) -> str:
    return f" {' '.join(clauses)} "


def decided(club_id: int) -> QuerySet[Case]:
    return Case.objects.filter(
        Case.outside_bin(), game_list__series__event__club=club_id, state=Case.State.DECIDED
    ).order_by("-pk")


def with_decisions(cases: QuerySet[Case]) -> QuerySet[Case]:
    return loaded(cases).prefetch_related("decisions__finding")


def search(cases: QuerySet[Case], kind: str = "", clause: str = "", text: str = "") -> QuerySet[Case]:
    """A section finds its clauses too. Every word of the text must occur somewhere in the case."""
    if kind:
        cases = cases.filter(kind=kind)
    if clause:
        cases = cases.filter(Q(clause_index__contains=f" {clause} ") | Q(clause_index__contains=f" {clause}."))
    for word in text.split()[:MOST_WORDS]:
        cases = cases.filter(_mentions(word))
    return cases


def _mentions(word: str) -> Q:
    found = Q(clause_index__contains=f" {word} ")
    found |= Q(kind__in=[kind for kind in Kind if word.casefold() in str(kind.label).casefold()])
    for notes in (Statement, Opinion, Decision, Appeal):
        # SQLite's own comparison would tell Ü from ü.
        found |= Q(pk__in=notes.objects.filter(text__iregex=re.escape(word)).values("case"))
    return found


def similar(case: Case, clauses: Iterable[str]) -> list[Case]:
    """Of the same kind, those that share most clauses first, and then the latest."""
    wanted = set(clauses)
    candidates = decided(case.event.club_id).filter(kind=case.kind).exclude(pk=case.pk).exclude(kind=Kind.OTHER)
    shared = {pk: len(wanted.intersection(index.split())) for pk, index in candidates.values_list("pk", "clause_index")}
    best = sorted(shared, key=lambda pk: -shared[pk])[:MOST_SIMILAR]
    return sorted(with_decisions(Case.objects.filter(pk__in=best)), key=lambda each: best.index(each.pk))
