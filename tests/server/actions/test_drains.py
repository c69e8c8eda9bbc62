"""Policies, caps, the stop, and that a drain happens once."""

from accounts.models import AuditEntry
from actions.deciding import drains
from actions.models import Action
from background import running
from fleet.models import Node
from tests.receiver import Receiver
from tests.server.actions.cluster import NAMES, an_hour_passes
from tests.server.on_call import LOST, ago
from triage.models import Channel


def audited():
    return list(AuditEntry.objects.filter(subject__contains="eos").order_by("pk").values_list("who", "action"))[2:]


def test_a_cause_is_off_until_an_admin_turns_it_on(cluster):
    cluster.agent("gpu-01").probe(gpus={2: {"gpu.ecc_uncorrected": 3}})
    assert (cluster.work(), cluster.actions()) == ([], [])
    assert cluster.triager.send("clusters/eos", {"policies": {"gpu.ecc": "propose"}}, "patch").status_code == 403
    refused = cluster.admin.send("clusters/eos", {"policies": {"app.exception": "automatic"}}, "patch")
    assert (refused.status_code, "app.exception" in refused.json()["detail"]) == (400, True)


def test_a_proposal_waits_for_a_triager_and_all_is_in_the_audit_trail(cluster):
    cluster.set({"gpu.lost": "propose"})
    cluster.break_nodes("gpu-01")
    assert (cluster.work(), cluster.states()) == ([], ["proposed"])
    assert [cluster.decide("approve").status_code for _ in range(2)] == [200, 200]
    assert cluster.work() == ["gpu-01"]
    assert cluster.decide("dismiss").status_code == 400
    assert audited() == [
        ("admin", "changed a policy"),
        ("gputriage", "proposed an action"),
        ("ada", "approved an action"),
        ("gputriage", "drained a node"),
    ]


def test_no_page_asks_for_a_node_to_be_drained_again(cluster, browser_as):
    tam = browser_as("tam", "triager")

    def asks():
        return ["To drain" in tam.get("/issues/").text, "state=drain reason" in tam.get("/nodes/gpu-01/").text]

    cluster.set({"gpu.lost": "automatic"})
    cluster.break_nodes("gpu-01")
    assert asks() == [True, True]
    assert (cluster.work(), asks()) == (["gpu-01"], [False, False])
    Action.objects.all().delete()
    Node.objects.update(scheduler_state="draining", scheduler_seen_at=ago(minutes=1))
    assert asks() == [False, False]


def test_a_dismissed_drain_is_not_proposed_again_until_there_is_a_new_fault(cluster):
    cluster.set({"gpu.lost": "propose"})
    cluster.break_nodes("gpu-01")
    cluster.work()
    cluster.decide("dismiss")
    cluster.work()
    assert (cluster.states(), cluster.decide("approve").status_code) == (["dismissed"], 400)
    cluster.agent("gpu-01").probe(gpus={5: LOST, 6: LOST})
    cluster.work()
    assert cluster.states() == ["dismissed", "proposed"]


def test_an_approved_drain_is_withdrawn_when_its_reason_goes(cluster):
    cluster.set({"gpu.lost": "propose"})
    cluster.break_nodes(*NAMES[:3])
    cluster.work()
    for name in NAMES[:3]:
        cluster.decide("approve", node=name)
    cluster.allows = []
    cluster.clear("gpu-01")
    cluster.triager.send("nodes/gpu-02", {"in_maintenance": True}, "patch")
    assert (cluster.work(), cluster.states()) == ([], ["withdrawn", "withdrawn", "queued"])
    assert "does not allow a drain" in cluster.actions()[2]["note"]
    cluster.allows = ["drain"]
    cluster.set({"gpu.lost": "off"})
    assert (cluster.work(), cluster.states()) == ([], ["withdrawn"] * 3)


def test_the_caps_hold_drains_back_until_there_is_room(cluster):
    cluster.set(drains_per_hour=2, most_percent=8)  # three of forty
    for number, name in enumerate(NAMES[:4]):
        cluster.break_nodes(name, minutes_ago=100 - 20 * number)
    assert cluster.work() == cluster.work() == NAMES[:2]
    an_hour_passes()
    assert cluster.work() == NAMES[:3]
    an_hour_passes()
    assert cluster.work() == NAMES[:3]
    assert "at most 3 of the 40" in cluster.actions()[3]["note"]


def test_a_fault_on_many_nodes_at_once_drains_none_and_alerts_once(cluster, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with Receiver() as receiver:
        Channel.objects.create(name="on call", target=receiver.url, events=["node-faulty"])
        for name in NAMES[:6]:
            cluster.agent(name).probe(gpus={5: LOST})
            assert cluster.work() == []
        running.sweep()
    [alert] = [message for message in receiver.messages if message["events"] == ["actions-stopped"]]
    assert "4 nodes showed a fault at once (gpu.lost)" in alert["title"]
    Action.objects.update(found_at=ago(minutes=5))
    cluster.break_nodes(*NAMES[:6], minutes_ago=6)
    assert (cluster.work(), cluster.states()) == ([], ["proposed"] * 6)

    assert cluster.triager.send("clusters/eos/lift-stop").json()["stopped_at"] is None
    assert cluster.work() == []
    cluster.decide("approve", node="gpu-02")
    assert cluster.work() == ["gpu-02"]
    cluster.agent("gpu-09").probe(gpus={5: LOST})
    cluster.work()
    assert cluster.states(node="gpu-09") == ["queued"]


def test_faults_that_came_at_once_while_the_collector_was_away_stop_it_too(cluster):
    cluster.break_nodes(*NAMES[:4], minutes_ago=300)
    assert (cluster.work(), cluster.states()) == ([], ["proposed"] * 4)


def test_the_faults_behind_a_lifted_stop_are_only_ever_proposed_and_not_by_the_thousand(cluster, monkeypatch):
    monkeypatch.setattr(drains, "MOST_PROPOSALS", 3)
    cluster.break_nodes(*NAMES[:4])
    cluster.work()
    cluster.set({"gpu.lost": "off"})
    cluster.work()
    cluster.triager.send("clusters/eos/lift-stop")
    cluster.set({"gpu.lost": "automatic"})
    assert (cluster.work(), cluster.states()) == ([], ["withdrawn"] * 3 + ["proposed"] * 3)


def test_a_lost_answer_or_result_and_a_second_delivery_change_nothing(cluster):
    cluster.break_nodes("gpu-01")
    [order] = cluster.ask()
    assert [again["id"] for again in cluster.ask()] == [order["id"]]
    result = cluster.carry_out(order)
    assert cluster.ask() == cluster.ask([result]) == cluster.ask([result]) == []
    cluster.break_nodes("gpu-01")
    assert (cluster.work(), cluster.states()) == (["gpu-01"], ["done"])
    assert audited().count(("gputriage", "drained a node")) == 1


def test_a_drain_that_lands_after_it_was_withdrawn_is_still_ours_to_end(cluster):
    cluster.break_nodes("gpu-01")
    [order] = cluster.ask()
    cluster.clear("gpu-01")
    assert (cluster.ask(), cluster.states()) == ([], ["withdrawn"])
    cluster.carry_out(order)
    cluster.work()
    cluster.answer_check("gpu-01")
    assert cluster.work() == []


def test_a_node_that_a_person_resumed_is_not_drained_again_for_the_same_fault(cluster):
    cluster.break_nodes("gpu-01")
    cluster.work()
    del cluster.out["gpu-01"]
    assert cluster.work() == cluster.work() == []
    assert [item["note"] for item in cluster.actions()] == ["Someone else has resumed or removed the node."]


def test_a_collector_cannot_speak_for_another_cluster(cluster, api_as):
    cluster.break_nodes("gpu-01")
    [order] = cluster.ask()
    other, view = api_as("cluster", "luna"), {"scheduler": "slurm", "nodes": "cpu-1"}
    assert other.send("collector/actions", view | {"cluster": "eos"}).status_code == 400
    claims = {"holding": [order["id"]], "results": [{"id": order["id"], "outcome": "done"}]}
    assert other.send("collector/actions", view | claims).json() == {"actions": []}
    assert cluster.states() == ["sent"]
