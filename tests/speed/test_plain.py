from tests.support import build
from tournaments.models import Event, Game, GameList, Player
from tournaments.models.plain import by_ids, select


def typed_fields(row):
    return {name: (value, type(value)) for name, value in vars(row).items() if name != "_state"}


def test_plain_sql_reads_what_the_orm_reads(game_list):
    build.play(game_list)
    Player.objects.update(birth_date="1950-02-28", first_name_only=True)
    for model in (Game, GameList, Event, Player):
        expected = {row.pk: typed_fields(row) for row in model.objects.all()}
        assert {pk: typed_fields(row) for pk, row in by_ids(model, expected).items()} == expected


def test_the_orm_reads_a_game_as_plain_sql_stored_it(game_list):
    game = build.play(game_list)
    stored = Game.objects.get(uid=game.uid)
    assert (stored.pk, stored.entered_at, stored.score, stored.barred) == (game.pk, game.entered_at, 20, [])
    assert stored.stored_facts == {"game": "hearts", "matadors": 1, "won": True}


def test_a_field_that_was_left_out_is_fetched_when_needed(game_list):
    uid = build.play(game_list).uid
    [game] = select(Game, "game_list_id = %s", game_list.pk, without=("uid",))
    assert game.get_deferred_fields() == {"uid"}
    assert game.uid == uid


def test_no_ids_find_nothing(game_list):
    assert by_ids(GameList, []) == {}
