"""One club in the middle of an event, with a row of each kind, so that every route has something to show.

Nothing in it is listed, and wherever people can type, they have typed `HOSTILE`.
"""

from datetime import date
from types import SimpleNamespace
from uuid import uuid4

from rulings.cases import add_statement, open_case
from rulings.decisions import decide
from rulings.models import Action, Level
from rulings.proposals import Order
from skat.rules.facts import Facts
from skat.rules.paper import SeatSums, Sums
from tests.support import build
from tests.support.clauses import of_1999
from tests.support.keys import sent
from tests.support.pictures import picture
from tests.support.readings import read_photo
from tests.support.routes import PLACEHOLDER
from tests.support.sender import Sender
from tournaments.clubs import accounts
from tournaments.clubs.crest import set_crest
from tournaments.events.entries import enter_players
from tournaments.events.penalties import penalise
from tournaments.events.series import close_series
from tournaments.events.setup import create_event
from tournaments.events.teams import save_team
from tournaments.leagues.fixtures import host_match, save_league
from tournaments.lists.corrections import correct_game, object_to_game
from tournaments.lists.paper.sums import enter_sums
from tournaments.lists.totals.entering import enter_total
from tournaments.models import Preset, Team
from tournaments.models.league import League
from tournaments.models.money import Fees
from tournaments.money.prize_table import set_prize_table
from tournaments.seating.squads import add_to_squad
from tournaments.web.tokens import issue_token

HOSTILE = "\"'><script>x</script>"
BORN = date(1951, 3, 17)
FEE = 4711

# The fixed word before a placeholder says which row it means.
ROWS = {
    **{"clubs": "club", "legal": "club", "officials": "desk", "jobs": "job"},
    **{"members": "player", "players": "player", "p": "player", "seasons": "season", "s": "season"},
    **{"events": "event", "e": "event", "rankings": "event", "entries": "entry", "penalties": "penalty"},
    **{"series": "series", "lists": "game_list", "tables": "game_list", "t": "game_list"},
    **{"footers": "paper_sums", "occupants": "substitution", "cases": "case", "sides": "side_ranking", "teams": "team"},
    **{"totals": "written_total", "photos": "photo"},
    **{"card": "entry", "cash-items": "cash_item", "prizes": "prize", "prize-calls": "prize_call", "crests": "club"},
    **{
        "leagues": "league",
        "l": "league",
        "league-teams": "squad",
        "squad-members": "squad_member",
        "matches": "match",
    },
}
# Other routes mean the game that the director has corrected.
GAME_FOR = {
    **dict.fromkeys(("game-case", "object-to-game", "table-object-to-game", "api:add_objection"), "ruled_game"),
    **dict.fromkeys(("table-correct-game", "table-strike-game", "api:replace_game", "api:remove_game"), "tables_game"),
}


class World(SimpleNamespace):
    def path(self, route, **instead):
        """A valid path for one of `routes()`."""

        def fill(found):
            word, name = found.groups()
            value = instead[name] if name in instead else self._argument(route, word, name)
            return f"{word}/{value}" if word else str(value)

        asked = {"paper-line": self.paper_question, "compare": self.second_list, "table-compare": self.second_list}
        query = f"?question={asked[route.name]}" if route.name in asked else ""
        return PLACEHOLDER.sub(fill, route.pattern) + query

    def _argument(self, route, word, name):
        fixed = {
            **{"number": self.entry.start_number, "series": self.series.number, "table": self.game_list.table},
            **{"book": "isko-1999", "clause": "4.3.1", "level": "referee", "action": "score"},
            **{"one": self.player.pk, "other": self.partner.player_id, "day": 1, "group": 1},
            **{"token": self.invitation if word == "access" else accounts.machine_token()},
            **{"digest": self.club.crest.digest},
            **({"code": "en"} if word == "language" else {}),
        }
        if name in fixed:
            return fixed[name]
        if word == "games":
            game = getattr(self, GAME_FOR.get(route.name, "game"))
            return self.uids[game] if name == "uid" else game.pk
        return getattr(getattr(self, ROWS[word]), name if name in ("key", "code", "uid") else "pk")

    def body(self, route):
        """What that API call accepts, or what that button must send to be understood at all."""
        game = {"id": str(uuid4()), "number": 6, "declarer": 3, "game": "hearts", "matadors": 1, "won": True}
        null = {"declarer": 4, "game": "null", "won": True}
        nothing = {"points": 0, "won": 0, "lost": 0}
        bodies = {
            "tick-entry": {"player": self.guest.pk, "present": "on"},
            "cancel-announcement": {"player": self.guest.pk},
            "undo-admission admission-fee": {"cents": FEE, "seen": 0},
            "merge-member": {"double": self.guest.pk},
            "add-side-ranking": {"usual": "women"},
            "api:add_game api:enter_game api:insert_game api:preview_game": game,
            "answer-question": {"question": self.objection, "choice": "stands"},
            "api:add_answer api:add_unseated_answer": {"key": self.objection, "choice": "stands"},
            "table-entries": {"entries": [{"kind": "pen", "id": game["id"], "phone": game["id"], "seen": 0}]},
            "paper-line": {"declarer": 0},
            "object-to-game table-object-to-game": sent(**null) | {"reason": "So war es."},
            "api:replace_game api:correct_game api:add_objection": null,
            "api:add_player api:change_player": {"last_name": "Neu"},
            "api:add_event api:change_event": {"name": "Neu"},
            "api:add_entries": {"players": [self.guest.pk]},
            "api:add_penalty": {"kind": "points", "points": 10, "reason": "Zu spät"},
            "api:swap": {"one": self.entry.pk, "other": self.partner.pk, "with_results": True},
            "api:enter_footer": {"first_game": 6, "last_game": 6, "passed": 1, "seats": [nothing] * 4},
            "api:enter_total": {"start_number": self.entry.start_number, "total": 900},
            "api:add_side": {"name": "Damen", "kind": "women"},
            "api:add_team": {"kind": "team", "members": [self.entry.pk, self.partner.pk, self.third.pk]},
            "api:call": {"id": game["id"], "number": 6},
            "api:cases": {"id": game["id"], "series": 1, "table": 1, "number": 6},
            "api:case-statements": {"side": "table", "text": "So war es."},
            "api:case-findings": {"facts": {"kind": "auction", "events": [{"who": "middlehand", "does": "pass"}]}},
            "api:case-opinions": {"outcome": "pass"},
            "api:case-decisions": {"action": "pass", "text": "Alle haben gepasst.", "clauses": ["4.3.1"]},
            "api:case-appeals": {"seat": 1, "text": "Einspruch"},
        }
        return next((body for names, body in bodies.items() if route.name in names.split()), {})


def make_world():
    world = World()
    _people(world)
    _events(world)
    _list(world)
    _questions(world)
    _extras(world)
    _league(world)
    return world


def _people(world):
    world.director = build.director(HOSTILE)
    world.club = club = world.director.club
    world.desk = build.official(club, "Dora", "scorekeeper")
    world.referee = build.official(club, "Rudi", "referee")
    world.invitation = accounts.issue_link(club.officials.create(name=HOSTILE, is_referee=True), world.director)
    club.officials.update(name=HOSTILE)
    accounts.change_club(club, world.director, legal_notice=HOSTILE, privacy_text=HOSTILE)
    typed = dict.fromkeys(("first_name", "home_club", "member_number"), HOSTILE)
    world.guest, *world.players = (club.players.create(last_name=n, birth_date=BORN, **typed) for n in "ABCDEFGHI")
    world.stranger = build.director("Fremde")
    world.foreign_event = build.event(world.stranger)
    world.foreign_season = world.stranger.club.seasons.create(name="Fremd")


def _events(world):
    by, world.season = world.director, world.club.seasons.create(name=HOSTILE)
    for day in (1, 8):
        world.event = create_event(world.club, HOSTILE, date(2027, 1, day), Preset.CLUB_NIGHT, by, message=HOSTILE)
        Fees.objects.create(event=world.event, entry=FEE)
        enter_players(world.event, world.players, by)
        world.series = build.running_series(world.event, by, seed=1)
        world.game_list, world.other_list = world.series.lists.all()
        build.play(world.other_list)
        if day == 1:
            close_series(world.series, by, despite_unsettled=True)
    world.entry, world.partner, world.third, _ = (seat.entry for seat in world.game_list.seats.order_by("number"))
    world.player = world.entry.player


def _list(world):
    """Game 1 on paper, 2 ruled on, 3 corrected by the director, 4 in dispute and 5 as the table entered it."""
    by, game_list = world.director, world.game_list
    world.paper_sums = enter_sums(game_list, Sums(1, 1, 1, (SeatSums(0, 0, 0),) * 4), by, plays_on=True)
    world.ruled_game = build.play(game_list)
    world.decided_case, _ = open_case(game_list, uuid4(), 2, None)
    decide(world.decided_case, Level.REFEREE, Order(Action.PASS, clauses=of_1999("4.3.1"), text=HOSTILE), world.referee)
    world.game = build.play(game_list)
    correct_game(world.game, 1, Facts(game="grand", matadors=2, won=True), by, HOSTILE)
    world.case, _ = open_case(game_list, uuid4(), 4, None)
    add_statement(world.case, "table", HOSTILE, None)
    world.tables_game = build.play(game_list)
    world.substitution = game_list.substitutions.create(seat=4, player=world.guest, first_game=2)
    world.uids = {game: build.line(game).uid for game in (world.ruled_game, world.game, world.tables_game)}


def _questions(world):
    """Beside the open case: an objection to the correction, a ruling on the game on paper, and a second list."""
    game_list, lost = world.game_list, Facts(game="hearts", matadors=1, won=False)
    object_to_game(world.game, 1, lost, None, HOSTILE)
    case, _ = open_case(game_list, uuid4(), 1, world.referee)
    decide(case, Level.REFEREE, Order(Action.SCORE, of_1999("4.3.1"), HOSTILE, declarer=2, facts=lost), world.referee)
    keys = {question.kind: question.key for question in build.questions(game_list)}
    world.objection, world.paper_question = keys["objection"], keys["paper-line"]
    Sender(game_list).play((3, {"game": "null", "won": True}), again=True)
    (world.second_list,) = (question.key for question in build.questions(game_list) if question.second_list)


def _extras(world):
    by, event = world.director, world.event
    world.penalty = penalise(world.entry, "points", 10, HOSTILE, by)
    world.written_total = enter_total(world.series, world.other_list.seats.first().entry, 900, by)
    world.team = save_team(Team(event=event, kind="tandem"), HOSTILE, [world.entry, world.partner], None, by)
    world.side_ranking = event.side_rankings.create(name=HOSTILE, kind="age", age_from=60)
    world.cash_item = event.cash_items.create(kind="income", cents=500, note=HOSTILE)
    world.prize = event.prizes.create(place=1, cents=1000, gift=HOSTILE)
    set_prize_table(event, 1, None, by)
    world.prize_call = event.prize_table.calls.create(entry=world.entry, place=1, state="absent")
    event.prize_table.calls.create(entry=world.partner, place=2, state="chosen", gift=HOSTILE)
    world.photo = read_photo(world.game_list, by, ["0", "3h1", "3g2"], unsure=[2], written={1: 0})
    set_crest(world.club, picture(), by)
    world.job = by.jobs.create(title=HOSTILE, state="done", file_name=f"{HOSTILE}.pdf", content=b"%PDF")
    world.player.kept_apart.add(world.partner.player)
    world.tokens = {each: issue_token(each, HOSTILE) for each in (by, world.desk, world.referee, world.stranger)}


def _league(world):
    world.league = save_league(
        League(club=world.club, name=HOSTILE), [f"{HOSTILE} {n}" for n in range(4)], world.director
    )
    world.squad, world.match = world.league.teams.first(), world.league.matches.first()
    world.squad_member = add_to_squad(world.squad, world.player, world.director)
    host_match(world.match, world.event.date, world.director)
