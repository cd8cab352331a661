"""Every interval that the network layer keeps to."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Timing:
    """In seconds. The tests shorten them."""

    connect: float = 8  # for a relay to take a connection, or a message
    retry: float = 0.5  # the first pause after a failure; each is then twice the last
    longest_retry: float = 30
    refused: float = 5  # the first pause after "too many requests"
    longest_refused: float = 300
    ration: float = 5  # ntfy allows one request in this time, once its burst is spent
    blip: float = 10  # with no relay for less than this, nothing is said
    quiet: float = 30  # a relay that has said nothing for this long is pinged
    backlog: float = 0.2  # ntfy does not mark the end of its old messages, so this much quiet does

    answer: float = 2.5  # for a friend to answer by mailbox, and then as long again by any relay
    fresh: float = 15  # an answer later than this no longer shows that the friend is here
    heartbeat: float = 15  # by mailbox only
    look_again: float = 60  # for a friend who is away, also by mailbox only
    silence: float = 45  # on ntfy, a letter that goes unanswered for this long is asked after, once
    leave: float = 3  # for the last letters and the goodbye

    probe: float = 1  # for another host to say that a room is taken
    knock: float = 2  # the first pause before a guest repeats itself
    host: float = 600
    guest: float = 120
    linger: float = 30  # a host stays this long, in case its last word was lost
