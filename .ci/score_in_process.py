"""Runs the outside score of sentences, with its own options, sums and targets, but with fewer launches.

benchmarks/sentences plays each sentence in this process. A launch is still needed for a reply that the app
has a hand in, such as the big board's address.
"""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from threading import Lock

from voice_battleship.support.process import set_up_process

set_up_process()  # before numpy loads
sys.path[:0] = [".", "../shared/tools"]
judging = import_module("benchmarks.sentences.judging")
scorer = import_module("score_sentences")


@cache
def ears():
    from voice_battleship.app.ears import installed_second_opinion
    from voice_battleship.hearing import HearingPipeline, VoskModel
    from voice_battleship.model import find_model

    return HearingPipeline(VoskModel(find_model(None)), second_opinion=installed_second_opinion(sys.exit))


def needs_the_app(reply):
    return any(isinstance(each, judging.Request) for each in reply)


class InOneProcess(scorer.Scorer):
    one_at_a_time = Lock()

    @property
    def is_spoken(self):
        return self.mode == "--recordings"

    def reference(self, flags, before, means):
        sentence = judging.Sentence.from_row({"flags": flags, "before": before, "said": "", "means": means})
        reply = judging.Game(sentence, microphone=self.is_spoken).type(means)
        return super().reference(flags, before, means) if needs_the_app(reply) else reply

    def outcome(self, row, line):
        with self.one_at_a_time:
            spoken = (Path(line.removeprefix("@")), ears()) if self.is_spoken else None
            outcome, reply = judging.judge(judging.Sentence.from_row(row), spoken)
        return super().outcome(row, line) if needs_the_app(reply) else (outcome, reply)


scorer.Scorer = InOneProcess

sys.exit(scorer.main())
