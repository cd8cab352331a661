"""The line editor, fed with what each kind of terminal sends."""

import signal
from collections import deque

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_battleship.app.terminal import Editor
from voice_battleship.app.terminal.echo import width
from voice_battleship.app.terminal.escapes import Escapes
from voice_battleship.app.terminal.windows import WindowsConsole
from voice_battleship.dialogue import Key

UP, DOWN, RIGHT, LEFT, HOME, END, DELETE = (f"\x1b[{code}" for code in (*"ABCDHF", "3~"))
PAUSE = ""


class Screen:
    """Gives the editor these reads, and keeps what it writes as a terminal would show it."""

    def __init__(self, reads, columns=80):
        self.reads, self.escapes, self.size = deque(reads), Escapes(), columns
        self.cells, self.column, self.written = [[]], 0, ""

    def read(self):
        if not self.reads:
            return None
        text = self.reads.popleft()
        return self.escapes.feed(text) if text else self.escapes.after_a_pause()

    def columns(self):
        return self.size

    def write(self, text):
        self.written += text
        for character in text:
            row = self.cells[-1]
            if character == "\n":
                self.cells.append([])
                self.column = 0
            elif character == "\b":
                self.column -= 1
            elif wide := width(character):
                row[self.column : self.column + wide] = [character, ""][:wide]
                self.column += wide
            else:
                row[self.column - 1] += character
            assert 0 <= self.column < self.size

    @property
    def rows(self):
        return ["".join(row).rstrip() for row in self.cells]


def typed(*reads):
    return list(Editor(Screen(reads), 500).read())


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        ("b\x7fd4", "d4"),
        ("\x7f\bd4", "d4"),
        (f"d5{LEFT}{DELETE}4", "d4"),
        (f"4{HOME}d{END} now", "d4 now"),
        ("4\x01d\x05!", "d4!"),
        (f"d{LEFT}{LEFT}{RIGHT}{RIGHT}{UP}{DOWN}4", "d4"),
        (f"dx4{LEFT}{LEFT}\x04", "d4"),
        ("nonsense\x15d4", "d4"),
        ("nonsense\x1bd4", "d4"),
        ("nonsense\x1bOK", "OK"),
        ("read row  \x17column 4", "read column 4"),
        ("d\t4\x00\x07", "d 4"),
        ("\uff24\uff15\x7f\uff14 à", "\uff24\uff14 à"),
        (f"e\u0301e\u0301{LEFT}x{END}\x7f", "e\u0301x"),
        ("\x1b[200~d4\x1b[201~\x1b]0;title\x07\x1b[34~", "d4"),
    ],
)
def test_a_line_is_edited_and_shown_as_it_will_be_read(keys, line):
    for reads in ([keys + "\n"], keys + "\r"):
        screen = Screen(reads)
        assert list(Editor(screen, 500).read()) == [line]
        assert screen.rows == [line, ""]


@pytest.mark.parametrize(
    ("key", "codes"),
    [
        (Key.UP, "[A OA [1;2A"),
        (Key.DOWN, "[B OB"),
        (Key.RIGHT, "[C OC"),
        (Key.LEFT, "[D OD"),
        (Key.HOME, "[H OH [1~ [7~ [1;5D Od"),
        (Key.END, "[F OF [4~ [8~ [1;5C"),
        (Key.PAGE_UP, "[5~ [5;5~ [1;5A"),
        (Key.PAGE_DOWN, "[6~ [1;5B"),
        (Key.TAB, "[Z"),
        (Key.F1, "OP [11~ [[A [1;2P"),
        (Key.F5, "[15~ [[E"),
        (Key.F6, "[17~"),
        (Key.F9, "[20~"),
    ],
)
def test_a_key_is_known_in_each_encoding_however_the_reads_divide_it(key, codes):
    keys = "".join(f"\x1b{code}" for code in codes.split())
    assert typed(keys) == typed(*keys) == [key] * len(codes.split())


def test_escape_alone_clears_the_line_after_a_pause():
    assert typed("d4\x1b", PAUSE, UP, "[A\n") == [Key.UP, "[A"]


def test_a_function_key_works_in_the_middle_of_a_line():
    assert typed("d\x1bOR4\n") == [Key.F3, "d4"]


def test_blanks_pasted_before_a_line_are_text_and_alone_they_are_keys():
    assert typed("  d4\n\te5\n \n") == ["  d4", " e5", " "]
    assert typed(" ", "\t", "d4\n") == [Key.SPACE, Key.TAB, "d4"]
    assert typed(f" {UP} quit\n") == [Key.SPACE, Key.UP, Key.SPACE, "quit"]


def test_ctrl_d_ends_the_input_only_on_an_empty_line():
    assert typed("d4\x04\n\x04e5\n") == ["d4"]


def test_of_an_endless_line_only_enough_is_kept_to_refuse_it():
    assert typed("a" * 2000 + "\nd4\n") == ["a" * 500, "d4"]


def test_a_long_line_goes_on_in_the_next_row():
    screen = Screen(["where is my carrier\n"], columns=12)
    assert list(Editor(screen, 500).read()) == ["where is my carrier"]
    assert screen.rows == ["where is m", "y carrier", ""]


@given(
    st.lists(st.sampled_from([*"abc\uff24\x7f\x17", "defgh", LEFT, RIGHT, HOME, END, DELETE]), max_size=40)
)
def test_in_a_narrow_window_the_row_always_shows_the_text_around_the_caret(keys):
    screen = Screen(keys, columns=8)
    (marked,) = [each for each in typed(*keys, "|\n") if not isinstance(each, Key)]
    list(Editor(screen, 500).read())
    before, after = marked.split("|")
    row = screen.cells[-1]
    assert before.endswith("".join(row[: screen.column]))
    assert after.startswith("".join(row[screen.column :]).rstrip())
    assert bool(screen.rows[-1]) == bool(before + after)


def test_a_half_typed_line_is_shown_again_below_a_reply():
    screen = Screen([f"sore{LEFT * 3}", "\x1bOP", "c\n"])
    editor = Editor(screen, 500)
    reading = editor.read()
    next(reading)
    with editor.making_way():
        screen.write("A reply.\n")
    assert (list(reading), screen.rows) == (["score"], ["sore", "A reply.", "score", ""])


def test_a_line_that_was_begun_in_secret_is_never_shown():
    screen = Screen(["H3 ac", "\x1bOP", f"ros{LEFT}s\n", "G7\n"])
    editor = Editor(screen, 500)
    editor.hide(True)
    reading = editor.read()
    next(reading)
    editor.hide(False)
    with editor.making_way():
        pass
    assert (list(reading), screen.written) == (["H3 across", "G7"], "\nG7\n")


class Msvcrt:
    """A stand-in for Windows, written from its C library's documentation and source. It is not Windows.

    A special key is two codes. The second waits where ungetwch puts a character, and kbhit cannot see it.
    """

    def __init__(self, *keys):
        self.keys, self.pushed_back, self.written = deque(keys), None, ""

    def kbhit(self):
        return bool(self.keys)

    def getwch(self):
        if self.pushed_back:
            character, self.pushed_back = self.pushed_back, None
            return character
        key = self.keys.popleft()  # fails where the real one would wait
        self.pushed_back = key[1:]
        return key[0]

    def ungetwch(self, character):
        if self.pushed_back:
            raise OSError
        self.pushed_back = chr(ord(character) & 0xFF)

    def putwch(self, character):
        assert ord(character) <= 0xFFFF
        self.written += character


def on_windows(*keys):
    return list(Editor(WindowsConsole(Msvcrt(*keys, "\x1a")), 500).read())


def test_on_windows_a_grave_is_a_letter_and_an_arrow_is_a_key():
    assert on_windows(*"àH\r", "àH", "\0P", "\0;", "\0C", "à\x92") == ["àH", Key.UP, Key.DOWN, Key.F1, Key.F9]
    console = WindowsConsole(Msvcrt("à"))
    assert console.read() == ["à"]


def test_on_windows_the_line_is_edited_in_the_same_way():
    assert on_windows(*"oops\x1b54", "àG", "àS", "d", "àO", *" no\x7f\b\r") == ["d4"]


def test_on_windows_a_character_in_two_halves_is_read_and_shown():
    msvcrt = Msvcrt("\ud83d", "\udea2", "\r", "\x1a")
    assert list(Editor(WindowsConsole(msvcrt), 500).read()) == ["\U0001f6a2"]
    assert msvcrt.written == "\ud83d\udea2\r\n"


def test_on_windows_ctrl_c_interrupts(request):
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it
    request.addfinalizer(lambda: signal.signal(signal.SIGINT, usual))
    with pytest.raises(KeyboardInterrupt):
        on_windows("d", "\x03")
