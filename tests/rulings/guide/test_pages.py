"""The guide within a case. In game 1, seats 2, 3 and 4 are forehand, middlehand and rearhand."""

import html
import json
import re
from functools import partial
from urllib.parse import unquote, urlencode
from uuid import uuid4

import pytest
from django.urls import reverse

from rulings.cases import add_finding
from rulings.decisions import decide
from rulings.guided import pass_on_answers, rule, scene_of
from rulings.models import Action, Case, Finding, Level
from rulings.panel import appeal, give_opinion
from rulings.previews import tried
from rulings.proposals import Order
from skat.rules.facts import Book
from tests.rulings.guide.ways import HEARTS, rulings
from tests.rulings.stories import LOSES, LOST, WON, call, ruled
from tests.support import build
from tests.support.clauses import of_1999
from tournaments.core.refusals import Refused

REVOKE = {
    "what": "revoke",
    "who": "2",
    "could_follow": "yes",
    "play_on": "no",
    "plays": "2",
    "facts": json.dumps(HEARTS),
}
PEEK = {"what": "peek", "steps": "3x", "told": "1", "did1": "peeks"}


@pytest.fixture
def anton(client, referee):
    client.force_login(referee.user)
    return client


def address(case, answers):
    return f"{reverse('case-guide', args=[case.pk])}?{urlencode(answers)}"


def words(response):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", response.text)).split())


def seen_on(response):
    return {"seen": re.search(r'name="seen" value="(\d+)"', response.text)[1]}


def decided(client, case, answers):
    page = client.get(address(case, answers))
    client.post(address(case, answers), seen_on(page))
    return words(page)


def name(game_list, seat):
    return game_list.seats.get(number=seat).entry.player.shown_name


def test_a_revoke_is_announced_and_then_booked_with_its_finding(anton, game_list):
    case = call(game_list)
    page = anton.get(address(case, REVOKE))
    for part in (f"{name(game_list, 2)} verliert Herz mit 1: minus 40.", "Im Regeltext belegt", "ISkO 1999, 4.2.3"):
        assert part in words(page)
    assert f"{name(game_list, 2)} −90" in words(page)
    assert (Finding.objects.count(), build.totals(game_list)) == (0, [0, 0, 0, 0])

    for _ in range(2):
        anton.post(address(case, REVOKE), seen_on(page))
    decision = case.decisions.get()
    assert (build.totals(game_list), build.provisional(game_list), decision.departs) == (LOST, [], False)
    assert (case.findings.get().facts["by"], "4.2.3" in [each.number for each in decision.cited]) == ("declarer", True)


def test_an_unchecked_rule_is_a_suggestion_and_cites_nothing(anton, game_list, client, event):
    case = call(game_list)
    page = decided(anton, case, {"what": "lead_out_of_turn", "who": "3", "trick_complete": "yes"})
    assert ("Ungeprüfter Vorschlag" in page, "ISkO" in page, case.decisions.get().cited) == (True, False, [])
    public = words(client.get(reverse("public-cases", args=[event.key])))
    assert "Ein Spieler hat ausgespielt, ohne an der Reihe zu sein" in public
    assert "Ungeprüfter Vorschlag" in public


def test_a_public_case_is_a_story_with_roles_for_names(anton, game_list, client, event):
    decided(anton, call(game_list), REVOKE | {"who": "3"})
    anton.logout()
    public = words(client.get(reverse("public-cases", args=[event.key])))
    assert (
        "Ein Gegenspieler hat nicht bedient, obwohl eine passende Karte auf der Hand war. "
        "Der Alleinspieler spielt Herz mit 1. Entschieden war das Spiel da noch nicht. Herz mit 1 ist gewonnen: 20."
    ) in public
    assert "Nach" not in re.findall(r"[A-Za-z]+(?=\d)", public)


def test_a_ruling_that_empties_a_scored_game_says_so_first(anton, game_list):
    build.play(game_list)
    case = call(game_list)
    warning = f"Spiel 1 wird von der Liste genommen: {name(game_list, 2)} gewinnt Herz mit 1 (+20)."
    assert warning in words(anton.get(reverse("decide-case", args=[case.pk, "referee", "play_on"])))
    assert warning in decided(anton, case, PEEK)
    assert (build.totals(game_list), build.line_at(game_list, 1).barred) == ([0, 0, 0, 0], (3,))


def test_a_harmless_incident_leaves_a_scored_game_alone(anton, game_list):
    build.play(game_list)
    assert "Die Liste bleibt, wie sie ist." in decided(anton, call(game_list), REVOKE | {"could_follow": "no"})
    assert (build.totals(game_list), build.provisional(game_list)) == (WON, [])


def test_a_ruling_that_would_now_do_more_than_was_announced_is_shown_again(anton, game_list):
    case = call(game_list)
    answers = {"what": "wrong_dealer", "began": "earlier"}
    page = anton.get(address(case, answers))
    build.play(game_list, 3)
    again = anton.post(address(case, answers), seen_on(page), follow=True)
    assert ("inzwischen geändert" in again.text, "Spiel 2 wird von der Liste genommen" in again.text) == (True, True)
    assert (Finding.objects.count(), build.scores(game_list)[1]) == (0, 20)


def test_the_tables_next_game_does_not_get_in_the_way(anton, game_list):
    case = call(game_list)
    page = anton.get(address(case, REVOKE))
    build.play(game_list, 3)
    anton.post(address(case, REVOKE), seen_on(page))
    assert build.scores(game_list) == [-40, 20]


def test_the_panel_and_the_director_use_it_too(directing, game_list, referee):
    build.play(game_list)
    case = ruled(game_list, referee, LOSES)
    appeal(case, 2, "Ich hatte kein Herz.", None)
    assert "Spiel 1 wird ersetzt." in decided(directing, case, REVOKE | {"could_follow": "no"})
    assert (build.totals(game_list), case.decisions.last().level) == (WON, Level.PANEL)
    decided(directing, case, REVOKE)
    assert (build.totals(game_list), case.decisions.last().amends) == (LOST, True)


def test_against_a_colleagues_opinion_it_goes_to_the_panel(anton, game_list, colleague):
    case = call(game_list)
    give_opinion(case, "play_on", "", colleague)
    assert "ans Schiedsgericht" in decided(anton, case, REVOKE)
    assert (Case.objects.get().state, build.totals(game_list)) == ("panel", [0, 0, 0, 0])


def test_to_decide_otherwise_keeps_the_finding_and_needs_a_reason(anton, game_list, referee):
    case = call(game_list)
    anton.post(address(case, PEEK), {"otherwise": ""})
    assert "Das ist festgehalten" in anton.get(reverse("case-guide", args=[case.pk])).text
    decision = decide(case, Level.REFEREE, Order(Action.PLAY_ON, of_1999("4.5.2"), "Er wurde gestoßen."), referee)
    assert (decision.departs, decision.finding.facts["events"][0]["who"]) == (True, "middlehand")


def test_the_tables_answers_reach_the_referee(anton, game_list):
    told = {"what": "revoke", "who": "3"}
    back = anton.get(f"{reverse('table-guide', args=[game_list.code, 1])}?{urlencode(told)}&junk=1&call=1")
    assert json.loads(unquote(back.url.partition("#")[2])) == {"number": 1, "call": told}
    body = {"id": str(uuid4()), "number": 1, "answers": told}
    assert anton.post(reverse("api:call", args=[game_list.code]), body, "application/json").status_code == 201
    page = words(anton.post(reverse("take-case", args=[Case.objects.get().pk]), follow=True))
    assert "Das sagt der Tisch" in page
    assert f"Wer hat nicht bedient? {name(game_list, 3)}" in page


def test_a_name_stays_text(anton, game_list):
    player = game_list.seats.get(number=3).entry.player
    player.first_name, player.last_name = "<b>100%", "%(who)s"
    player.save()
    page = anton.get(address(call(game_list), PEEK))
    assert ("<b>100%" in page.text, "<b>100% %(who)s sah beim Reizen" in words(page)) == (False, True)


@pytest.mark.parametrize(
    "query",
    [
        "what=nothing&who=9&group=x&rules=x",
        "what=revoke&who=1&could_follow=yes&play_on=no&plays=1&facts=[",
        'what=revoke&who=1&could_follow=yes&play_on=no&plays=1&facts={"game":7}&contract=[1]',
        "what=value&facts=" + "[" * 900,
        'what=value&facts={"game":"hearts","matadors":1,"won":true}&declarer=4',
        "what=misdeal&noticed=during_auction&held=x&held=²&held=-1",
        "what=auction&steps=" + "1b+2b+" * 160,
        "what=claim&who=1&plays=1&game=hearts&cards1=XX",
        "q=(.*",
    ],
)
def test_an_address_that_was_tampered_with_shows_a_question(client, db, query):
    page = client.get(f"{reverse('practice')}?{query}")
    assert (page.status_code, "read-out" in page.text) == (200, False)


def test_an_exercise_hides_its_ruling_until_it_is_answered(client, db):
    path = reverse("exercise", args=[2])
    assert "plus 36" not in client.get(path).text
    wrong, right = (words(client.get(path, {"answer": answer})) for answer in ("loses", "wins"))
    assert "Richtig ist: Der Alleinspieler gewinnt." in wrong
    assert ("Richtig." in right, "Vorhand gewinnt Kreuz mit 2: plus 36." in right) == (True, True)


def test_a_fault_with_a_question_left_is_no_finding(game_list, referee):
    with pytest.raises(Refused, match="could_follow"):
        add_finding(call(game_list), {"kind": "fault", "what": "revoke", "by": "defender"}, referee)


@pytest.mark.parametrize("book", Book)
def test_every_kind_of_end_can_be_decided(director, referee, book):
    case = call(build.running_series(build.event(director, rule_book=book.value), director).lists.get())
    ends = (each for each in rulings(scene_of(case)) if each.screen.action)
    kinds = {(each.given["what"], each.screen.action, bool(each.screen.reasons)): each for each in ends}
    for walked in kinds.values():
        assert tried(case, partial(rule, ruling=walked.screen, answers=walked.given, by=referee)).decided


def test_a_disputed_value_starts_from_all_that_the_list_says(anton, game_list):
    build.play(game_list, game="diamonds", matadors=1, won=True, schneider=True)
    page = anton.get(address(call(game_list), {"what": "value"})).text
    given = json.loads(re.search(r'id="given-game"[^>]*>(.*?)</script>', page)[1])
    assert (given["declarer"], given["facts"]) == (
        2,
        {"game": "diamonds", "matadors": 1, "won": True, "schneider": True},
    )


def test_the_referee_sees_each_answer_that_he_confirms(anton, game_list):
    case, facts = call(game_list), json.dumps(HEARTS | {"agreeing": 0, "cards_held": 8, "defender_tricks": 1})
    pass_on_answers(case, {"what": "resigned", "who": "2", "plays": "2", "facts": facts}, None)
    assert "nicht beide einverstanden" in anton.get(reverse("case-guide", args=[case.pk])).text
    pass_on_answers(case, REVOKE, None)
    assert "Entschieden war das Spiel da noch nicht" in anton.get(reverse("case-guide", args=[case.pk])).text
