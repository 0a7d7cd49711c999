"""A club's tokens for scripts."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.cache import never_cache

from tournaments.core.rights import DIRECTOR
from tournaments.models import ApiToken, Club
from tournaments.web.access import Request, for_officials
from tournaments.web.pages import bound
from tournaments.web.tokens import issue_token


class TokenForm(forms.Form):
    name = forms.CharField(label=_("Wofür?"), max_length=100)


@never_cache
@for_officials(Club, DIRECTOR)
def page(request: Request, club: Club) -> HttpResponse:
    tokens = ApiToken.objects.filter(official__club=club).select_related("official").order_by("pk")
    if "revoke" in request.POST:
        tokens.filter(pk__in=[token.pk for token in tokens if str(token.pk) == request.POST["revoke"]]).delete()
        return redirect(request.path)
    form = bound(TokenForm, request)
    issued = form.is_valid() and issue_token(request.official, form.cleaned_data["name"])
    return render(
        request, "clubs/tokens.html", {"form": TokenForm() if issued else form, "tokens": tokens, "issued": issued}
    )
