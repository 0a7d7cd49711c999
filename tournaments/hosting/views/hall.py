"""Opening the laptop to the hall's network, and seeing that a phone gets through."""

from typing import Any

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone

from tournaments.core.rights import DIRECTOR
from tournaments.exchange.pdf.qr import qr_svg
from tournaments.models import Club
from tournaments.web.access import Request, for_officials
from tournaments.web.address import client_address, hall, hall_origin, is_loopback, network_addresses
from tournaments.web.pages import next_page
from tournaments.web.polling import live


@for_officials(Club, DIRECTOR)
def page(request: Request, club: Club) -> HttpResponse:
    if request.method != "POST":
        return render(request, "hosting/hall.html", _context(request, club))
    if not _can_switch():
        raise PermissionDenied
    if (address := request.POST.get("address")) in network_addresses():
        hall.choose(str(address))
        return redirect(request.get_full_path())
    hall.switch(to_hall="open" in request.POST)
    return render(request, "hosting/hall_switching.html", _context(request, club))


@for_officials(Club, DIRECTOR)
def status(request: Request, club: Club) -> HttpResponse:
    version = f"{hall.is_open}{hall_origin(request)}{hall.phone_seen_at and hall.phone_seen_at.timestamp()}"
    return live(request, version, lambda: render(request, "hosting/hall_status.html", _context(request, club)))


def hello(request: HttpRequest) -> HttpResponse:
    address = client_address(request)
    if not is_loopback(address) and address not in network_addresses():
        hall.phone_seen_at = timezone.now()
    return render(request, "hosting/hello.html")


def _can_switch() -> bool:
    return bool(settings.ON_LAPTOP and hall.supervisor)


def _context(request: Request, club: Club) -> dict[str, Any]:
    origin = hall_origin(request)
    # From another device, closing the hall would lock the director out.
    at_laptop = _can_switch() and is_loopback(client_address(request))
    return {
        "club": club,
        "hall": hall,
        "origin": origin,
        "qr": origin and qr_svg(origin + reverse("hall-hello")),
        "on_laptop": settings.ON_LAPTOP,
        "at_laptop": at_laptop,
        "others": [each for each in network_addresses() if f"//{each}:" not in str(origin)] if at_laptop else [],
        "present": next(iter(network_addresses()), "") if at_laptop and hall.has_moved else "",
        "next": next_page(request),
    }
