"""Photos that count as read, with the reading that a test makes up."""

from itertools import count

from skat.photo.reading import ReadGame, Reading
from skat.rules.facts import Book
from skat.rules.judge import judge
from tests.support.pictures import picture
from tournaments.core.refusals import Doubtful
from tournaments.lists.paper.short_codes import read_code
from tournaments.lists.photos.accepting import accept_photo
from tournaments.lists.photos.handling import add_photo
from tournaments.lists.photos.review import lines_as_read
from tournaments.models import ListPhoto

_widths = count(130)


def another_file():
    return picture("white", (next(_widths), 200)).getvalue()


def reading_of(codes, house, *, first=1, unsure=(), doubts=(), written=None):
    games = []
    for number, code in enumerate(codes, first):
        declarer, facts = read_code(code, house)
        score, band = judge(facts.under(Book.ISKO_2018, house)).score, (20 + 3 * number, 23 + 3 * number)
        sure = number not in unsure
        games.append(ReadGame(number=number, declarer=declarer, facts=facts, score=score, sure=sure, band=band))
    return Reading(games=games, doubts=doubts, written_totals=written or {}, head=(0, 20), footer=(180, 200))


def read_photo(game_list, by, codes, **reading):
    photo, _is_new = add_photo(game_list.series, another_file(), by)
    photo.pictures.create(kind="straightened", content=photo.pictures.get().content)
    photo.reading = reading_of(codes, game_list.series.event.house, **reading).model_dump(mode="json")
    photo.game_list, photo.state = game_list, ListPhoto.State.READ
    photo.save()
    return photo


def accepted_photo(game_list, by, codes, **reading):
    photo = read_photo(game_list, by, codes, **reading)
    lines = lines_as_read(Reading.model_validate(photo.reading))
    try:
        accept_photo(photo, lines, by)
    except Doubtful as doubt:
        accept_photo(photo, lines, by, accepted=doubt.warnings)
    photo.refresh_from_db()
    return photo
