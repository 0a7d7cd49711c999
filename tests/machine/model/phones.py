"""What phones write while they are apart. A deal that the list has gone on with is never written a second time."""

from dataclasses import dataclass

from tests.machine.model.games import PASSED, Outcome


@dataclass(eq=False)
class Written:
    uid: object
    phone: object
    number: int  # as the phone counts
    outcome: Outcome | None  # none holds the line for a referee
    knew: frozenset  # ids


def unseen(table, knew):
    """The deals behind the last one that a phone knew."""
    deals = [deal for deal in table.deals[: table.next_number - 1] if deal.words]
    last = max((place for place, deal in enumerate(deals, 1) if deal.ids & knew), default=0)
    return deals[last:]


def may_have_missed(table, knew, written):
    """Deals further up that a phone has not seen, and that one of its games' declarers has played."""
    seats = [each.outcome.seats for each in written if each.outcome]
    deals = (deal for deal in table.deals[: table.next_number - 1] if not (deal.ids - deal.replaced_ids) & knew)
    return [deal for deal in deals if deal.outcome and deal.outcome.seats in seats and deal not in unseen(table, knew)]


def deal_for(table, number):
    """Sums that hold a phone's game keep it from going on at the end."""
    free = next(deal for deal in table.deals[number - 1 :] if not deal.words)
    return free if table.on_paper(free) else table.deal(table.next_number)


def was_said(deal, outcome):
    words = deal.words[deal.first_word :]
    if outcome is None:  # a passed deal that was held back left the line just as empty
        return any(not (word.outcome or word.sent not in (None, PASSED) or word.strikes) for word in words)
    return any(word.outcome == outcome and not word.strikes for word in words)


def was_struck(table, outcome, rank):
    """By a higher rank."""
    return any(deal.struck and deal.rank > rank and deal.word.outcome == outcome for deal in table.all_deals)


def second_list(table, phone):
    return sorted((each for each in table.waiting if each.phone == phone), key=lambda each: each.number)


def object_once(deal, outcome):
    """Without an outcome it says that the game should not count."""
    if outcome != deal.outcome and outcome not in deal.objections + deal.dismissed:
        deal.contest(outcome)


def may_change(deal, rank):
    return rank >= deal.rank and not deal.called


def restate(deal, written, rank):
    outcome = written.outcome
    if may_change(deal, rank) and not (outcome and outcome.declarer in deal.barred):
        deal.first_word, deal.replaced_ids = len(deal.words), deal.ids - {written.uid}
        deal.say(outcome, rank)
    else:
        deal.replaced_ids.add(written.uid)
        object_once(deal, outcome)


def may_strike(table, deal, rank):
    is_with_a_referee = any(case.unsettled for case in deal.cases) or (deal.was_ruled and not deal.outcome)
    return may_change(deal, rank) and not (is_with_a_referee or table.sheet_with(deal))


def strike(table, deal, rank):
    if not may_strike(table, deal, rank):
        object_once(deal, None)
    elif deal.was_ruled:
        deal.say(None, rank)
    else:
        table.strike(deal, rank)
