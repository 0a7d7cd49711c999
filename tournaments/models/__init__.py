from tournaments.models import account, erasure, job, league, money, paper, seating, side_ranking
from tournaments.models.base import ClubOwned, FreeText
from tournaments.models.club import Club, Official, Role
from tournaments.models.event import Entry, Event, LogEntry, Penalty, Preset
from tournaments.models.game import Footer, Game, Revision
from tournaments.models.player import Player, Sex
from tournaments.models.season import Season
from tournaments.models.series import GameList, Occupant, Seat, Series
from tournaments.models.team import Team, TeamMember
from tournaments.models.token import ApiToken

__all__ = [
    "ApiToken",
    "Club",
    "ClubOwned",
    "Entry",
    "Event",
    "Footer",
    "FreeText",
    "Game",
    "GameList",
    "LogEntry",
    "Occupant",
    "Official",
    "Penalty",
    "Player",
    "Preset",
    "Revision",
    "Role",
    "Season",
    "Seat",
    "Series",
    "Sex",
    "Team",
    "TeamMember",
    "account",
    "erasure",
    "job",
    "league",
    "money",
    "paper",
    "seating",
    "side_ranking",
]
