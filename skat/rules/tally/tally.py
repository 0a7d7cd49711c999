"""From a list's statements to each seat's total and the open questions."""

from dataclasses import dataclass

from skat.rules.paper import Totals
from skat.rules.tally.questions import Question, questions_on
from skat.rules.tally.scoresheet import Scoresheet
from skat.rules.tally.totals import totals_of
from skat.rules.tally.written import with_written


@dataclass(frozen=True)
class Tally:
    totals: Totals
    dealt: int
    questions: list[Question]
    written: int = 0  # how many seats have a written total

    @property
    def provisional(self) -> set[int]:
        """The seats whose totals an open question could change."""
        return {seat for question in self.questions for seat in question.seats}


def results_of(sheet: Scoresheet) -> Totals:
    return with_written(sheet, totals_of(sheet))


def tally(sheet: Scoresheet) -> Tally:
    dealt = len(sheet.held) - bool(sheet.in_hand)
    return Tally(results_of(sheet), dealt, questions_on(sheet, dealt), len(sheet.written))
