import os
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tests.network.sides import PATIENT, Side, make_friends, wait_for
from tests.relays import Mailbox, Ntfy, setting


@pytest.fixture(scope="module")
def shared_mailbox():
    """It is slow to start, so the tests of a module take turns with one."""
    with Mailbox() as relay:
        yield relay


@pytest.fixture
def mailbox(shared_mailbox):
    shared_mailbox.start()
    wait_for(lambda: not shared_mailbox.connections())
    shared_mailbox.empty()
    return shared_mailbox


@pytest.fixture
def ntfy():
    with Ntfy() as relay:
        yield relay


@pytest.fixture(params=["mailbox", "ntfy"])
def relay(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def friends(tmp_path):
    """Ann and Bob have paired already."""
    make_friends(tmp_path)


@pytest.fixture
def launch(tmp_path, monkeypatch, caplog):
    """Starts someone's game with these relays. The test fails if a fault escapes, or a thread is left."""
    sides = []

    def launch(name, *relays, timing=PATIENT, turns=0):
        monkeypatch.setenv("VOICE_BATTLESHIP_RELAYS", setting(*relays))
        sides.append(Side(tmp_path / name, timing, turns))
        return sides[-1]

    faults, others = [], set(threading.enumerate())
    monkeypatch.setattr(threading, "excepthook", faults.append)
    yield launch
    for side in sides:
        side.post.close()
    wait_for(lambda: "network" not in [thread.name for thread in set(threading.enumerate()) - others])
    assert not faults
    assert not [record for record in caplog.get_records("call") if record.name == "asyncio"]


@pytest.fixture
def spawn(tmp_path):
    """Starts someone's game in a process of its own, which can be killed."""
    processes = []

    def spawn(name, *relays, turns=0):
        command = [sys.executable, "-m", "tests.network.sides", tmp_path / name, str(turns)]
        environment = os.environ | {"VOICE_BATTLESHIP_RELAYS": setting(*relays)}
        processes.append(subprocess.Popen(command, cwd=Path(__file__).parents[2], env=environment))
        return processes[-1]

    yield spawn
    for process in processes:
        process.kill()
        process.wait()
