"""One moment of the game, as the views are given it."""

from dataclasses import dataclass, field

from .catalogue import Action
from .catalogue.settings import Settings
from .people.records import Trend
from .prompt import Expects, Prompt
from .rules import Game, Square
from .understanding.heard import is_weapon


@dataclass(frozen=True)
class Scene:
    game: Game  # without its secrets
    prompt: Prompt
    secret: bool = False  # two players are placing ships, so what is typed must not be shown
    lobby: bool = False  # the kind of game is being chosen, and no ships are being placed
    lesson: bool = False
    rules_are_fixed: bool = False  # so the house rules in `settings` are those of the next game
    hint: Square | None = None  # that the last reply suggested
    disputed: tuple[Square, ...] = ()  # on an own board, that the player has been asked to check
    trend: Trend | None = None  # that the last reply told of
    settings: Settings = field(default_factory=Settings)
    player: str = ""  # the id of whoever is playing, under which the page remembers its colours
    playing_as: str = ""  # who that is, if it could be anyone else
    # The dialogue knows nothing of the rest, which the app adds.
    talking: bool = False
    listening: bool = False  # the microphone is open
    voiced: bool = False  # the game's own voice speaks the announcements
    exchange: int = 0  # goes up with each reply, so that the same words twice are two announcements
    heard: str = ""
    said: tuple[str, ...] = ()

    @property
    def aiming(self) -> str:
        """The name of the weapon, if the game has asked where one is to go."""
        answer = self.prompt.answers.get(Action.FIRE)
        return answer.action.name.lower() if answer and is_weapon(answer) else ""

    @property
    def answering(self) -> bool:
        """A call at the player's own board is what the game is about just now, even while it is paused."""
        game = self.game
        return (
            game.awaits_answer and game.up_next.heard and not game.winner
        ) or self.prompt.expects is Expects.ANSWER
