"""From a list's statements to each seat's total and the open questions."""

from dataclasses import dataclass

from skat.rules.paper import Totals
from skat.rules.tally.questions import Question, questions_on
from skat.rules.tally.scoresheet import Scoresheet
from skat.rules.tally.totals import totals_of


@dataclass(frozen=True)
class Tally:
    totals: Totals
    dealt: int
    questions: list[Question]

    @property
    def provisional(self) -> set[int]:
        """The seats whose totals an open question could change."""
        return {seat for question in self.questions for seat in question.seats}


def tally(sheet: Scoresheet) -> Tally:
    dealt = len(sheet.held) - bool(sheet.in_hand)
    return Tally(totals_of(sheet), dealt, questions_on(sheet, dealt))
