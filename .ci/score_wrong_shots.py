"""Runs the outside speech score, and holds it to the careful targets for wrong shots and to no others.

This is for the game without its optional models, which asks and misses more, but must be as safe.
"""

import sys
from importlib import import_module

sys.path.insert(0, "../shared/tools")
scorer = import_module("score_speech")

# group: (least % right at once, most % fired wrongly, most % asked)
scorer.TARGETS.update({group: (None, wrong, None) for group, (_, wrong, _) in scorer.CAREFUL.items()})

sys.exit(scorer.main())
