from typing import Any

from django import forms
from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from tournaments.clubs.accounts import CLUB_DETAILS, OFFICIAL_DETAILS
from tournaments.models import Club, Official, Role

MAX_PASSWORD = 200


class LoginName(UsernameField):
    """In lower case, since a phone's keyboard capitalises as it likes."""

    def __init__(self, **options: Any) -> None:
        super().__init__(label=_("Anmeldename"), max_length=100, **options)

    def to_python(self, value: Any) -> str:
        return str(super().to_python(value)).lower()


class LoginForm(AuthenticationForm):
    username = LoginName(widget=forms.TextInput({"autofocus": True}))
    error_messages = AuthenticationForm.error_messages | {"invalid_login": _("Anmeldename oder Passwort stimmt nicht.")}


class ForgottenForm(forms.Form):
    username = LoginName()


class PasswordForm(forms.Form):
    password = forms.CharField(
        label=_("Neues Passwort"),
        help_text=_("Mindestens 8 Zeichen."),
        max_length=MAX_PASSWORD,
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )

    def with_password(self, user: User) -> User:
        user.set_password(self.cleaned_data["password"])
        return user


class AccountForm(PasswordForm):
    username = LoginName(help_text=_("Damit melden Sie sich künftig an, etwa mit Ihrem Vornamen."))
    field_order = ["club", "archive", "name", "username", "password"]

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if User.objects.filter(username=name).exists():
            raise forms.ValidationError(_("Dieser Anmeldename ist schon vergeben."))
        return name

    def new_user(self) -> User:
        return self.with_password(User(username=self.cleaned_data["username"]))


class FirstDirectorForm(AccountForm):
    club = forms.CharField(label=_("Name des Vereins"), max_length=100, widget=forms.TextInput({"autofocus": True}))
    name = forms.CharField(label=_("Ihr Name"), max_length=100)


class ClubForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Club
        fields = CLUB_DETAILS


class OfficialForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = Official
        fields = OFFICIAL_DETAILS
        help_texts = {
            "is_director": _("Darf alles."),
            "is_scorekeeper": _("Meldet Spieler an, nimmt Listen an und berichtigt Spiele."),
            "is_referee": _("Entscheidet Streitfälle."),
            "player": _("Dann warnt Vorhand, wenn ein Streitfall die Person selbst betrifft."),
        }

    def __init__(self, *args: Any, club: Club, invites: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.invites = invites
        player = self.fields["player"]
        assert isinstance(player, forms.ModelChoiceField)
        player.empty_label = _("spielt nicht mit")
        player.queryset = club.players.filter(is_anonymous=False)

    def clean(self) -> None:
        super().clean()
        needs_role = self.invites or self.instance.user_id
        if needs_role and not any(self.cleaned_data.get(f"is_{role}") for role in Role):
            raise forms.ValidationError(_("Bitte wählen Sie mindestens eine Aufgabe."))
