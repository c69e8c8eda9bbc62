from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib.auth.forms import BaseUserCreationForm
from django.db import transaction

from accounts import access, audit, tokens
from accounts.models import PEOPLE, ClusterName, Role, Token, User, roles_above
from common import stale_forms

_MAY = {
    Role.USER: "uploads, and sees their own jobs",
    Role.TRIAGER: "sees every job and node, and edits entries",
    Role.ADMIN: "also manages users, tokens and alerts",
    Role.SUBMIT: "only uploads; for users' containers",
    Role.ENROLL: "only adds nodes",
    Role.CLUSTER: "reports the jobs of one cluster, whose name the token must have",
}


def _role_field(roles: Sequence[Role], hint: str = "") -> forms.ChoiceField:
    choices = [(role.value, f"{role.label}: {_MAY[role]}") for role in roles]
    return forms.ChoiceField(choices=choices, initial=Role.USER, widget=forms.RadioSelect, help_text=hint)


class FirstAdminForm(BaseUserCreationForm[User]):
    class Meta:
        model = User
        fields = ("username",)


class NewUserForm(forms.ModelForm[User]):
    role = _role_field(PEOPLE)

    class Meta:
        model = User
        fields = ("username", "role")
        help_texts = {"username": "Best their user name on the cluster: then they see their jobs at once."}

    def clean_username(self) -> str:
        name: str = User.normalize_username(self.cleaned_data["username"])
        if User.objects.filter(username__iexact=name).exists():
            raise forms.ValidationError("Someone has this name already.")
        return name


class UserForm(forms.ModelForm[User]):
    """Changes an account. Fields that the editor left alone keep what is stored, so lock `instance` to save."""

    role = _role_field(PEOPLE, "Lowering the role revokes their tokens that have a higher one.")
    names = forms.CharField(
        label="Cluster user names",
        required=False,
        help_text="With spaces between them. This person sees the fleet's jobs that ran under these names.",
    )
    field_order = ("role", "names", "is_active")

    class Meta:
        model = User
        fields = ("role", "is_active")
        labels = {"is_active": "May sign in and use tokens"}
        help_texts = {"is_active": "Turning this off ends their sessions, tokens and password link for good."}

    def __init__(self, data: Any, instance: User, editor: User) -> None:
        names = " ".join(instance.mapped_names.order_by("name").values_list("name", flat=True))
        stored = {"role": str(instance.role), "names": names, "is_active": "on" if instance.is_active else ""}
        merged = stale_forms.merge_form(data, stored)
        super().__init__(None if data is None else merged.values, instance=instance, initial={"names": names})
        self.shown = stale_forms.as_shown(stored)
        self.kept = [str(self[name].label) for name in merged.kept]
        self._clashes = {str(self[name].label): stored[name] or "none" for name in merged.clashes}
        self._editor = editor

    def clean_names(self) -> list[str]:
        names = sorted(set(self.cleaned_data["names"].replace(",", " ").split()))
        if any(len(name) > 150 or not name.isprintable() for name in names):
            raise forms.ValidationError("A name can have 150 characters, and no control character.")
        if taken := ClusterName.objects.filter(name__in=names).exclude(user=self.instance).first():
            raise forms.ValidationError(f"{taken} already belongs to {taken.user}.")
        return names

    def clean(self) -> None:
        if self._clashes:
            raise forms.ValidationError(stale_forms.about_clashes(self._clashes))
        stays_admin = self.cleaned_data.get("role") == Role.ADMIN and self.cleaned_data.get("is_active")
        if self.instance == self._editor and not stays_admin:
            raise forms.ValidationError("Ask another admin to do that, so that there is always one left.")

    @transaction.atomic
    def save(self, commit: bool = True) -> User:
        user = super().save()
        user.mapped_names.all().delete()
        ClusterName.objects.bulk_create(ClusterName(name=name, user=user) for name in self.cleaned_data["names"])
        if "role" in self.changed_data:
            audit.record(self._editor, "changed the role of", f"{user} from {self.initial['role']} to {user.role}")
            # A token keeps the role that it was made with, so one that is now too high must go.
            tokens.revoke(Token.objects.filter(user=user, role__in=roles_above(user.role)), by=self._editor)
        if "is_active" in self.changed_data:
            audit.record(self._editor, "enabled the account" if user.is_active else "disabled the account", user)
            access.end_all(user, by=self._editor)  # on enabling too, since release 1.0.0 left them when it disabled
        if "names" in self.changed_data:
            names = ", ".join(self.cleaned_data["names"]) or "none"
            audit.record(self._editor, "set the cluster user names of", f"{user} to {names}")
        return user


class FailureMailForm(forms.ModelForm[User]):
    class Meta:
        model = User
        fields = ("failure_mail",)
        help_texts = {"failure_mail": "Leave it empty for no mail."}

    def __init__(self, data: Any, instance: User) -> None:
        stored = {"failure_mail": instance.failure_mail}
        self.merged = stale_forms.merge_form(data, stored)
        super().__init__(None if data is None else self.merged.values, instance=instance)
        self.shown = stale_forms.as_shown(stored)

    def clean(self) -> None:
        if self.merged.clashes:
            address = self.initial["failure_mail"] or "none"
            raise forms.ValidationError(f"Another page has set the address to {address}. Save again to overwrite that.")


class TokenForm(forms.Form):
    name = forms.CharField(max_length=100, label="What it is for", widget=forms.TextInput({"placeholder": "My laptop"}))

    def __init__(self, data: Any, user: User) -> None:
        super().__init__(data)
        roles = [
            *(role for role in PEOPLE if role not in roles_above(user.role)),
            *([Role.SUBMIT, Role.ENROLL, Role.CLUSTER] if user.is_admin else []),
        ]
        self.fields["role"] = _role_field(roles)

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if not name.isprintable():
            raise forms.ValidationError("A name cannot hold control characters.")
        return name
