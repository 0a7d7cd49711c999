from tournaments.models import account, erasure, job, league, money, seating, side_ranking
from tournaments.models.base import ClubOwned, FreeText
from tournaments.models.club import Club, Official, Role
from tournaments.models.event import Announcement, Entry, Event, LogEntry, Penalty, Preset
from tournaments.models.game import Game, GameStatement
from tournaments.models.paper import PaperLine, PaperSums, WrittenTotal
from tournaments.models.phone import PhoneGame
from tournaments.models.photo import ListPhoto, Picture
from tournaments.models.player import Player, Sex
from tournaments.models.question import Answer, Complaint, Doubt
from tournaments.models.result import Result
from tournaments.models.season import Season
from tournaments.models.series import GameList, Seat, Series, Substitution
from tournaments.models.team import Team, TeamMember
from tournaments.models.token import ApiToken

__all__ = [
    "Announcement",
    "Answer",
    "ApiToken",
    "Club",
    "ClubOwned",
    "Complaint",
    "Doubt",
    "Entry",
    "Event",
    "FreeText",
    "Game",
    "GameList",
    "GameStatement",
    "ListPhoto",
    "LogEntry",
    "Official",
    "PaperLine",
    "PaperSums",
    "Penalty",
    "PhoneGame",
    "Picture",
    "Player",
    "Preset",
    "Result",
    "Role",
    "Season",
    "Seat",
    "Series",
    "Sex",
    "Substitution",
    "Team",
    "TeamMember",
    "WrittenTotal",
    "account",
    "erasure",
    "job",
    "league",
    "money",
    "seating",
    "side_ranking",
]
