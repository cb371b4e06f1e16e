import pytest

from tests.studio.client import Client


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "project").mkdir()
    return tmp_path / "project"


@pytest.fixture
def open_studio(folder):
    """Starts a studio on the project's folder; with a text, on a file that holds it."""
    clients = []

    def start(text=None, name="crypt.yaml"):
        if text is not None:
            (folder / name).write_text(text, "utf-8")
        clients.append(Client(folder, None if text is None else folder / name))
        return clients[-1]

    yield start
    for client in clients:
        client.jobs.close()
