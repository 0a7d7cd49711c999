"""Two records of one person become one, with all results."""

from django.db.models import ManyToOneRel, Model
from django.utils.translation import gettext as _

from skat.rules.phrases import phrase
from tournaments.clubs.members import events_expecting, events_of
from tournaments.core.changes import record, touch
from tournaments.core.locking import changing_club, reread
from tournaments.core.refusals import Refused
from tournaments.core.results import renew_event
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.models import Announcement, Entry, Official, Player

FILLED_IN = ("first_name", "last_name", "home_club", "birth_date", "sex", "member_number")


@done_by(DIRECTOR)
def merge_players(kept: Player, double: Player, by: Official) -> None:
    """`kept` keeps its details, and takes from `double` those that it lacks."""
    with changing_club(kept.club_id):
        reread(kept, double)
        if kept == double or kept.club_id != double.club_id or kept.is_anonymous or double.is_anonymous:
            raise Refused(_("Diese beiden Einträge lassen sich nicht zusammenführen."))
        touch(events_of(kept) | events_of(double) | events_expecting(kept) | events_expecting(double))
        own = {entry.event_id: entry for entry in kept.entries.all()}
        twice = own.keys() & set(double.entries.values_list("event", flat=True))
        for entry in double.entries.select_related("event"):
            if entry.event_id in own:
                _merge_entries(own[entry.event_id], entry)
            record(entry.event_id, by, phrase("mit einem zweiten Eintrag zusammengeführt"), kept)
        kept.kept_apart.add(*double.kept_apart.exclude(pk=kept.pk))
        _merge_squads(kept, double)
        _merge_announcements(kept, double)
        kept.former_uuids.create(uuid=double.uuid)
        _repoint(double, kept)
        _fill_in(kept, double)
        double.delete()
        # His penalties may now belong to another series, and as a stand-in he may have sat at two tables.
        stood_in = events_of(kept).filter(series__lists__substitutions__player=kept).values_list("pk", flat=True)
        for event in {*stood_in, *twice}:
            renew_event(event)


def _merge_entries(kept: Entry, double: Entry) -> None:
    """He was entered twice, perhaps as a guest for one series and as a member for the next."""
    values = {"event": double.event.name, "day": f"{double.event.date:%d.%m.%Y}"}
    for one, other in ((double, kept), (kept, double)):  # with free seating, a seat is no sign that he played
        idle = one.seats.filter(game_list=None, series__in=other.seats.values("series"))
        idle.exclude(series__in=one.written_totals.filter(withdrawn=False).values("series")).delete()
    if kept.seats.filter(series__in=double.seats.values("series")).exists():
        problem = _("Beide sitzen bei „%(event)s“ am %(day)s in derselben Serie. Es sind wohl zwei Personen.")
        raise Refused(problem % values)
    double.memberships.filter(team__kind__in=kept.memberships.values("team__kind")).delete()
    _repoint(double, kept)
    if kept.status == Entry.Status.WITHDRAWN or double.status == Entry.Status.EXCLUDED:
        kept.withdrawn_too = double.withdrawn_too and (kept.withdrawn_too or kept.status == Entry.Status.WITHDRAWN)
        kept.status, kept.cut_after = double.status, double.cut_after
        kept.save(update_fields=["status", "cut_after", "withdrawn_too"])
    double.delete()


def _merge_squads(kept: Player, double: Player) -> None:
    double.squads.filter(team__in=kept.squads.values("team")).delete()
    if double.squads.filter(team__league__in=kept.squads.values("team__league")).exists():
        raise Refused(_("Beide sind in derselben Liga für verschiedene Mannschaften gemeldet."))


def _merge_announcements(kept: Player, double: Player) -> None:
    """The earlier one holds his place, and nobody is expected who is already there."""
    both = Announcement.objects.filter(player__in=[kept, double])
    earliest = dict(both.order_by("-pk").values_list("event", "pk"))
    both.exclude(pk__in=earliest.values()).delete()
    present = Entry.objects.filter(player__in=[kept, double], status=Entry.Status.PLAYING)
    both.filter(event__in=present.values("event")).update(arrived=True)


def _repoint(old: Model, new: Model) -> None:
    """Whatever points to the old row, in any app, points to the new one."""
    for link in old._meta.get_fields(include_hidden=True):
        if isinstance(link, ManyToOneRel) and not link.field.model._meta.auto_created:
            link.field.model._base_manager.filter(**{link.field.name: old}).update(**{link.field.name: new})


def _fill_in(kept: Player, double: Player) -> None:
    for name in FILLED_IN:
        setattr(kept, name, getattr(kept, name) or getattr(double, name))
    kept.is_guest = kept.is_guest and double.is_guest
    # A wish not to be named is never lost.
    kept.first_name_only = double.first_name_only or kept.first_name_only
    kept.save()
