"""What the networks that run on numpy share."""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


def gelu(x: Floats) -> Floats:
    return np.asarray(0.5 * x * (1 + np.tanh(x * (0.7978846 + 0.03567741 * x * x))))
