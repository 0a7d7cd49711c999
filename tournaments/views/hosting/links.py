import segno
from django.http import HttpRequest
from django.utils.http import url_has_allowed_host_and_scheme


def qr_image(address: str) -> str:
    return segno.make_qr(address, error="m").svg_data_uri(light="#fff", omitsize=True)


def next_page(request: HttpRequest) -> str:
    """Where the `next` parameter leads, if that is a page of this site."""
    target = request.GET.get("next", "")
    return target if target.startswith("/") and url_has_allowed_host_and_scheme(target, None) else ""
