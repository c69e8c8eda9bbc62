import pytest

from tests.logs import OOM
from tests.processes import Server


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "home", GPUTRIAGE_AUTO_PROBE="false") as running:
        yield running


@pytest.fixture
def report(server):
    """The address of a report from the node gpu-17."""
    node = server.request("/api/v1/agent/enroll", server.token("enroll"), {"name": "gpu-17"})[1]["token"]
    return server.request("/api/v1/reports", node, OOM.encode(), Content_Type="text/plain")[1]["url"]
