"""The `voice-battleship` command."""

import argparse
import re
import signal
import sys
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from ..catalogue import Action, Command, Joining
from ..model import ModelError, find_model, install_extras, install_model
from ..rules import Mode
from ..support.process import set_up_process
from ..views import terminal, window
from .flags import make_parser, settings_in


def main(argv: Sequence[str] | None = None) -> int:
    """Runs the command with these arguments, or the process's own, and returns its exit code.

    A bad flag, `--help` and `--version` raise SystemExit instead, as is usual with argparse.
    """
    set_up_process()
    terminal.replace_closed_streams()
    parser = make_parser()
    args = parser.parse_args(argv)
    if args.keyboard and args.recordings:
        parser.error("--recordings needs the speech model, so it cannot go with --keyboard")
    if args.friend and (args.two_players or args.own_board):
        parser.error(
            "--friend keeps your fleet and leaves your friend theirs, so it cannot go with --two-players or "
            "--own-board. If you both have real boards, use those two without --friend"
        )
    if (args.invite or args.join is not None) and (args.friend or args.two_players or args.own_board):
        parser.error("--invite and --join cannot go with --friend, --two-players or --own-board")
    other_games = (
        args.salvo,
        args.own_board,
        args.two_players,
        args.friend,
        args.invite,
        args.join is not None,
    )
    if args.campaign and any(other_games):
        parser.error("each mission is its own kind of game, so --campaign cannot go with a flag for another")
    if args.invite and args.join is not None:
        parser.error("one friend gives --invite, and the other --join")
    _end_cleanly_on_signals()
    return _run_in_own_window(args) if args.own_window or window.opened_by_windows() else _run(args)


def _run_in_own_window(args: argparse.Namespace) -> int:
    try:
        window.arrive()
        code = _run(args)
    except KeyboardInterrupt:
        return 0
    except Exception:  # print it now, or the window would close before it could be read
        sys.excepthook(*sys.exc_info())
        code = 1
    if code or args.command:
        window.hold_open()
    else:
        window.linger()
    return code


def _run(args: argparse.Namespace) -> int:
    try:
        return {None: _play, "hear": _hear, "setup": _setup, "doctor": _doctor}[args.command](args)
    except ModelError as error:
        print(error, file=sys.stderr)
        return 1
    except BrokenPipeError:  # whoever was reading, such as `head`, has had enough
        terminal.discard_output()
        return 0
    except KeyboardInterrupt:
        return 130 if args.command else 0


def _end_cleanly_on_signals() -> None:
    """Being terminated, or losing the terminal, ends the game as Ctrl-C does: saved, with no child left."""
    for name in ("SIGTERM", "SIGHUP", "SIGQUIT"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            with suppress(ValueError):  # only the main thread may set a handler
                signal.signal(getattr(signal, name), signal.default_int_handler)


# Each command imports only what it needs, so that none waits for another's libraries, and so that
# numpy loads only after `set_up_process`.


def _play(args: argparse.Namespace) -> int:
    from ..app import App, Options, real_parts
    from ..app.log import Log

    try:
        log = Log(args.log)
    except OSError as error:
        print(f"The log {args.log} cannot be written: {error.strerror}.", file=sys.stderr)
        return 2
    options = Options(
        Mode.of(args.salvo, args.own_board, args.two_players, args.friend),
        quick=args.quick,
        resume=args.resume,
        campaign=args.campaign,
        keyboard=args.keyboard,
        recordings=args.recordings,
        silent=args.silent,
        board=args.board,
        pairing=_pairing(args),
        seed=args.seed,
        model=args.model,
        settings=settings_in(args),
    )
    with closing(log):
        App(options, real_parts(options, log)).run()
    return 0


def _pairing(args: argparse.Namespace) -> Command | None:
    """Giving either flag is agreeing to use the network."""
    if args.join is not None:
        return Joining(Action.JOIN, digits=re.sub("[^0-9]", "", args.join), confirmed=True)
    return Command(Action.INVITE, confirmed=True) if args.invite else None


def _hear(args: argparse.Namespace) -> int:
    from ..hearing import HearingError
    from .hear_command import hear_files

    try:
        return hear_files(args.files, find_model(args.model), args.json)
    except HearingError as error:
        print(error, file=sys.stderr)
        return 1


def _setup(args: argparse.Namespace) -> int:
    if args.shortcut:
        return _add_shortcut(args.model)
    if args.extras:
        install_extras(terminal.show)
    else:
        install_model(terminal.show, args.archive)
    return 0


def _add_shortcut(model: Path | None) -> int:
    from .shortcut import ShortcutError, add_shortcut

    try:
        terminal.show("\n".join(add_shortcut(model)))
    except ShortcutError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


def _doctor(args: argparse.Namespace) -> int:
    from .doctor import examine

    return 0 if examine(args.model, settings_in(args)) else 1
