import pytest

from tests.core.acts import WON, play
from tests.provisional.evening import (
    BADGE,
    PASS,
    WORD,
    get,
    marked_cells,
    marked_rows,
    next_series,
    numbers_in,
    object_to_first_game,
)
from tests.support import build
from tournaments.events.series import close_series
from tournaments.events.teams import save_team
from tournaments.models import Team
from tournaments.results.cut import make_cut
from tournaments.results.ranking import ranking
from tournaments.results.side_rankings import main_table, side_table
from tournaments.seating.drawing import seat_series
from tournaments.web.tokens import issue_token


def open_ranks(table):
    return [each.rank for each in table.rows if each.rank_provisional]


@pytest.mark.parametrize("route", ["ranking", "embedded-ranking"])
def test_the_ranking_marks_the_one_row_and_names_its_series(client, evening, route):
    page = get(client, route, evening.event.key)
    assert marked_rows(page) == ["2 Vor2 Nach2 vorläufig (Serie 2) 122 70 2 0 192"]
    assert "Plätze der anderen" in page.text
    evening.settle()
    assert WORD not in get(client, route, evening.event.key).text


def test_the_json_names_the_series(client, evening):
    def marks():
        rows = get(client, "api:ranking", evening.event.key).json()["rows"]
        return [(row["provisional"], row["provisional_series"]) for row in rows]

    assert marks() == [(False, []), (True, [2]), *[(False, [])] * 6]
    evening.settle()
    assert marks() == [(False, [])] * 8


def test_the_projector_stars_the_one_total(client, evening):
    rows = get(client, "projector-news", evening.event.key).json()["ranking"]
    assert [total for _rank, _name, total in rows[:3]] == ["240", "192*", "72"]


def test_a_running_series_alone_marks_nothing(directing, game_list, event):
    build.play(game_list)
    pages = [("ranking", event.key), ("entry-page", event.key, 2), ("export-list", game_list.pk)]
    for route in [*pages, *((name, event.pk) for name in ("event", "cash", "cash-sheet", "cut", "printouts"))]:
        assert WORD not in get(directing, *route, **{"format": "csv"} if "export-list" in route else {}).text, route
    assert open_ranks(main_table(event)) == []


def test_a_players_page_marks_his_total_and_that_series(client, evening):
    head, second, first = get(client, "entry-page", evening.event.key, 2).text.split("<section")
    assert (BADGE in head, BADGE in second, BADGE in first) == (True, True, False)
    leader = get(client, "entry-page", evening.event.key, 3).text
    assert (BADGE in leader, "Der Rang kann sich deshalb ändern" in leader) == (False, True)


@pytest.mark.parametrize(
    ("kind", "only_series", "marked", "ranks_open"),
    [
        ("everyone", [1], [], False),
        ("everyone", [2], [2], True),
        ("best-series", [], [], True),  # his 122 are final, but his 70 could still pass them
        ("best-series", [1], [], False),
        ("best-series", [2], [2], True),
        ("table-points", [], [1, 2, 3, 4], True),  # his total decides the places at his table
        ("table-points", [1], [], False),
    ],
)
def test_a_side_ranking_marks_what_rests_on_that_series(client, evening, kind, only_series, marked, ranks_open):
    side, key = evening.side(kind, only_series=only_series), evening.event.key
    assert sorted(numbers_in(marked_rows(get(client, "side-ranking", key, side.pk)))) == marked
    assert sorted(numbers_in(marked_cells(get(client, "side-ranking", key, side.pk, format="csv"), 1))) == marked
    rows = client.get(f"/api/rankings/{key}/sides/{side.pk}").json()["rows"]
    flagged = {row["start_numbers"][0]: row["provisional_series"] for row in rows if row["provisional"]}
    assert flagged == {number: [2] for number in marked}
    assert open_ranks(side_table(side)) == list(range(1, 9)) * ranks_open
    assert [row.start_number for row in ranking(evening.event).rows if row.provisional] == [2]


def test_a_team_is_provisional_with_a_member(client, evening):
    for name, numbers in (("Asse", (2, 5)), ("Buben", (3, 6))):
        save_team(Team(event=evening.event, kind="tandem"), name, [*map(evening.entry, numbers)], None, evening.by)
    side = evening.event.side_rankings.get()
    assert marked_cells(get(client, "side-ranking", evening.event.key, side.pk, format="csv"), 1) == ["Asse"]
    assert open_ranks(side_table(side)) == [1, 2]


def test_a_ranking_without_him_is_final(evening):
    evening.event.club.players.filter(first_name__in=["Vor3", "Vor6"]).update(sex="f")
    table = side_table(evening.side("women"))
    assert (len(table.rows), open_ranks(table)) == (2, [])


def test_an_excluded_player_unsettles_no_place(evening):
    evening.event.entries.filter(start_number=2).update(status="excluded")
    assert open_ranks(side_table(evening.side("everyone", only_series=[2]))) == []


@pytest.mark.django_db(transaction=True)  # the cut reads the ranking, which is kept until its transaction ends
def test_no_answer_moves_a_player_across_a_cut(directing, evening):
    page = get(directing, "cut", evening.event.pk)
    assert (numbers_in(marked_rows(page)), "Wer weiterkommt, kann davon abhängen" in page.text) == ([2], True)
    assert open_ranks(main_table(evening.event)) == [1, 2, 3, 4, 5, 6, 7, 8]
    make_cut(evening.event, 3, evening.by)
    assert open_ranks(main_table(evening.event)) == [1, 2, 3]


def test_the_overview_names_the_questions_of_a_closed_series(directing, evening):
    page = get(directing, "event", evening.event.pk).text
    assert all(each in page for each in ("1 Frage ist offen.", "Serie 2, Tisch 1", 'id="to-questions"'))
    assert (page.count(BADGE), f"192 Punkte {BADGE}" in page, "Endstand" in page) == (1, True, False)
    evening.settle()
    page = get(directing, "event", evening.event.pk).text
    assert (WORD in page, "Endstand" in page) == (False, True)


def test_a_referee_gets_no_link_that_he_cannot_open(client, evening):
    client.force_login(build.official(evening.by.club, "Rudi", "referee").user)
    page = get(client, "event", evening.event.pk).text
    assert ("1 Frage ist offen." in page, "to-questions" in page) == (True, False)


def test_closing_says_what_becomes_of_short_lists(directing, director, event):
    series = next_series(event, director)
    play(game_list := series.lists.get(), (2, WON))
    page = get(directing, "close-series", series.pk).text
    assert ("als Frage unter" in page, "Offene Fragen bleiben" in page) == (True, False)
    play(game_list, PASS, PASS, PASS)
    object_to_first_game(game_list)
    page = get(directing, "close-series", series.pk).text
    assert ("als Frage unter" in page, "Offene Fragen bleiben" in page) == (False, True)
    close_series(series, director, despite_unsettled=True)
    assert build.provisional(game_list) == [2]


def read_series(client, by, series):
    return client.get(f"/api/series/{series.pk}", headers={"Authorization": f"Bearer {issue_token(by, 'Test')}"}).json()


def test_the_api_marks_the_seat(client, evening):
    tables = read_series(client, evening.by, evening.series)["tables"]
    assert [[seat["provisional"] for seat in each["seats"]] for each in tables] == [
        [False, True, False, False],
        [False] * 4,
    ]


@pytest.mark.parametrize(("method", "rests"), [("standings", True), ("season", True), ("draw", False)])
def test_a_draft_says_that_it_rests_on_provisional_totals(directing, evening, method, rests):
    draft = seat_series(evening.event, evening.by, method)
    assert ("beruhen auf vorläufigen" in get(directing, "series-seating", draft.pk).text) is rests
    assert read_series(directing, evening.by, draft)["rests_on_provisional"] is rests
    evening.settle()
    assert WORD not in get(directing, "series-seating", draft.pk).text
