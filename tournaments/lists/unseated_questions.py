"""Questions about players at no table. They have no list that could ask."""

from dataclasses import dataclass
from functools import partial

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from skat.rules.tally.questions import Kind, Question, about_total
from tournaments.core.changes import changing
from tournaments.core.ledger import standing_totals
from tournaments.core.locking import reread
from tournaments.core.refusals import Conflict
from tournaments.core.rights import DESK, done_by
from tournaments.lists.comparison import AS_IT_STANDS
from tournaments.lists.question_texts import total_text
from tournaments.lists.questions import Choice
from tournaments.lists.totals.entering import check_open, leave_out, store_total
from tournaments.models import Event, Official, Seat, Series


@dataclass(frozen=True)
class Asked:
    seat: Seat
    question: Question
    text: str
    choices: list[Choice]


def seats_in_question(event: Event) -> QuerySet[Seat]:
    seats = Seat.objects.filter(result__event=event, result__provisional=True, game_list=None)
    return seats.select_related("series__event", "entry__player").order_by("series__number", "entry__start_number")


def asked_about(seats: list[Seat], by: Official) -> list[Asked]:
    totals, found = standing_totals(Seat.objects.filter(pk__in=[seat.pk for seat in seats])), []
    for seat in seats:
        series, entry, written = seat.series, seat.entry, totals.get(seat.pk)
        is_due = series.state == Series.State.CLOSED
        if question := about_total(entry.start_number, written, series.event.house, is_due=is_due):
            total, lost = (written.total, written.lost) if written else (0, None)
            stands = _("Es stimmt so, wie es dasteht") if written else _("Es stimmt so: 0 Punkte")
            choices = [Choice(AS_IT_STANDS, stands, {}, partial(store_total, series, entry, total, by, lost=lost))]
            if question.kind is Kind.NO_TOTAL:
                absent = _("Hat diese Serie nicht mitgespielt")
                choices.append(Choice("absent", absent, {}, partial(leave_out, series, entry, by)))
            found.append(Asked(seat, question, total_text(question, str(entry.player), written), choices))
    return found


@done_by(DESK)
def answer_unseated(series: Series, key: str, choice: str, by: Official) -> None:
    with changing(series.event_id):
        reread(series)
        check_open(series, by)
        asked = asked_about(list(seats_in_question(series.event).filter(series=series)), by)
        choices = [each for one in asked if one.question.key == key for each in one.choices if each.name == choice]
        if not choices:
            raise Conflict(_("Diese Frage ist inzwischen beantwortet, oder die Liste hat sich geändert."))
        choices[0].act()
