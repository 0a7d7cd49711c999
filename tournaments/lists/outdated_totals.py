"""One answer for the many totals that a change of scoring has put in question."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial

from django.utils.translation import gettext as _

from skat.rules.tally.questions import Kind
from tournaments.core.changes import changing
from tournaments.core.ledger import Ledger, ledgers
from tournaments.core.locking import reread
from tournaments.core.refusals import Conflict
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.lists.comparison import AS_IT_STANDS
from tournaments.lists.question_texts import lists_with_questions
from tournaments.lists.questions import answer_question
from tournaments.lists.unseated_questions import Asked, asked_about, seats_in_question
from tournaments.models import Event, Official


def outdated_totals(
    lists: Iterable[Ledger], unseated: Iterable[Asked], by: Official
) -> Iterator[tuple[str, Callable[[], object]]]:
    """For each a name that changes with the total and the scoring, and the act that lets it stand."""
    for ledger in lists:
        for question in ledger.tally.questions:
            if question.kind is Kind.TOTAL_HOUSE:
                keep = partial(answer_question, ledger.game_list, question.key, AS_IT_STANDS, by)
                yield f"list-{ledger.game_list.pk}-{question.key}", keep
    for asked in unseated:
        if asked.question.kind is Kind.TOTAL_HOUSE:
            yield f"seat-{asked.seat.pk}-{asked.question.key}", asked.choices[0].act


@done_by(DIRECTOR)
def keep_totals(event: Event, seen: Collection[str], by: Official) -> None:
    """Only those that he saw. One that has been corrected or answered since is left as it is."""
    with changing(event.pk):
        reread(event)
        lists, unseated = ledgers(list(lists_with_questions(event))), asked_about(list(seats_in_question(event)), by)
        acts = [keep for name, keep in outdated_totals(lists, unseated, by) if name in seen]
        if not acts:
            raise Conflict(_("Diese Frage ist inzwischen beantwortet, oder die Liste hat sich geändert."))
        for keep in acts:
            keep()
