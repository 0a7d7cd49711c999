"""Calling the referee, and all that the three instances can decide."""

from rulings.cases import add_finding, open_case, withdraw_call
from rulings.decisions import decide
from rulings.models import Action, Level
from rulings.panel import appeal
from rulings.proposals import Order
from tests.machine.hall import Page, facts
from tests.machine.model import cases
from tests.machine.model.deal import COURT, ENTRY, PANEL, REFEREE
from tests.machine.steps import somewhere, step
from tests.machine.steps.correcting import some_deal
from tests.machine.steps.entering import any_game, new_uid
from tests.support.clauses import of_1999

LEVELS = {REFEREE: Level.REFEREE, PANEL: Level.PANEL, COURT: Level.COURT}
ACTIONS = [
    *Action,
    Action.SCORE,
    Action.SCORE,
    Action.PLAY_ON,
    Action.PLAY_ON,
    Action.STRIKE,
    Action.STRIKE,
    Action.STANDS,
]


def _with_case(suits):
    return lambda table: any(map(suits, table.cases))


@step(often=5)
def call(hall, dice):
    """About the game in play, an earlier one, or one that only the paper has so far."""
    page, by = hall.page(dice), dice.choice([None, hall.referee, hall.referee])
    earlier = [page.number(some_deal(dice, page))] * 3 if page.words else []
    on_paper = [page.number(dice.choice(list(sheet.lines))) for sheet in page.sheets]
    number = dice.choice([page.next_number, dice.randint(1, page.games), *earlier, *on_paper])
    if (case := _call(hall, dice, page, number, by)) and dice.random() < 0.6:
        _decide(hall, dice, Page(page.table), lambda each: each is case)


def _call(hall, dice, page, number, by):
    """Returns the case if it is new."""
    table = page.table
    done = hall.send("call", page, open_case, page.row, new_uid(hall, dice), number, by)
    if done and done.result[1]:
        deal = table.deal(number)
        if deal.blank and (by is None or (number == table.next_number and _in_play(hall, table))):
            deal.say(None, ENTRY)  # it keeps the number, so that play can go on
        deal.cases.append(case := cases.Case(done.result[0].uid, deal))
        return case
    return None


def _in_play(hall, table):
    return hall.model.states[table.series] == "running" and not Page(table).row.confirmed


@step(often=2)
def call_and_withdraw(hall, dice):
    """Mostly one that waits, and sometimes from a page that does not show its decision yet."""
    page, by = hall.page(dice, _with_case(lambda case: case.ruling is None)), dice.choice([None, None, hall.desk])
    table = page.table
    if not any(case.ruling is None for case in page.decisions) and dice.random() < 0.8:
        _call(hall, dice, page, dice.choice([page.next_number, dice.randint(1, page.games)]), by)
        page = Page(table) if table in hall.model.tables else page
    if found := [case for case, decisions in page.decisions.items() if not decisions] or list(page.decisions):
        case = dice.choice(found)
        if hall.send("withdraw", page, withdraw_call, page.case_rows[case.uid], by):
            sent = cases.withdraw(table, case, in_play=_in_play(hall, table))
            if sent and Page(table).ledger.line(table.number(case.deal)).standing.outcome:
                table.enter(case.deal, sent)


def _has_company(table):
    return table.stretches or table.fourth or table.leaver


@step(often=2, when=somewhere(_has_company))
def strike_where_the_company_changes(hall, dice):
    """Chance alone seldom has a ruling strike just that game, and another take it back."""
    page = Page(table := hall.table(dice, _has_company))
    ends = [
        end for each in filter(None, [table.fourth, table.leaver, *table.stretches]) for end in table.span(each) if end
    ]
    if case := _call(hall, dice, page, dice.choice(ends), hall.referee):
        _decide(hall, dice, Page(table), lambda each: each is case, actions=[Action.STRIKE])
        if case.ruling and dice.random() < 0.5:
            _decide(hall, dice, Page(table), lambda each: each is case, amends=True)


def _wrong_dealer(hall, dice, page, case):
    """Returns the deals that are to be played again: the case's own, and perhaps the one before it in that round."""
    table, deal = page.table, case.deal
    if deal.struck:
        return []
    number, seats = table.number(deal), table.at_table(deal)
    same_round = table.dealer(deal) != seats[0] and table.at_table(table.deal(number - 1)) == seats
    began = number - (same_round and dice.random() < 0.7)
    slip = {"kind": "wrong_dealer", "seats": len(table.players), "noticed_in": number, "began_in": began}
    if table.fourth:
        slip |= {"seats": 3, "fourth_joins_at": table.span(table.fourth)[0]}
    if table.leaver:
        slip |= {"leaver": table.leaver.seat, "leaves_at": table.span(table.leaver)[0]}
    found = hall.send("finding", page, add_finding, page.case_rows[case.uid], slip, hall.director)
    return [each for each in table.deals[began - 1 : number] if not each.blank] if found else []


def _decide(hall, dice, page, suits, *, amends=False, actions=ACTIONS):
    if not (found := [case for case in page.decisions if suits(case)]):
        return
    table, case, action = page.table, dice.choice(found), dice.choice(actions)
    if case.ruling and dice.random() < 0.15:
        action = Action.UPHOLD
    rank = REFEREE if not case.ruling else case.ruling.rank if amends else PANEL if case.appealed else COURT
    if not amends and dice.random() < 0.1:
        rank = dice.choice(list(LEVELS))
    by = hall.director if amends else {REFEREE: hall.referee, PANEL: hall.panel, COURT: hall.director}[rank]
    game, barred = any_game(dice, table, case.deal), dice.sample(table.seats, dice.choice([0, 1, 1, 1, 2]))
    replayed = _wrong_dealer(hall, dice, page, case) if action is Action.REPLAY else []
    if action is Action.REPLAY and not replayed:
        return
    declarer, told = facts(game)
    order = Order(
        action,
        clauses=of_1999("4.3.1"),
        text="So war es.",
        barred=barred,
        declarer=declarer,
        facts=told,
        improper_deal=True,
        overrules=dice.random() < 0.7,
        amends=amends,
        seen=page.decisions[case],
    )
    label = f"{'amend' if amends else LEVELS[rank].value}: {action.value}"
    if hall.send(label, page, decide, page.case_rows[case.uid], LEVELS[rank], order, by):
        assert case.decisions == page.decisions[case], "the case had been decided since he saw it"
        if action is Action.UPHOLD:
            cases.uphold(table, case, rank)
        else:
            cases.rule(table, case, rank, action.value, game=game, barred=barred, replayed=replayed)


def decide_one(hall, dice, page):
    _decide(hall, dice, page, lambda case: case.unsettled)


@step(often=2, when=somewhere(_with_case(lambda case: case.unsettled)))
def rule(hall, dice):
    decide_one(hall, dice, hall.page(dice, _with_case(lambda case: case.unsettled)))


def _is_decided(case):
    return not case.unsettled


@step(often=3, when=somewhere(_with_case(_is_decided)))
def appeal_to_the_panel(hall, dice):
    page = hall.page(dice, _with_case(_is_decided))
    if page.decisions:
        case = dice.choice(list(page.decisions))
        if hall.send("appeal", page, appeal, page.case_rows[case.uid], 1, "Nein.", dice.choice([None, hall.desk])):
            assert case.ruling.rank == REFEREE, "there is no appeal against the panel"
            case.appealed = True
            if dice.random() < 0.6:
                decide_one(hall, dice, hall.page(dice, lambda table: table is page.table))


@step(often=2, when=somewhere(_with_case(_is_decided)))
def amend_or_go_to_court(hall, dice):
    _decide(hall, dice, hall.page(dice, _with_case(_is_decided)), _is_decided, amends=dice.random() < 0.7)
