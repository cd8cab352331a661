"""The loop, handed parts of the test's own."""

from dataclasses import replace

from tests.storage.games import latest_on_disk
from voice_battleship.app import App, Options, parts
from voice_battleship.app.inbox import EndOfTyping, Typed
from voice_battleship.app.log import Log


def test_a_shot_is_on_disk_before_anyone_is_told_of_it(home, monkeypatch):
    moves_saved = []

    class WatchingLog(Log):
        def write(self, event, **fields):
            if event == "shot":
                moves_saved.append(len(latest_on_disk().moves))

    options = Options(quick=True, keyboard=True, silent=True, seed=1)
    monkeypatch.setattr(parts.Keyboard, "open", lambda _: None)  # or it would read pytest's own input
    handed = replace(parts.real_parts(options, Log(None)), log=WatchingLog(None))
    for happened in (Typed("D4"), Typed("E5"), EndOfTyping()):
        handed.inbox.post(happened)
    App(options, handed).run()
    assert moves_saved == [2, 2, 4, 4]
