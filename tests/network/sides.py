"""A small stand-in for the game: it saves the letters that come, and takes turns at writing its own."""

import json
import os
import sys
import time
from dataclasses import replace
from pathlib import Path
from threading import Event, RLock

from voice_battleship.distant.news import Invited, Log, Mail, Paired, PairingFailed, Presence
from voice_battleship.network import Post, Timing
from voice_battleship.network.keys import Key, Keyring

SECRET = bytes(range(32))
HOST, GUEST = Key(SECRET, is_host=True), Key(SECRET, is_host=False)
FRIEND = HOST.friend

# Whatever leads to trying again is short. Whatever leads to giving up is long, so a busy machine is no fault.
PATIENT = Timing(
    **dict.fromkeys(["connect", "blip", "answer", "fresh", "heartbeat", "silence", "leave", "quiet"], 60),
    retry=0.02, longest_retry=0.2, refused=0.1, ration=0.01, backlog=0.05, probe=0.05, knock=0.3,
)  # fmt: skip
# For a test that waits for someone to give up. On a busy machine, presence may come and go.
HASTY = replace(PATIENT, blip=0.1, answer=0.15, heartbeat=0.2, look_again=0.2, silence=0.2)


def wait_for(find):
    deadline = time.monotonic() + 40
    while not (found := find()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return found


def letters_of(name, count):
    return [f"{name} says {number}" for number in range(count)]


class Side:
    """With `turns`, it writes that many letters, each once the friend has caught up."""

    def __init__(self, folder, timing=PATIENT, turns=0):
        self.name, self.keys, self._turns = folder.name, folder / "keys.json", turns
        self._save, self._lock = folder / "log.json", RLock()
        self.sent, self.got = self.saved(folder)
        self.news = []
        self.post = Post(self.keys, self._hear, timing)

    @staticmethod
    def saved(folder):
        return json.loads((folder / "log.json").read_text()) if (folder / "log.json").exists() else ([], [])

    def play(self, *letters):
        with self._lock:
            while (letter := self.post.letter(FRIEND, 1, len(self.got))) is not None:
                self.got.append(letter)
            self.sent += letters
            self.sent += letters_of(self.name, min(self._turns, len(self.got) + 1))[len(self.sent) :]
            self._save.with_suffix(".draft").write_text(json.dumps([self.sent, self.got]))
            self._save.with_suffix(".draft").replace(self._save)
            self.post.offer({FRIEND: [Log(1, tuple(self.sent), len(self.got))]})
        return self

    def told(self, kind):
        return [news for news in self.news if isinstance(news, kind)]

    def wait_for_presence(self, here):
        wait_for(lambda: self.told(Presence)[-1:] == [Presence(FRIEND, here)])

    def wait_for_letters(self, letters):
        wait_for(lambda: len(self.got) >= len(letters))
        assert self.got == letters

    def invite(self):
        before = len(self.told(Invited))
        self.post.invite()
        return wait_for(lambda: self.told(Invited)[before:])[0].code

    def outcome(self):
        return wait_for(lambda: self.told(Paired | PairingFailed))[-1]

    def _hear(self, news):
        self.news.append(news)
        if isinstance(news, Mail) and self._save.exists():
            self.play()


def make_friends(folder):
    assert Keyring(folder / "ann" / "keys.json").add(HOST) and Keyring(folder / "bob" / "keys.json").add(
        GUEST
    )


if __name__ == "__main__":
    assert "VOICE_BATTLESHIP_RELAYS" in os.environ
    Side(Path(sys.argv[1]), HASTY, turns=int(sys.argv[2])).play()
    Event().wait(120)
