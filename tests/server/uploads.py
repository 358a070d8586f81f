"""For tests of what is sent to the room's worker."""

import io
import pickle
import zipfile

import pytest

from homegame.server.workers import SideProcess


@pytest.fixture
def worker_inside(monkeypatch):
    """Starting its process takes longer than most tests do. All is still pickled on its way."""

    async def run(self, *order):
        job, *arguments = pickle.loads(pickle.dumps(order))
        return pickle.loads(pickle.dumps(job(*arguments)))

    monkeypatch.setattr(SideProcess, "run", run)


def zipped(files, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(data := io.BytesIO(), "w", method) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()
