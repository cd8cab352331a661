"""Every number in hearing that was chosen by trial, on the recordings that docs/measurements.md describes.

Each name ends in its unit. Levels are in decibels above one bit. Nats are negative log probabilities, on
the same scale as the recogniser's scores. Seconds are rounded to whole frames.
"""

from dataclasses import asdict, dataclass
from math import isfinite

from ..people.voiceprint import OPINION_WEIGHT
from .signal.frames import FRAME, RATE


@dataclass(frozen=True, kw_only=True, slots=True)
class Tuning:
    # Telling speech from the room's noise.
    shortest_sound_seconds: float = 0.06  # anything briefer is a click
    above_noise_db: float = 9.0  # speech stands at least this far above the noise
    silent_room_db: float = 50.0  # a room that is further below the voice than this is as good as silent
    quiet_share: float = 0.42  # quiet is the lower part of the span from the noise to the voice
    noise_memory_seconds: float = 2.5
    standard_level_db: float = 58.0  # the model confuses more letters when speech peaks far from this

    # Cutting out an utterance.
    lead_in_seconds: float = 0.25  # kept before the first loud frame, for a soft start such as F or H
    lead_out_seconds: float = 0.16  # and after the last; then it is decoded, ahead of the endpoint
    look_back_seconds: float = 1.0  # kept while nothing is loud, in case the room is quieter than it seemed
    longest_command_seconds: float = 15.0
    overlong_tail_seconds: float = 2.0  # kept of anything longer, in case a command cuts in

    # Other talk, such as a radio's.
    shortest_talk_seconds: float = 0.7  # anything briefer may be the soft start of a command
    nearer_voice_db: float = 10.0  # a voice this much louder than the talk before it is someone else's
    chatter_seconds: float = 1.4  # other talk that lasts so long is likely to go on
    chatter_memory_seconds: float = 5.0
    talk_memory_seconds: float = 60.0  # for so long after it, a drowned voice gets no cue
    counting_memory_seconds: float = 3.0  # the longest pause between the numbers of a count

    # Endpointing: how long it must have been quiet before...
    shot_pause_seconds: float = 0.3  # a shot is fired; the comma in "D4, no, wait" is shorter
    other_pause_seconds: float = 0.5  # anything else is over, since "hit" or "no" often goes on
    sentence_end_pause_seconds: float = 0.56  # a sentence is over
    open_pause_seconds: float = 0.84  # so is one that makes little sense yet, or only leads in to something
    salvo_pause_seconds: float = 0.7  # a list of squares is over
    half_square_pause_seconds: float = 1.6  # half a square is given up on

    # The other paces.
    quick_lead_out_seconds: float = 0.08  # decode sooner, so as to finish by the endpoint
    quick_pause_seconds: float = 0.16  # for a sure shot
    relaxed_times: int = 3  # as long, for every pause

    # Steering the recogniser's search.
    n_best_count: int = 40
    phrase_samples_count: int = 25  # of each phrase
    commonest_boost_times: int = 8  # as many of what is said most: squares, or answers from an own board

    # A command costs one of these...
    expected_nats: float = 0.0  # a plain square on the player's turn, or the half of one that was asked for
    likely_nats: float = 2.0
    answer_nats: float = 3.0  # high for so likely a reply: any syllable can pass for "hit" or "miss"
    ordinary_nats: float = 4.0
    rare_nats: float = 5.0
    far_fetched_nats: float = 9.0
    # ...and then so much for each word.
    command_word_nats: float = 1.5
    later_command_word_nats: float = 1.0  # for each word after the second
    slip_nats: float = 2.0  # for mending one of the model's habitual mistakes
    other_alphabet_nats: float = 6.0  # in all, for a call such as "Dog 4"
    code_word_bonus_nats: float = 3.0  # other talk seldom comes near "bravo two" or "juliet four"
    letter_a_bonus_nats: float = 1.2  # Vosk seldom hears the letter A, knowing it mostly as "uh"

    # Other talk could be any words at all, so it costs more than a command of the same length.
    talk_nats: float = 4.0
    talk_word_nats: float = 4.0
    later_talk_word_nats: float = 2.0  # for each word after the second
    saying_nats: float = 6.0  # in all, for an everyday phrase such as "me too"

    # To be obeyed without a question, the best candidate must lead...
    lead_over_rivals_nats: float = 1.5  # every other command
    lead_over_talk_nats: float = 2.0  # and other talk
    weapon_lead_nats: float = 3.0  # and by more if either is a weapon, which has no second opinion
    lone_letter_lead_nats: float = 6.0  # and by more again if it is a torpedo's row, said as a letter
    long_command_words: int = 4  # other talk hardly ever passes for a command as long as this
    near_rival_nats: float = 4.0  # a candidate that trails by less than this may yet be the right one
    counting_nats: float = 1.25  # A9 is asked about if "eight, nine" fits the sound better by this
    hidden_weapon_nats: float = 6.0  # a longer reading that trails a shot by less may be a weapon's call
    strange_words: int = 3  # with so many words that are in no command, no ending could make it one

    # A second look at an A that may be F.
    hiss_nats: float = 3.0  # if F trails by less, and then leads by more
    hiss_brightness_share: float = 0.8  # of each sample is taken from the next
    hiss_gain_db: float = 18.0

    # Weighing the letter.
    opinion_letter_share: float = OPINION_WEIGHT  # the second opinion's weight on the letter
    opinion_number_share: float = 1.0
    opinion_call_share: float = 0.3  # its weight on whether a letter and a number were said at all
    opinion_call_nats: float = 7.0  # how unlikely it may find them before that counts against them
    far_letter_nats: float = 3.0  # against letters that are off the board, which it is too ready to hear
    close_letter_nats: float = 5.0  # a letter that leads by less waits longer for a late second opinion
    opinion_most_nats: float = 8.0  # it can be quite wrong, so it never counts for more than this
    known_letter_nats: float = 2.0  # at most, against other talk, for a letter that is like an example
    likely_square_nats: float = 1.5  # at most the lead over rivals, so it never fires at a runner-up

    # Everyday phrases that sound like a square.
    equal_fit_nats: float = 0.75  # two hypotheses as close as this fit the sound equally well
    unlisted_phrase_nats: float = 7.0  # words that are on no list must fit better by this
    usual_opinion_nats: float = 2.0  # the second opinion finds most real squares likelier than this
    opinion_for_share: float = 1.0  # how much it counts for the square when it is surer than that
    opinion_against_share: float = 0.6  # and against it, when it is less sure

    # A short utterance that made no sense is still asked about, if a square...
    near_call_nats: float = 3.0  # trails by less than this
    near_call_opinion_nats: float = 6.3  # or is less unlikely than this to the second opinion
    lettered_call_opinion_nats: float = 9.0  # or than this, if the words start with a letter
    childs_call_nats: float = 6.0  # or, in a child's voice, trails by less than this
    longest_call_seconds: float = 3.0

    # A child's voice.
    adults_pitch_hertz: float = 220.0  # a higher voice is slowed until it has this pitch...
    slowest_speed_share: float = 0.9  # ...or this speed; any slower spoils a high-pitched adult's letters
    childs_pitch_hertz: float = 215.0  # a call that is still above this may be a child's...
    second_speed_share: float = 0.88  # ...so it is read once more, slower again by this much

    # The sentence pass, which is tried on whatever the first pass is not sure of.
    sentence_read_seconds: float = 0.26  # the pause that starts it; most commas are shorter
    longest_sentence_seconds: float = 8.0  # amid other talk, where reading them all would keep a core busy
    run_on_seconds: float = 0.9  # speech that starts so soon after other speech is the rest of it
    sentence_n_best_count: int = 12
    sentence_wording_share: float = 1.0  # how much likely wording counts, beside the fit to the sound
    sentence_doubt_nats: float = 1.5  # a hypothesis that trails by this is about a third as likely
    faintest_hypothesis_share: float = 0.03
    square_in_sentence_nats: float = 4.6  # there are a hundred that it could be
    jumbled_word_nats: float = 7.0  # wording that costs this for each word is as likely misheard as not
    short_command_words: int = 2  # the first pass has the last word on a command as short as this
    clear_sentence_share: float = 0.85  # a sentence as likely as this overrules the first pass
    whole_sentence_share: float = 0.6  # a sentence less likely than this may be unfinished
    turned_down_share: float = 0.2  # the chance left to a short command that the first pass rejected

    # Taking out the game's own sound.
    echo_history_seconds: float = 2.4  # enough to learn the echo from
    echo_ringing_seconds: float = 0.128  # how long a room prolongs a sound
    echo_match_times: float = 9.0  # an echo fits this much better at its own delay than at most others
    echo_rounds_count: int = 2
    clear_of_echo_db: float = 15.0  # a letter that stood out less than this may have been misheard

    # Barge-in. There may be no pause after "stop", so overlapping windows of sound are searched.
    stop_window_seconds: float = 1.2
    stop_step_seconds: float = 0.4
    stop_below_echo_db: float = 20.0  # what is left this far below the echo is only the echo's remains
    stop_copies_count: int = 30  # of the likely sentences, to steer the search
    stop_word_nats: float = 2.0  # a cost for each word, since more words can always fit a sound better
    stop_bonus_nats: float = 2.5  # and a bonus for "stop" and the game's own words, over any others

    # Hearing a player who starts as the game ends.
    early_start_seconds: float = 0.4  # a player may start this long before the game ends
    earliest_start_seconds: float = 1.0  # or this long, with a voice that is...
    early_voice_db: float = 12.0  # ...this far above what is left of the echo
    covered_letter_seconds: float = 0.55  # a letter begun earlier than this is always asked about
    echo_lingers_seconds: float = 0.4  # and the game may be heard this long after
    echo_delay_seconds: float = 0.1  # the usual delay of an echo
    first_echo_seconds: float = 0.6  # so much of a reply is kept for judging the echo's strength
    echo_tail_seconds: float = 0.16  # the echo just before a word is taken for the echo under it
    above_echo_db: float = 6.0  # a voice stands this far above what is left of the echo
    clear_of_tail_db: float = 10.0  # once the game has finished, a letter need stand out only this much
    drowned_voice_db: float = 4.0  # a voice may be only this far above what is left of the echo...
    drowned_voice_seconds: float = 0.12  # ...if it is so for this long

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            if not isfinite(value):
                raise ValueError(f"{name} must be a finite number")
            if name.endswith("_seconds") and value < FRAME / RATE:
                raise ValueError(f"{name} must be at least one frame, which is {FRAME / RATE}")
            if name.endswith(("_count", "_times", "_words")) and value < 1:
                raise ValueError(f"{name} must be at least 1")
        # Beyond these, the threshold of speech could lie above the voice that it was set for.
        if not 0 <= self.quiet_share < 1:
            raise ValueError("quiet_share must be at least 0 and less than 1")
        if not 0 <= self.above_noise_db < self.silent_room_db:
            raise ValueError("above_noise_db must be at least 0 and less than silent_room_db")


DEFAULT_TUNING = Tuning()
