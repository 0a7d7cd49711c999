"""The rules for everyone: no event and no login."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from skat.rules.clauses import CLAUSES, clauses_of, edition_of
from skat.rules.facts import Book
from skat.rules.names import BOOK_NAMES
from tournaments.lists.views.games.forms import GameForm


@require_safe
def calculator(request: HttpRequest) -> HttpResponse:
    return render(request, "lists/rulebook/calculator.html", {"form": GameForm.of(request), "book_names": BOOK_NAMES})


@require_safe
def clauses(request: HttpRequest) -> HttpResponse:
    books = [(book, name, clauses_of(book)) for book, name in BOOK_NAMES.items()]
    return render(request, "lists/rulebook/clauses.html", {"books": books})


@require_safe
def clause(request: HttpRequest, book: str, clause: str) -> HttpResponse:
    if book not in BOOK_NAMES or (edition := edition_of(Book(book), clause), clause) not in CLAUSES:
        raise Http404
    context = {"number": clause, "clause": CLAUSES[edition, clause], "book": edition, "edition": BOOK_NAMES[edition]}
    return render(request, "lists/rulebook/clause.html", context)
