import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice_battleship.distant import invitation
from voice_battleship.distant.invitation import DIGITS, is_valid, new_code, room, secret


def code_from(number):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(invitation.secrets, "randbelow", lambda limit: number)
        return new_code()


codes = st.integers(0, 9_999_999).map(code_from)


def test_a_code_is_room_then_secret_then_check():
    code = code_from(123456)
    assert (code, room(code), secret(code)) == ("012345676", "012", "3456")


def test_every_digit_varies():
    made = [new_code() for _ in range(500)]
    assert all(len(set(column)) == 10 for column in zip(*made, strict=True))


@given(codes)
def test_any_wrong_digit_fails_the_check(code):
    heard = {code[:at] + digit + code[at + 1 :] for at in range(DIGITS) for digit in "0123456789"}
    assert set(filter(is_valid, heard)) == {code}


@given(codes)
def test_any_swap_of_neighbours_fails_the_check(code):
    heard = {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(DIGITS - 1)}
    assert not any(map(is_valid, heard - {code}))


@pytest.mark.parametrize(
    "text", ["", "12345676", "0012345676", " 12345676", "+12345676", "²12345676", "nine"]
)
def test_only_nine_plain_digits_are_a_code(text):
    assert not is_valid(text)
