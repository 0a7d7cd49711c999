"""What a player does with his start card, and the desk for one who has lost it."""

from copy import copy

from tests.machine.model.deal import Complaint, clock
from tests.machine.steps import somewhere, step
from tests.machine.steps.correcting import has_games, some_deal
from tournaments.players.cards import card_seen, renew_card
from tournaments.players.complaints import complain


@step(often=4, when=somewhere(has_games))
def say_it_is_wrong(hall, dice):
    page = hall.page(dice, has_games)
    table = page.table
    if not page.words or table not in hall.model.tables:
        return
    deal, name = some_deal(dice, page), dice.choice([*table.players, *hall.model.seated_in(table.series)[:1]])
    card, number = hall.recall(dice, f"card of {name}", lambda: hall.entry(name).code), page.number(deal)
    is_valid = card not in hall.retired_cards and name in table.players
    is_open = hall.model.states[table.series] != "closed" and bool(deal.outcome)
    is_fresh = type(page.row).objects.filter(pk=page.row.pk, version=page.row.version).exists()
    must_work = is_valid and is_open and is_fresh and card == hall.entry(name).code
    said = card, page.game_rows[number], ""
    if hall.send("complain", page, complain, *said, seen=page.ledger.line(number).corrections, must_work=must_work):
        assert is_valid, "that card has no say at this table"
        if all(each.player != name for each in deal.complaints):
            assert is_open and len(deal.words) == page.words[deal], "it is not the game that he saw, or too late"
            deal.complaints.append(Complaint(name, deal.outcome, next(clock)))


@step()
def replace_a_card(hall, dice):
    entry = hall.recall(dice, "lost cards", lambda: dice.choice(list(hall.event.entries.all())))
    lost = entry.code
    if hall.send("new card", None, renew_card, copy(entry), hall.desk, seen=card_seen(entry)):
        assert lost not in hall.retired_cards, "renewed twice"
        hall.retired_cards.add(lost)
