import random

import pytest

from skat.rules.facts import Book, Ending, Facts
from skat.rules.judge import judge
from tests.exchange.samples import GAMES, as_csv
from tests.support import build, sample_list
from tournaments.events.series import close_series
from tournaments.web.jinja import url


def test_a_list_is_previewed_then_stored_and_adds_nothing_twice(upload, game_list):
    path = url("import-list", game_list.pk)
    assert "5 neu" in upload(path, as_csv(GAMES), confirm=False).text
    assert build.totals(game_list) == [0, 0, 0, 0]
    for rows in (GAMES[:3], GAMES, GAMES):
        upload(path, as_csv(rows))
    assert (build.totals(game_list), game_list.games.count()) == ([-242, 126, 199, 30], 5)


def test_a_game_that_stands_otherwise_is_not_overwritten(upload, game_list):
    build.play(game_list)
    assert "Zeile 2: Spiel 1 steht schon anders" in upload(url("import-list", game_list.pk), as_csv(GAMES)).text
    assert game_list.games.count() == 1


def test_no_game_49_of_48(upload, game_list):
    text = "Platz;Spiel\n" + ";eingepasst\n" * 49
    assert "Zeile 50: Die Liste hat 48 Spiele" in upload(url("import-list", game_list.pk), text).text
    assert not game_list.games.exists()


def test_the_desk_cannot_fill_a_closed_series(upload, client, game_list, director):
    close_series(game_list.series, director, despite_unsettled=True)
    client.force_login(build.official(director.club, "Uwe", "scorekeeper").user)
    assert "nur noch die Spielleitung" in upload(url("import-list", game_list.pk), as_csv(GAMES)).text


def copied(upload, client, director, source, format):
    event = build.event(director, rule_book=source.series.event.rule_book)
    target = build.running_series(event, director).lists.get()
    answer = upload(url("import-list", target.pk), client.get(url("export-list", source.pk, format=format)).content)
    assert answer.status_code == 302, answer.text
    return target


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_the_sample_list_exports_and_imports_to_its_totals(upload, directing, director, game_list, format):
    for seat, facts in sample_list.GAMES:
        build.play(game_list, seat, **facts)
    assert build.totals(copied(upload, directing, director, game_list, format)) == sample_list.TOTALS


OPTIONS = {
    "hand": [True],
    "ouvert": [True],
    "schneider_announced": [True],
    "schneider": [True, False],
    "bid": [20, 36, 48, 96],
    "charged_as": [{"game": "clubs", "matadors": -1}],
    "won": [True, False],
    "agreeing": [0, 1, 2],
    "schwarz_possible": [True, False],
    "claim_holds": [True, False],
    "claimed": ["schneider", "schwarz"],
    "other_reading": [True, "secured_game"],
}


def scorable(chance, book, ending):
    """Random facts with this ending, if the book scores any."""
    for _attempt in range(150):
        facts = {name: chance.choice(values) for name, values in OPTIONS.items() if chance.random() < 0.3}
        facts["game"] = chance.choice(["hearts", "grand", "null"])
        facts["matadors"] = None if facts["game"] == "null" else chance.choice([-2, 1, 3])
        if chance.random() < 0.7:
            own, theirs = chance.randint(0, 6), chance.randint(0, 4)
            facts |= {"declarer_tricks": own, "declarer_points": own * 12}
            if ending != "played":
                facts |= {"defender_tricks": theirs, "defender_points": theirs * 10, "cards_held": 10 - own - theirs}
        if judge(Facts(rules=book, ending=ending, **facts)).status in ("scored", "passed"):
            return [facts | {"ending": ending}]
    return []


@pytest.mark.parametrize("book", Book)
def test_every_ending_comes_back_with_its_score(upload, directing, director, book):
    chance = random.Random(book.value)
    source = build.running_series(build.event(director, rule_book=book.value), director).lists.get()
    for ending in [*Ending] * 3 + [Ending.PLAYED] * 6:
        for facts in scorable(chance, book, ending):
            build.play(source, **facts)
    target = copied(upload, directing, director, source, "csv")

    def lines(table):
        return [(game.declarer, game.score, game.facts.ending) for game in build.lines(table)]

    assert lines(target) == lines(source)
    assert len({ending for _, _, ending in lines(source)}) >= 10
