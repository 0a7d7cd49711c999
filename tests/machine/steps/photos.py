"""The desk accepts a photo of the paper list, which may differ from what the list has."""

from tests.machine.hall import all_rows
from tests.machine.model.deal import ENTRY
from tests.machine.model.games import as_code
from tests.machine.steps import step
from tests.machine.steps.entering import paper_list
from tests.support.readings import reading_of
from tournaments.lists.photos.accepting import accept_photo, review_seen
from tournaments.lists.photos.handling import discard_photo
from tournaments.lists.photos.review import lines_as_read
from tournaments.lists.photos.taking_back import take_back_photo
from tournaments.models import GameList


@step(often=3)
def accept_a_photo(hall, dice):
    page = hall.page(dice)
    table, games = page.table, paper_list(dice, page)
    if not GameList.objects.filter(pk=page.row.pk).exists():
        return
    reading = reading_of(map(as_code, games.values()), page.row.series.event.house)
    stored = {"state": "read", "reading": reading.model_dump(mode="json"), "digest": dice.randbytes(32).hex()}
    photo = page.row.photos.create(series=page.row.series, by=hall.desk, **stored)
    hall.rows = all_rows()
    options = {"plays_on": dice.random() < 0.8, "seen": review_seen(photo, page.row)}
    if not hall.send("photo", page, accept_photo, photo, lines_as_read(reading), hall.at_the_desk(dice), **options):
        hall.send("photo, discarded", None, discard_photo, photo, hall.desk, must_work=True)
        return
    page.check_still_shows(*games)
    if dice.random() < 0.3 and hall.send("photo, taken back", page, take_back_photo, photo, hall.desk):
        _taken_back(table, games)
        hall.send("photo, discarded", None, discard_photo, photo, hall.desk, must_work=True)
        return
    for number, game in games.items():
        deal = table.deal(number)
        if deal.called and (deal.words or table.on_paper(deal)):
            continue
        if deal.outcome is None:
            table.enter(deal, game)
        elif game not in (deal.outcome, *deal.objections):
            deal.contest(game)


def _taken_back(table, games):
    """Every game is as it was before. Only what was said stays on record."""
    for number, game in games.items():
        deal = table.deal(number)
        if deal.called and (deal.words or table.on_paper(deal)):
            continue
        if deal.outcome is None and (deal.words or deal.withdrawn or deal.cases):
            deal.say(game, ENTRY)
            deal.say(None, ENTRY)
        elif deal.outcome and game not in (deal.outcome, *deal.objections):
            deal.dismissed.append(game)
            deal.was_contested = True
