"""What the changes at a table check and log alike."""

from django.utils.translation import gettext as _

from skat.rules.phrases import Phrase, phrase
from tournaments.core.changes import record
from tournaments.core.refusals import Refused
from tournaments.lists.locks import title
from tournaments.models import Entry, GameList, Official, Player, Seat, Series, Substitution


def seat_at(game_list: GameList, number: int) -> Seat:
    if seat := game_list.seats.select_related("entry__player").filter(number=number).first():
        return seat
    raise Refused(_("An diesem Tisch gibt es keinen Platz %(seat)s.") % {"seat": number}, "seat")


def check_no_total(*seats: Seat) -> None:
    """Nobody knows whether it was meant for the player or for whoever sat there."""
    for seat in seats:
        if seat.entry.written_totals.filter(series=seat.series_id, withdrawn=False).exists():
            message = _("Für %(name)s ist schon ein Ergebnis eingetragen. Bitte nehmen Sie es zuerst zurück.")
            raise Refused(message % {"name": seat.entry.player})


def check_free(series: Series, player: Player) -> None:
    if series.free_seating:
        raise Refused(_("Diese Serie hat freie Platzwahl. Wer angemeldet ist, spielt mit."), "player")
    if player.pk is None:
        player.save()
    if seat := series.seats.filter(entry__player=player, game_list__isnull=False).values("game_list__table").first():
        message = _("%(name)s sitzt in dieser Serie schon an Tisch %(table)s.")
        raise Refused(message % {"name": player, "table": seat["game_list__table"]}, "player")
    standing_in = Substitution.objects.filter(game_list__series=series, player=player, credited=True)
    for each in standing_in.select_related("game_list"):
        if each.last_game is None or (each.last_game > each.game_list.dealt and not each.game_list.confirmed):
            message = _("%(name)s spielt in dieser Serie schon als Ersatz an Tisch %(table)s.")
            raise Refused(message % {"name": player, "table": each.game_list.table}, "player")
    if series.event.entries.filter(player=player, status=Entry.Status.EXCLUDED).exists():
        raise Refused(_("%(name)s ist vom Turnier ausgeschlossen.") % {"name": player}, "player")


def check_game(game_list: GameList, number: int, field: str) -> None:
    if not 1 <= number <= game_list.games_due:
        message = _("Die Liste hat %(games)s Spiele, ein Spiel %(number)s gibt es nicht.")
        raise Refused(message % {"games": game_list.games_due, "number": number}, field)


def log_at(game_list: GameList, by: Official, what: Phrase, player: Player) -> None:
    record(game_list.series.event_id, by, phrase("%(list)s: %(what)s", list=title(game_list), what=what), player)
