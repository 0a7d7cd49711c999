"""Answering questions: truthfully, so that totals become final, and with whichever button there is."""

from skat.rules.statements import Outcome as Written
from tests.machine.hall import Page
from tests.machine.model.deal import CORRECTION, REFEREE
from tests.machine.model.games import counted, meant_by
from tests.machine.steps import step
from tests.machine.steps.field import leave_moved
from tests.machine.steps.paper import sums_withdrawn
from tests.machine.steps.people import join_moved
from tests.machine.steps.phones import settled, usual_answer
from tests.machine.steps.rulings import decide_one
from tests.support.build import totals
from tournaments.lists.comparison import compare
from tournaments.lists.questions import answer_paper_line, answer_question, choices_for
from tournaments.models import GameList


def _with_questions(hall):
    codes = set(GameList.objects.filter(questions__gt=0).values_list("code", flat=True))
    return lambda table: table.code in codes


def _is_case(question):
    return question.kind == "case"


def _press(hall, dice, page, question, by):
    """What the button has announced must be what happens."""
    if question.second_list and page.table not in hall.model.tables:
        return  # its rows have gone
    if question.kind == "other-house":
        return  # the machine answers it only by typing the sums anew
    if not (choices := choices_for(page.ledger, question, by)):
        return
    choice, before = dice.choice(choices), totals(page.row)
    label = f"answer {question.kind}: {choice.name.split('-')[0]}"
    is_fresh = GameList.objects.filter(pk=page.row.pk, version=page.row.version).exists()
    must_work = is_fresh and by.is_director and not choice.name.startswith(("join", "leave"))
    if hall.send(label, page, answer_question, page.row, question.key, choice.name, by, must_work=must_work):
        changes = {seat: now - then for seat, (then, now) in enumerate(zip(before, totals(page.row), strict=True), 1)}
        if is_fresh:
            assert {seat: by for seat, by in changes.items() if by} == choice.changes, f"announced {choice.changes}"
        if (question.kind, choice.name) == ("totals-differ", "list"):
            for name in page.table.players:
                hall.model.written.pop((name, page.table.series), None)
        else:
            _answered(page, question, choice, by)


def _answered(page, question, choice, by):
    table, deals = page.table, [page.deals[line.number - 1] for line in question.lines if line.number]
    sheet = question.sums and page.sheets[page.ledger.sums.index(question.sums)]
    match question.kind, choice.name.split("-"):
        case "objection", [name]:
            game = question.objection.outcome
            _objection(table, deals, game and meant_by(game, page.house), upheld=name == "count")
        case "complaint", ["stands"]:
            about_it = [each for each in page.ledger.complaints if each.game == question.complaint.game]
            deals[0].complaints[about_it.index(question.complaint)].answered = True
        case "second-list", [name]:
            rows = compare(page.ledger, question.second_list)
            settled(page, rows, usual_answer(rows, name), by)
        case "open-line", ["count"]:
            table.enter(deals[0], deals[0].word.sent)
        case "late-games", ["games"]:
            sums_withdrawn(table, sheet)
        case "offline-join", ["join", number]:
            join_moved(table, int(number))
        case "offline-leave", ["leave", number]:
            leave_moved(table, int(number))
        case "paper-line", ["paper", position]:
            (said,) = (each for each in question.lines[0].statements if each.position == int(position))
            sheet.read[deals[0]] = meant_by(said.outcome, page.house)
        case "paper-line", _ if choice.text.startswith("Auf dem Papier steht"):
            sheet.read[deals[0]] = deals[0].outcome
        case "paper-line" | "late-games", ["stands"]:
            assert by.is_director or all(deal.rank < REFEREE for deal in deals), "the desk has set a ruling aside"
            sheet.waived |= {deal.word.time for deal in deals}
        case "short-list", ["stands"]:
            table.checked.add(("short-list", len(table.held)))
        case "totals-differ", ["stands"]:
            table.checked.add("totals-differ")
        case "sitting-twice", ["stands"]:
            table.checked.add(("sitting-twice", *question.seats))
        case "doubt", ["stands"] if question.doubt.cause == "seating":
            table.doubts.remove(question.doubt.number)
        case kind, ["stands"]:
            for deal in deals:
                deal.checked.add(kind)
        case _:
            raise AssertionError(f"the model does not know the answer {choice.name} to {question.kind}")


def _objection(table, deals, game, *, upheld):
    (deal,) = deals
    deal.objections.remove(game)
    deal.dismissed.append(game)
    if upheld:
        assert game.declarer not in deal.barred, "he is barred"
        deal.say(game, CORRECTION)


def _read_the_paper(hall, page, question, by):
    sheet, deal = page.sheets[page.ledger.sums.index(question.sums)], page.deals[question.lines[0].number - 1]
    written = sheet.lines[deal]
    done = hall.send(
        "read the paper", page, answer_paper_line, page.row, question.key, Written(*counted(written, sheet.house)), by
    )
    if done:
        sheet.read[deal] = written
    return done


@step(often=3)
def press_any_button(hall, dice):
    page = hall.page(dice, _with_questions(hall))
    if questions := [each for each in page.ledger.tally.questions if not _is_case(each)]:
        _press(hall, dice, page, dice.choice(questions), hall.at_the_desk(dice))


@step(often=8)
def clear_a_list(hall, dice):
    """The director has the paper in her hand, and fetches a referee for the cases."""
    page = Page(hall.table(dice, _with_questions(hall)))
    for _ in range(5):
        if not (questions := page.ledger.tally.questions):
            break
        question = dice.choice(questions)
        if _is_case(question):
            decide_one(hall, dice, page)
        elif question.kind != "paper-line" or not _read_the_paper(hall, page, question, hall.director):
            _press(hall, dice, page, question, hall.director)
        page = Page(page.table)
