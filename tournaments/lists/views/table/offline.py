"""What lets a phone open the table's page without the network: its cache, and on HTTPS a service worker."""

from zlib import crc32

from django.contrib.staticfiles.storage import staticfiles_storage
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.utils.cache import add_never_cache_headers, patch_cache_control
from django.utils.translation import get_language
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from tournaments.lists.locks import title
from tournaments.models import Event
from tournaments.web.access import list_by_code
from tournaments.web.assets import release
from tournaments.web.jinja import say

DAY = 24 * 3600


def page_stamp(event: Event) -> str:
    """Changes with whatever the page holds besides the list, so that a kept copy can tell that it is out of date."""
    house = crc32(event.house.model_dump_json().encode())
    return f"{release()}-{event.rule_book}-{house:x}-{get_language()}"


def kept_for_a_day(request: HttpRequest, page: HttpResponse) -> HttpResponse:
    """The page must not read the session or a CSRF token: `Vary: Cookie` would lose the copy with any new cookie.

    With `?fresh` it is never kept, which gives a way past a copy that is broken.
    """
    if "fresh" in request.GET:
        add_never_cache_headers(page)
    else:
        patch_cache_control(page, private=True, max_age=DAY)
    return page


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """A service worker needs an address that never changes, in the folder of the pages that it serves."""
    with staticfiles_storage.open("vorhand/table/worker.js") as script:
        return HttpResponse(script.read(), content_type="text/javascript; charset=utf-8")


@require_safe
@cache_control(private=True, no_cache=True)
def manifest(request: HttpRequest, code: str) -> HttpResponse:
    game_list, page = list_by_code(code), reverse("table", args=[code])
    icon = {"type": "image/png", "purpose": "any maskable"}
    content = {
        "name": say(title(game_list)),
        "lang": get_language(),
        "start_url": page,
        "scope": page,
        # The pages of single games need the browser's Back button.
        "display": "minimal-ui",
        "theme_color": "#143d2e",
        "background_color": "#f6f1e5",
        "icons": [icon | {"src": static(f"vorhand/icon-{size}.png"), "sizes": f"{size}x{size}"} for size in (192, 512)],
    }
    return JsonResponse(content, content_type="application/manifest+json")
