"""Practising: the ruling is not on the page until the reader has given his own."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from rulings.guide.exercises import EXERCISES, SOLUTIONS, solution_of
from rulings.guide.scene import any_table
from rulings.guide.screens import Ruling
from rulings.guide.walk import walk
from rulings.views.guide import guide_context
from skat.rules.facts import Book


@require_safe
def exercise(request: HttpRequest, number: int) -> HttpResponse:
    if not 1 <= number <= len(EXERCISES):
        raise Http404
    story, answers = EXERCISES[number - 1]
    scene = any_table(Book.ISKO_2018, _)
    walked, given = walk(scene, answers), request.GET.get("answer")
    solution = solution_of(walked.screen) if given in SOLUTIONS and isinstance(walked.screen, Ruling) else None
    context = {"number": number, "count": len(EXERCISES), "story": story, "given": given, "solution": solution}
    context |= {"frame": "anyone", "solutions": SOLUTIONS}
    return render(request, "rulings/guide/exercise.html", guide_context(scene, walked) | context)
