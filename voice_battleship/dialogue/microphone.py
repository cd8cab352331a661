"""Opening and closing the microphone, so that the player always has some way in."""

from ..language import Action, Command
from ..language.narration import control as wording
from ..language.narration import keys
from .handlers import handles
from .inputs import Equipment
from .table import Table


@handles(Action.MIC_OFF)
def _mic_off(table: Table, _: Command) -> None:
    if not table.equipment.microphone:
        table.say(wording.NO_MICROPHONE)
    elif not table.equipment.keyboard:
        table.say(wording.NEEDS_KEYBOARD)
    else:
        table.set_microphone(False)
        table.say(keys.mic_closed(table.equipment.on_board()))


@handles(Action.MIC_ON)
def _mic_on(table: Table, _: Command) -> None:
    table.set_microphone(True)
    table.say(wording.MIC_OPEN if table.equipment.microphone else wording.NO_MICROPHONE)


def toggle(table: Table, interrupted: bool) -> bool:
    """What Enter does for the microphone. Tells whether that was anything."""
    if table.equipment.microphone and not table.equipment.mic_open:
        _mic_on(table, Command(Action.MIC_ON))
    elif table.equipment.microphone and table.settings.push_to_talk and not interrupted:
        table.set_microphone(False)
        table.say(wording.MIC_SHUT)
    return bool(table.events)


def change_equipment(table: Table, equipment: Equipment) -> None:
    lost_keyboard, table.equipment = table.equipment.keyboard and not equipment.keyboard, equipment
    if lost_keyboard and equipment.microphone and not equipment.mic_open:
        _mic_on(table, Command(Action.MIC_ON))  # or it could never be opened again
