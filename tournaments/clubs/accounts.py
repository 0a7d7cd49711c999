"""Clubs, their officials, and the links by which people get or regain an account."""

import secrets
from datetime import timedelta
from hashlib import sha256
from typing import Any

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from tournaments.core.changes import touch, writing
from tournaments.core.locking import changing_club, reread
from tournaments.core.refusals import Conflict, Forbidden, Refused
from tournaments.core.rights import DIRECTOR, done_by
from tournaments.core.seen import check_settings
from tournaments.models import ApiToken, Club, Event, Official
from tournaments.models.account import AccessLink

INVITATION_LASTS = timedelta(days=7)
RESET_LASTS = timedelta(days=1)
MAX_OFFICIALS = 500
CLUB_DETAILS = ("name", "legal_notice", "privacy_text")
OFFICIAL_DETAILS = ("name", "is_director", "is_scorekeeper", "is_referee", "player")


def machine_token() -> str:
    """A secret that only someone at this installation's terminal gets to see."""
    return salted_hmac("vorhand.accounts", "terminal", algorithm="sha256").hexdigest()[:24]


def awaits_first_director() -> bool:
    """The accounts that a demo brings have no password, and do not count."""
    return not User.objects.exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX).exclude(password="").exists()


def found_club(name: str, director: str, user: User | None = None) -> Official:
    with writing():
        return Club.objects.create(name=name).officials.create(name=director, user=user, is_director=True)


def appoint_first_director(club: str, name: str, user: User) -> Official:
    """He also gets the clubs that `manage.py demo` left without anyone to run them."""
    with writing():
        if not awaits_first_director():
            raise Conflict(_("Dieser Link wurde schon benutzt."))
        user.save()
        for unclaimed in Club.objects.exclude(officials__access_link__isnull=False):
            unclaimed.officials.create(name=name, user=user, is_director=True)
        return found_club(club, name, user)


def demo_account() -> tuple[User, Event]:
    """The sample tournament and its director's account, which has no password."""
    with writing():
        event = Event.objects.filter(binned_at=None)[0]
        director = event.club.officials.filter(is_director=True).earliest("pk")
        if not director.user:
            director.user = User.objects.create_user(f"demo-{director.pk}")
            director.save()
        return director.user, event


@done_by(DIRECTOR)
def change_club(club: Club, by: Official, seen: int | None = None, **details: Any) -> None:
    with changing_club(club.pk):
        reread(club)
        check_settings(club, CLUB_DETAILS, details, seen)
        Club.objects.filter(pk=club.pk).update(**details)
        touch(club.events.all())


@done_by(DIRECTOR)
def add_official(club: Club, by: Official, **details: Any) -> Official:
    with changing_club(club.pk):
        if club.officials.count() >= MAX_OFFICIALS:
            raise Refused(_("Ein Verein kann höchstens %(limit)s Helfer haben.") % {"limit": MAX_OFFICIALS})
        return club.officials.create(**details)


@done_by(DIRECTOR)
def change_official(official: Official, by: Official, seen: int | None = None, **details: Any) -> None:
    with changing_club(official.club_id):
        reread(official)
        check_settings(official, OFFICIAL_DETAILS, details, seen)
        Official.objects.filter(pk=official.pk).update(**details)
        reread(official)
        if not official.has_role:  # an open invitation would lead to an account that can do nothing
            AccessLink.objects.filter(official=official).delete()
        if not official.club.officials.filter(is_director=True, user__isnull=False).exists():
            raise Refused(_("Mindestens eine Person mit Zugang muss die Spielleitung behalten."))


@done_by(DIRECTOR)
def revoke_access(official: Official, by: Official) -> None:
    """The record stays, since games and rulings name who entered them."""
    with writing():
        user = official.user_id or 0
        change_official(official, by, user=None, is_director=False, is_scorekeeper=False, is_referee=False)
        ApiToken.objects.filter(official=official).delete()
        User.objects.filter(pk=user, offices=None).delete()


@done_by(DIRECTOR)
def issue_link(official: Official, by: Official) -> str:
    if not official.has_role:
        raise Refused(_("Bitte wählen Sie mindestens eine Aufgabe."))
    return _new_link(official, from_operator=False)


def operators_link(official: Official) -> str:
    """For whoever runs the machine, who holds no office."""
    return _new_link(official, from_operator=True)


def _new_link(official: Official, *, from_operator: bool) -> str:
    """The token of an invitation, or of a password reset if there is an account. It voids any earlier one."""
    token = secrets.token_hex(16)
    expires_at = timezone.now() + (RESET_LASTS if official.user_id else INVITATION_LASTS)
    details = {"digest": _digest(token), "expires_at": expires_at, "from_operator": from_operator}
    with writing():
        link, _created = AccessLink.objects.update_or_create(official=official, defaults=details)
        _check_reach(link)
    return token


def reset_link(username: str) -> str:
    """For whoever runs the machine, who may also learn which names there are."""
    if not (official := Official.objects.filter(user__username=username).first()):
        names = ", ".join(User.objects.order_by("pk").values_list("username", flat=True)[:10])
        raise Refused(_("Diesen Anmeldenamen gibt es nicht. Vorhanden sind: %(names)s") % {"names": names}, "username")
    return operators_link(official)


def valid_links(token: str) -> QuerySet[AccessLink]:
    return AccessLink.objects.filter(digest=_digest(token), expires_at__gt=timezone.now())


def use_link(link: AccessLink, user: User) -> None:
    """Saves the user, who is new, or has a new password, or is taking an office in a further club."""
    with writing():
        if not AccessLink.objects.filter(pk=link.pk, digest=link.digest).delete()[0]:
            raise Conflict(_("Dieser Link wurde schon benutzt."))
        _check_reach(link)
        if user.pk is None and User.objects.filter(username=user.username).exists():
            raise Conflict(_("Dieser Anmeldename ist schon vergeben."), "username")
        user.save()
        if link.official.club.officials.filter(user=user).exclude(pk=link.official_id).exists():
            raise Refused(_("Sie gehören schon zu diesem Verein. Dieser Link ist für jemand anderen."))
        Official.objects.filter(pk=link.official_id).update(user=user)


def _check_reach(link: AccessLink) -> None:
    user = link.official.user
    if user and not link.from_operator and user.offices.exclude(pk=link.official_id).exists():
        message = _("Dieses Konto gehört auch zu einem anderen Verein. Nur der Betreiber kann es zurücksetzen.")
        raise Forbidden(message)


def _digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()
