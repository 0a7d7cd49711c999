"""Two phones at a table write from what they saw last, undo, and have their second lists settled."""

from uuid import UUID

from tests.machine.hall import Page, counts
from tests.machine.model import phones
from tests.machine.model.deal import CORRECTION, ENTRY
from tests.machine.model.games import as_facts, seat_of
from tests.machine.model.phones import Written
from tests.machine.steps import somewhere, step
from tests.machine.steps.correcting import has_games, rank_of
from tests.machine.steps.entering import any_game, is_open_to_the_table, new_uid
from tournaments.lists.comparison import compare, settlements
from tournaments.lists.phone_entries import GameEntry, UndoEntry, take_entries
from tournaments.lists.second_lists import settle, settle_by_name

PHONES = UUID(int=1), UUID(int=2)


def _last_seen(hall, dice, table):
    """Often an old page, which may be from before a restore."""
    earlier = hall.memory[table.code]
    earlier.append(Page(table))
    return dice.choice(earlier[-5:]) if dice.random() < 0.7 else earlier[-1]


def _send(hall, table, entry):
    """Whether it was dealt with. Nothing that a page can write is refused."""
    page = Page(table)
    taken = hall.send(f"phone: {entry.kind}", page, take_entries, page.row, [entry], None, must_work=True).result
    assert not any(taken.values())
    if taken:
        hall.memory["entries"].append((table, entry))
    return bool(taken)


def _is_running(hall, table):
    return hall.model.states[table.series] == "running"


def _entry(written, **more):
    game = written.outcome
    said = {"declarer": seat_of(game), "facts": as_facts(game)} if game else {}
    return GameEntry(
        kind="game", id=written.uid, phone=written.phone, number=written.number, knew=written.knew, **said, **more
    )


def _write(hall, table, written, **more):
    entry, is_open = _entry(written, **more), is_open_to_the_table(hall, table)
    deal = phones.deal_for(table, written.number)
    unseen = [each for each in phones.unseen(table, written.knew) if table.number(each) < table.number(deal)]
    is_ahead = written.number > table.number(deal)
    follows = any(each.uid == entry.after or (is_ahead and each.uid in written.knew) for each in table.waiting)
    is_same = bool(unseen) and not follows and phones.was_said(unseen[0], written.outcome)
    is_taken = _send(hall, table, entry)
    assert is_taken == (is_same or _is_running(hall, table))
    if not is_taken:
        return False
    line = Page(table).ledger.line_once_called(written.uid)
    must_wait = unseen or follows or entry.again or not (is_open or table.on_paper(deal))
    if is_same:
        unseen[0].ids.add(written.uid)
    elif line:
        assert not must_wait, "a phone that was behind has written on the list"
        deal.ids.add(written.uid)
        _arrived(table, deal, written.outcome, line)
    else:
        has_no_room = table.number(deal) > table.games or (table.limit and not written.outcome)
        is_missed = phones.may_have_missed(table, written.knew, [written])
        assert must_wait or is_missed or has_no_room or phones.was_struck(table, written.outcome, ENTRY), "set aside"
        table.waiting.append(written)
    counts["games from phones", "the same" if is_same else "on the list" if line else "on a second list"] += 1
    return True


def _arrived(table, deal, game, line):
    deal.waited |= line.statements[-1].waited
    table.limit = table.limit and "known"
    if game:
        table.arrive(deal, game, counted=bool(line.standing.outcome))
    else:
        deal.say(None, ENTRY)


def _catch_up(hall, table, seen, phone):
    """Sends again what a restore has lost. Returns the ids that the phone may name, and the last that it sent."""
    knew, after = frozenset(), None
    for line in seen.ledger.games:
        if line.number < seen.next_number:
            if line.uid not in Page(table).ledger.ids:
                again = Written(line.uid, phone, line.number, seen.outcomes[line.number - 1], knew)
                if not (again.outcome and _write(hall, table, again, again=True, after=after)):
                    continue
                after = line.uid
            knew |= {line.uid}
    return knew, after


def _write_on(hall, dice, table, seen, phone):
    """Often what the list has there by now, or a little further on."""
    knew, after = _catch_up(hall, table, seen, phone)
    for number in range(seen.next_number, seen.next_number + dice.randint(1, 3)):
        deal = table.deal(number + dice.choice([0, 0, 1]))
        game = deal.outcome if deal.outcome and dice.random() < 0.5 else any_game(dice, table, table.deal(number))
        written = Written(new_uid(hall, dice), phone, number, game if dice.random() < 0.95 else None, knew)
        if not _write(hall, table, written, after=after, waited=dice.random() < 0.5, age=dice.choice([0, 3600])):
            break
        knew, after = knew | {written.uid}, written.uid


@step(often=3)
def write_on_a_phone(hall, dice):
    table = hall.table(dice)
    _write_on(hall, dice, table, _last_seen(hall, dice, table), dice.choice(PHONES))


def _has_room(table):
    return table.next_number < table.games and not table.waiting


@step(often=5, when=lambda model: "running" in model.states.values())
def write_on_both_phones(hall, dice):
    table = hall.table(dice, lambda table: _has_room(table) and is_open_to_the_table(hall, table))
    seen = Page(table)
    for phone in dice.sample(PHONES, 2):
        _write_on(hall, dice, table, seen, phone)
    if dice.random() < 0.3:
        _compare(hall, dice, Page(table))


def _has_open_line(table):
    return any(deal.words and not deal.outcome for deal in table.deals)


@step(often=2, when=somewhere(_has_open_line))
def fill_on_a_phone(hall, dice):
    table = hall.table(dice, _has_open_line)
    seen = _last_seen(hall, dice, table)
    for line in seen.ledger.games:
        deal = next((each for each in table.deals if line.uid in each.ids), None)
        if deal and not line.standing.outcome:
            game, is_open = any_game(dice, table, deal), is_open_to_the_table(hall, table)
            written = Written(new_uid(hall, dice), dice.choice(PHONES), line.number, game, frozenset())
            if _send(hall, table, _entry(written, fills=line.uid)):
                deal.ids.add(written.uid)
                if is_open and not (deal.outcome or deal.called):
                    _arrived(table, deal, game, Page(table).ledger.line(table.number(deal)))
                else:
                    phones.object_once(deal, game)
            return


@step(often=3, when=somewhere(has_games))
def undo_on_a_phone(hall, dice):
    table = hall.table(dice, has_games)
    seen = _last_seen(hall, dice, table)
    if table.waiting and dice.random() < 0.4:
        written = dice.choice(table.waiting)
        assert _send(hall, table, UndoEntry(kind="undo", id=new_uid(hall, dice), game=written.uid))
        table.waiting.remove(written)
    elif seen.ledger.games:
        _undo(hall, dice, table, seen.ledger.games[-1])


def _undo(hall, dice, table, seen):
    line = next((each for each in Page(table).ledger.games if each.uid == seen.uid), None)
    is_open = is_open_to_the_table(hall, table)
    entry = UndoEntry(kind="undo", id=new_uid(hall, dice), game=seen.uid, corrections=seen.corrections)
    assert _send(hall, table, entry) == (not line or _is_running(hall, table))
    if line and _is_running(hall, table):
        deal = table.deal(line.number)
        was_filled = not deal.words[0].outcome and line.corrections and (deal.outcome or deal.word.sent)
        is_just_filled = line.statements[-1].uid and not any(word.outcome for word in deal.words[-2:-1])
        if not is_open or not (line.corrections == seen.corrections or is_just_filled):
            phones.object_once(deal, None)
        elif was_filled and phones.may_strike(table, deal, ENTRY):
            deal.say(None, ENTRY)
        else:
            phones.strike(table, deal, ENTRY)


@step(often=2)
def resend_from_a_phone(hall, dice):
    """A game changes nothing the second time, whatever has become of it."""
    sent = [each for each in hall.memory["entries"][-12:] if each[0] in hall.model.tables and each[1].kind == "game"]
    if sent:
        table, entry = dice.choice(sent)
        before = hall.rows
        assert _send(hall, table, entry)
        assert {name for name, rows in hall.rows.items() if rows != before[name]} <= {"Event"}


def usual_answer(rows, name):
    """The ids that count. A game that only one of the two lists has is kept, unless the list is to stay as it is."""
    counting = set()
    for row in rows:
        differ = row.listed and row.sent and not row.agrees
        is_repeated = name == "both" and row.listed and row.listed.missed
        if row.listed and not (differ and name == "phone"):
            counting.add(row.listed.uid)
        if row.sent and name != "stands" and (not row.listed or (differ and name != "list") or is_repeated):
            counting.add(row.sent.uid)
    return counting


def settled(page, rows, counting, by):
    """How the rows are paired and where a game goes in is the product's choice. Each that counts is there once."""
    table, rank = page.table, CORRECTION if by else ENTRY
    waiting = {each.uid: each for each in table.waiting}
    sent = [waiting[row.sent.uid] for row in rows if row.sent]
    deals = {row.listed.uid: page.deals[row.listed.line.number - 1] for row in rows if row.listed}
    assert sent == phones.second_list(table, sent[0].phone)
    knew = frozenset.intersection(*(each.knew for each in sent))
    missed = phones.may_have_missed(table, knew, sent)
    assert [deal for deal in deals.values() if deal not in missed] == phones.unseen(table, knew)
    added, struck = {}, []
    for row in rows:
        deal, written = row.listed and deals[row.listed.uid], row.sent and waiting[row.sent.uid]
        stays, comes = (bool(each and each.uid in counting) for each in row)
        if deal and written and stays != comes:
            deal.ids.add(written.uid)
            if comes and not row.agrees:
                phones.restate(deal, written, rank)
            elif not row.agrees:
                deal.replaced_ids.add(written.uid)
        else:
            struck += [deal] if deal and not stays else []
            added |= {written.uid: written} if comes else {}
    is_ruled_ahead = any(deal.words for deal in table.deals[table.next_number :])
    _add(page, added, struck, rank)
    assert is_ruled_ahead or not added, "a game that counts is not on the list"
    for deal in reversed(struck):
        phones.strike(table, deal, rank)
    table.waiting = [each for each in table.waiting if each not in sent or each.uid in added]


def _add(page, added, struck, rank):
    """Leaves in `added` those that go on waiting."""
    table = page.table
    going = [deal for deal in struck if phones.may_strike(table, deal, rank) and not deal.was_ruled]
    for line in Page(table).ledger.games:
        if written := added.pop(line.uid, None):
            game, deal = written.outcome, [each for each in table.deals if each not in going][line.number - 1]
            is_barred, own = game and game.declarer in deal.barred, page.deals[written.number - 1]
            assert table.on_paper(deal) or own.words or not table.on_paper(own), "the paper has it too"
            deal = table.insert(table.number(deal)) if deal.words else deal
            if line.standing.outcome or not game:
                assert not is_barred, "slipped in before his bar"
                deal.say(game, rank)
            else:
                assert table.limit or is_barred or phones.was_struck(table, game, rank), "held back"
                deal.say(None, rank, sent=game)


def _has_second_list(table):
    return table.waiting


@step(often=4, when=somewhere(_has_second_list))
def compare_two_lists(hall, dice):
    _compare(hall, dice, hall.page(dice, _has_second_list))


def _compare(hall, dice, page):
    """With a usual answer, or game by game."""
    by = hall.anyone(dice)
    asked = [each for each in page.ledger.tally.questions if each.second_list]
    if not asked or page.table not in hall.model.tables:
        return
    question = dice.choice(asked)
    rows = compare(page.ledger, question.second_list)
    if dice.random() < 0.5:
        names = [each.name for each in settlements(page.ledger, rows, by)]
        name = dice.choice([*names[:-1], *names])
        counting = usual_answer(rows, name)
        done = hall.send(f"settle: {name}", page, settle_by_name, page.row, question.key, name, by)
    else:
        counting = {each.uid for row in rows for each in row if each and dice.random() < 0.6}
        done = hall.send("settle: game by game", page, settle, page.row, question.key, counting, by)
    if done:
        rank_of(hall, page.table, by)
        settled(page, rows, counting, by)
