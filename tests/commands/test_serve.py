"""The real server, over real sockets."""

import json
import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.logs import OOM, steps, watchdog
from tests.processes import Server, gputriage, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site") / "home", GPUTRIAGE_MAX_INLINE_BYTES=100_000) as server:
        yield server, server.token("admin")


def test_a_token_on_an_empty_home_is_all_that_is_printed(tmp_path):
    done = gputriage("token", "create", "ci", "--role", "submit", GPUTRIAGE_HOME=tmp_path / "new")
    assert (done.returncode, len(done.stdout.split()), done.stderr) == (0, 1, "")
    assert (tmp_path / "new/secret-key").stat().st_mode & 0o077 == 0


def test_a_bad_setting_is_named(tmp_path):
    done = gputriage("serve", "--port", 0, GPUTRIAGE_HOME=tmp_path, GPUTRIAGE_MAX_BODY_BYTES="lots")
    assert (done.returncode, "GPUTRIAGE_MAX_BODY_BYTES must be a whole number" in done.stderr) == (2, True)


def test_a_port_in_use_is_explained(site):
    done = gputriage("serve", "--port", site[0].port)
    assert (done.returncode, "Address already in use" in done.stderr) == (2, True)


def test_a_burst_of_connections_waits_while_the_server_is_busy(site):
    server, most = site[0], min(500, int(Path("/proc/sys/net/core/somaxconn").read_text()))
    with ExitStack() as stack:
        os.killpg(server.process.pid, signal.SIGSTOP)
        stack.callback(os.killpg, server.process.pid, signal.SIGCONT)
        clients = [stack.enter_context(socket.create_connection(("127.0.0.1", server.port), 5)) for _ in range(most)]
        assert {client.getpeername()[1] for client in clients} == {server.port}


def test_a_chunked_upload_is_read_whole(site):
    server, token = site
    status, report = server.request("/api/v1/reports", token, iter([steps(100).encode(), OOM.encode()]))
    assert (status, report["diagnosis"]["findings"][0]["evidence"][0]["line"]) == (201, 104)


@pytest.mark.parametrize("framing", ["Content-Length: 50000\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\nffff\r\n"])
def test_an_upload_cut_off_in_transit_stores_nothing(site, framing):
    server, token = site
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        head = f"POST /api/v1/reports?job=cut HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
        connection.sendall((head + framing + OOM).encode())
        connection.shutdown(socket.SHUT_WR)
        reply = connection.makefile().read()
    assert "cut off" in json.loads(reply.partition("\n\n")[2])["detail"]
    assert server.request("/api/v1/reports?job=cut", token)[1]["count"] == 0


def test_a_large_report_is_diagnosed_by_the_servers_own_worker(site):
    server, token = site
    status, report = server.request("/api/v1/reports", token, (steps(20_000) + OOM).encode())
    assert status == 202
    diagnosis = wait_for(lambda: server.request(f"/api/v1/reports/{report['id']}", token)[1]["diagnosis"])
    assert diagnosis["findings"][0]["evidence"][0]["line"] == 20_004


def test_nodes_that_report_at_once_make_one_job(site):
    server, token = site
    ranks = [rank for rank in range(32) if rank != 5]
    with ThreadPoolExecutor(8) as pool:
        replies = list(
            pool.map(lambda rank: server.request("/api/v1/reports?job=big", token, watchdog(rank).encode()), ranks)
        )
    assert {status for status, _ in replies} <= {201, 202}
    wait_for(lambda: server.request("/api/v1/reports?job=big&status=diagnosed", token)[1]["count"] == len(ranks))
    diagnosis = server.request(f"/api/v1/reports/{replies[0][1]['id']}", token)[1]["diagnosis"]
    assert [culprit["rank"] for culprit in diagnosis["culprits"]] == [5]
