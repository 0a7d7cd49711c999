"""A ruling cannot write on paper. It counts among the list's disputes until the desk has dealt with it."""

from collections.abc import Collection

from django.utils.translation import gettext as _

from skat.rules.phrases import Phrase, phrase
from tournaments.core.changes import record
from tournaments.core.ledger import changing_list
from tournaments.lists.locks import check_writable, set_disputes, title
from tournaments.models import GameList, Official
from tournaments.models.paper import PaperRuling


def leave_for_desk(game_list: GameList, number: int, ruling: Phrase) -> None:
    """A new row each time, so that a page that shows the earlier ruling cannot tick off this one."""
    game_list.paper_rulings.filter(number=number).delete()
    game_list.paper_rulings.create(number=number, stored_text=ruling.model_dump(exclude_defaults=True))


def rulings_on(game_list: GameList, numbers: Collection[int]) -> list[PaperRuling]:
    return list(game_list.paper_rulings.filter(number__in=numbers))


def reminders(rulings: list[PaperRuling]) -> list[str]:
    message = _("Urteil zu Spiel %(number)s: %(ruling)s Es zählt nur, wenn es in Ihrer Eingabe steckt.")
    return [message % {"number": each.number, "ruling": each.text} for each in rulings]


def tick_off(game_list: GameList, rulings: list[PaperRuling], by: Official) -> None:
    for ruling in rulings:
        with changing_list(game_list) as fresh:
            check_writable(fresh, by)
            if fresh.paper_rulings.filter(pk=ruling.pk).delete()[0]:
                set_disputes(fresh, fresh.disputes - 1)
                what = phrase(
                    "%(list)s: Urteil zu Spiel %(number)s übernommen", list=title(fresh), number=ruling.number
                )
                record(fresh.series.event_id, by, what)
