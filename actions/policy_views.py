"""The page of a cluster's policies and limits, and the button that lifts its stop."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.actors import Actor, actor_of
from accounts.models import TRIAGERS, Role
from actions import grounds, limits, policies, preview, states
from actions.models import Cluster, Policy
from common import stale_forms
from common.errors import BadInput

_POLICY = "policy:"  # a cause's field is named by this and the cause
_LIMITS = {
    "drains_per_hour": ("Drains in an hour", "A further one waits, even if a triager has approved it."),
    "most_percent": ("Share of the nodes, in percent", "No more are held out at once, but one always may be."),
    "stop_at_nodes": (
        "Stop at this many nodes",
        f"Faults on this many nodes within {limits.AT_ONCE.seconds // 60} minutes stop automatic actions, and alert.",
    ),
}


@require_safe
def cluster_policies(request: HttpRequest, cluster_id: int) -> HttpResponse:
    actor_of(request, *TRIAGERS)
    return _policies_page(request, get_object_or_404(Cluster, pk=cluster_id))


@require_http_methods(["GET", "HEAD", "POST"])
def save_policies(request: HttpRequest, cluster_id: int) -> HttpResponse:
    """Save what the admin has changed. A refused form is shown at this address, so a GET leads to the form too."""
    admin, cluster = actor_of(request, Role.ADMIN), get_object_or_404(Cluster, pk=cluster_id)
    if request.method != "POST":
        return redirect(cluster)
    sent = {name: value for name, value in request.POST.dict().items() if name in _LIMITS or name.startswith(_POLICY)}
    with transaction.atomic():
        cluster.refresh_from_db(from_queryset=states.locked_clusters())
        merged = stale_forms.merge(request.POST.get("shown"), sent, _stored(cluster))
        refusal = _save(admin, cluster, merged)
    if refusal:
        return _policies_page(request, cluster, merged.values, refusal)
    messages.success(request, "The policies are saved.")
    if merged.kept:
        messages.info(request, stale_forms.about_kept([_label(name) for name in merged.kept]))
    return redirect(cluster)


def _save(admin: Actor, cluster: Cluster, merged: stale_forms.Merged) -> str:
    """Save the form's values, or return why not."""
    if merged.clashes:
        stored = _stored(cluster)
        return stale_forms.about_clashes({_label(name): stored[name] for name in merged.clashes})
    modes = {name.removeprefix(_POLICY): mode for name, mode in merged.values.items() if name.startswith(_POLICY)}
    try:
        policies.change(admin, cluster, policies.PolicyChange.parse({**merged.values, "policies": modes}))
    except BadInput as error:
        return error.in_words
    return ""


def _stored(cluster: Cluster) -> dict[str, str]:
    """Return the cluster's limits and policies, by the names of the form's fields."""
    modes = dict.fromkeys(grounds.causes(), Policy.Autonomy.OFF.value) | cluster.modes()
    caps = {name: str(getattr(cluster, name)) for name in _LIMITS}
    return caps | {f"{_POLICY}{cause}": mode for cause, mode in modes.items()}


def _label(name: str) -> str:
    return _LIMITS[name][0] if name in _LIMITS else name.removeprefix(_POLICY)


def _policies_page(
    request: HttpRequest, cluster: Cluster, typed: dict[str, str] | None = None, error: str = ""
) -> HttpResponse:
    """Show the policies, with what was typed in place of what is stored."""
    stored = _stored(cluster)
    values = stored | (typed or {})
    previews = sorted(preview.previews(cluster), key=lambda row: not row.steps)
    context = {
        "cluster": cluster,
        "error": error,
        "shown": stale_forms.as_shown(stored),
        "days": preview.DAYS,
        "modes": Policy.Autonomy.choices,
        "rows": [(row, values.get(f"{_POLICY}{row.cause}", row.mode)) for row in previews],
        "limits": [(name, *words, values[name]) for name, words in _LIMITS.items()],
    }
    return render(request, "actions/policies.html", context, status=400 if error else 200)


@require_POST
@transaction.atomic
def lift_stop(request: HttpRequest, cluster_id: int) -> HttpResponse:
    """Lift a cluster's stop, unless it is a later one than the page showed."""
    triager, cluster = actor_of(request, *TRIAGERS), get_object_or_404(states.locked_clusters(), pk=cluster_id)
    if cluster.stopped_at and request.POST.get("stop") not in (None, cluster.stopped_at.isoformat()):
        messages.warning(request, f"Nothing was done, since {cluster} has been stopped again. Read the new reason.")
    elif policies.lift_stop(triager, cluster):
        messages.success(request, f"New faults in {cluster} are acted on again. Its proposals still need approval.")
    else:
        messages.info(request, f"The stop in {cluster} had been lifted already.")
    return redirect(cluster if request.POST.get("back") == "policies" else "actions")
