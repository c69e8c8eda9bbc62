import pytest

from tests.server.probing.asking import Agent


@pytest.fixture
def agent():
    return Agent("gpu-17")


@pytest.fixture
def triager(api_as):
    return api_as("triager", "ada")
