from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from accounts import audit, tokens
from accounts.actors import actor_of
from accounts.models import Role, Token
from accounts.repeats import only_once
from common.links import absolute
from fleet import zipapp
from fleet.enrolment import fate_of_claim, settle_claim
from fleet.models import Node

_TOO_LATE = {
    "approved": "That request had been approved already, so nothing more was done.",
    "refused": "That request had been refused already, so nothing more was done.",
    "replaced": "That request has been replaced by a newer one, so nothing was done.",
}


@never_cache
@only_once
def add(request: HttpRequest) -> HttpResponse:
    actor_of(request, Role.ADMIN)
    has_token = request.method == "POST"
    secret = tokens.create("enrolment", Role.ENROLL, by=request.user)[1] if has_token else "ENROLMENT_TOKEN"
    url, program = absolute(request, ""), "/usr/local/bin/gputriage-agent"
    context = {
        "has_token": has_token,
        "line": (
            f'T={secret}; sudo curl -fsS -H "Authorization: Bearer $T" -o {program} {url}/api/v1/agent/{zipapp.NAME}'
            f" && sudo chmod +x {program}"
            f" && sudo env GPUTRIAGE_AGENT_HOME=/var/lib/gputriage-agent {program} enroll {url} --token $T"
        ),
        "run_line": f"GPUTRIAGE_URL={url} GPUTRIAGE_TOKEN=SUBMIT_TOKEN gputriage-agent run -- python train.py",
        "claims": Node.objects.exclude(claimant=None).select_related("claimant").order_by("name"),
    }
    return render(request, "fleet/add.html", context)


@require_POST
def claim(request: HttpRequest, name: str, token_id: int) -> HttpResponse:
    actor_of(request, Role.ADMIN)
    node, approved = get_object_or_404(Node, name=name), request.POST.get("answer") == "approve"
    if settle_claim(node, token_id, approved=approved):
        audit.record(request.user, "approved the new token of" if approved else "refused the new token of", name)
        refused = f"The machine that asked is refused. If it was {name} itself, enrol it again and approve that."
        messages.success(request, f"The new {name} has taken over." if approved else refused)
    else:
        messages.warning(request, _TOO_LATE[fate_of_claim(node, token_id)])
    return redirect("add-node")


@require_POST
def revoke(request: HttpRequest, name: str) -> HttpResponse:
    """Revoke a node's token, unless it is a later one than the page showed."""
    actor_of(request, Role.ADMIN)
    node = get_object_or_404(Node, name=name)
    if request.POST.get("token") not in (None, str(node.token_id)):
        messages.warning(request, f"Nothing was revoked, since a new token of {name} has been approved meanwhile.")
    elif tokens.revoke(Token.objects.filter(pk=node.token_id or 0), by=request.user):
        messages.success(request, f"The token of {name} no longer works.")
    else:
        messages.info(request, f"The token of {name} had been revoked already.")
    return redirect(node)
