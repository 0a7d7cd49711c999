"""A club's tokens for scripts."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from tournaments.clubs.tokens import add_token, revoke_token
from tournaments.models import ApiToken, Club
from tournaments.web.access import Request, for_officials
from tournaments.web.pages import bound


class TokenForm(forms.Form):
    name = forms.CharField(label=_("Wofür?"), max_length=100)


@never_cache
@for_officials(Club, add_token)
def page(request: Request, club: Club) -> HttpResponse:
    tokens = ApiToken.objects.filter(official__club=club).select_related("official").order_by("pk")
    if "revoke" in request.POST:
        if token := next((each for each in tokens if str(each.pk) == request.POST["revoke"]), None):
            revoke_token(token, request.official)
        return redirect(request.path)
    form = bound(TokenForm, request)
    issued = form.is_valid() and add_token(form.cleaned_data["name"], request.official)
    return render(
        request, "clubs/tokens.html", {"form": TokenForm() if issued else form, "tokens": tokens, "issued": issued}
    )
