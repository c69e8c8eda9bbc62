import ipaddress
from contextlib import suppress
from urllib.parse import urlsplit

from django import forms
from django.conf import settings
from django.contrib import messages
from django.core.validators import URLValidator, validate_email
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST

from accounts import audit
from accounts.actors import actor_of
from accounts.models import Role
from accounts.repeats import only_once, status_of
from triage.alerts import digest
from triage.alerts.sending import send_test
from triage.alerts.transports import NotDelivered
from triage.models import Alert, Channel, Delivery

_LATEST = 20
_EVENTS = dict([*Alert.Event.choices, (digest.EVENT, digest.EVENT_LABEL)])


class ChannelForm(forms.ModelForm[Channel]):
    events = forms.MultipleChoiceField(
        label="Alert on",
        choices=_EVENTS,
        initial=list(_EVENTS),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": "Tick at least one."},
    )

    class Meta:
        model = Channel
        fields = ("name", "kind", "target", "events")
        labels = {"target": "Address"}
        help_texts = {"target": "The webhook's URL, or e-mail addresses with commas between them."}
        widgets = {"target": forms.TextInput({"data-secret": True})}  # Slack's address is its token

    def clean_target(self) -> str:
        target: str = self.cleaned_data["target"]
        if self.cleaned_data.get("kind") == Channel.Kind.EMAIL:
            for address in target.replace(",", " ").split() or [""]:
                validate_email(address)
            return target
        # Django's own rule would refuse a service's bare name, which is usual inside a cluster.
        URLValidator(["http", "https"], regex=r"^https?://[^\s/@]+(?:[/?]\S*)?$")(target)
        with suppress(ValueError):
            if ipaddress.ip_address(urlsplit(target).hostname or "").is_link_local:
                raise forms.ValidationError("A link-local address is where clouds keep their credentials.")
        return target


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
@only_once
def channels(request: HttpRequest) -> HttpResponse:
    admin = actor_of(request, Role.ADMIN)
    form = ChannelForm(request.POST if request.method == "POST" else None, initial={"events": list(_EVENTS)})
    if form.is_valid():
        added = form.save()
        audit.record(admin.user, "added the alert channel", added)
        messages.success(request, f"{added} is added. Send it a test.")
        return redirect("channels")
    context = {
        "form": form,
        "channels": Channel.objects.order_by("name"),
        "deliveries": Delivery.objects.select_related("alert", "channel").order_by("-pk")[:_LATEST],
        "has_url": bool(settings.PUBLIC_URL),
    }
    return render(request, "triage/channels.html", context, status=status_of(form))


@require_POST
def channel(request: HttpRequest, channel_id: int) -> HttpResponse:
    admin = actor_of(request, Role.ADMIN)
    if "delete" in request.POST and not Channel.objects.filter(pk=channel_id).exists():
        messages.info(request, "That channel had been removed already.")
        return redirect("channels")
    found = get_object_or_404(Channel, pk=channel_id)
    if "delete" in request.POST:
        found.delete()
        audit.record(admin.user, "removed the alert channel", found)
        messages.success(request, f"{found} is removed.")
        return redirect("channels")
    try:
        send_test(found)
    except NotDelivered as error:
        messages.error(request, f"The test did not reach {found}. {error}")
    else:
        messages.success(request, f"The test has reached {found}.")
    return redirect("channels")
