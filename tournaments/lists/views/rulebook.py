"""The rules for everyone: no event and no login."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from skat.rules.clauses import CLAUSES, clauses_of, meant_by, same_rule
from skat.rules.facts import Book
from skat.rules.house import BY_THE_BOOK
from skat.rules.house_words import PRESET_NAMES
from skat.rules.names import BOOK_ABBREVIATIONS, BOOK_NAMES
from skat.rules.rescoring import as_far_as_allowed
from skat.rules.verdict import Cited
from tournaments.core.refusals import Refused
from tournaments.lists.views.games.forms import sent_facts
from tournaments.lists.views.games.keys import GameKeys, house_json
from tournaments.lists.views.games.verdicts import asked_book


@require_safe
def calculator(request: HttpRequest) -> HttpResponse:
    """Choosing another book or house sends the game along."""
    facts, refusal = {}, ""
    # Only the presets, since each house costs a set of tables.
    house = next((each for each in PRESET_NAMES if house_json(each) == request.GET.get("house")), BY_THE_BOOK)
    try:
        sent = as_far_as_allowed(sent_facts(request.GET.get("facts", "{}")), house)
        facts = sent.model_dump(mode="json", exclude_defaults=True)
    except Refused as cause:
        refusal = str(cause)
    loser = next((seat for seat in (1, 2, 3) if str(seat) == request.GET.get("declarer")), None)  # of a Ramsch
    keys = GameKeys(book=asked_book(request), house=house, declarer=loser, facts=facts, compares=True)
    context = {"keys": keys, "refusal": refusal, "book_names": BOOK_ABBREVIATIONS}
    context["houses"] = {house_json(each): name for each, name in PRESET_NAMES.items()}
    return render(request, "lists/rulebook/calculator.html", context)


@require_safe
def clauses(request: HttpRequest) -> HttpResponse:
    books = [
        (book, name, {each.number: CLAUSES[each] for each in clauses_of(book)}) for book, name in BOOK_NAMES.items()
    ]
    return render(request, "lists/rulebook/clauses.html", {"books": books})


@require_safe
def clause(request: HttpRequest, book: str, clause: str) -> HttpResponse:
    if book not in BOOK_NAMES:
        raise Http404
    asked = Cited(Book(book), clause)
    if (cited := asked if asked in CLAUSES else meant_by(*asked)) not in CLAUSES:
        raise Http404
    shown = CLAUSES[cited]
    context = {
        "number": clause,
        "clause": shown,
        "book": cited.book,
        "edition": BOOK_NAMES[cited.book],
        "renumbered": [each for each in same_rule(cited) if each.number != clause],
        "namesakes": {each: other for each, other in CLAUSES.items() if each.number == clause and other is not shown},
    }
    return render(request, "lists/rulebook/clause.html", context)
