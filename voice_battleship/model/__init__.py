"""The models on disk: finding them and installing them. Whoever uses one loads it."""

from .errors import ModelError, ModelMissingError, StoppedError
from .extras import (
    NATURAL_VOICE,
    NATURAL_WOMAN,
    SECOND_OPINION,
    SENTENCE_ENCODER,
    SENTENCE_VOCABULARY,
    extra_file,
    find_extra,
    install_extras,
    missing_megabytes,
)
from .find import find_model
from .install import install_model
from .source import EXTRAS, PUBLISHED, Source

__all__ = [
    "EXTRAS",
    "NATURAL_VOICE",
    "NATURAL_WOMAN",
    "PUBLISHED",
    "SECOND_OPINION",
    "SENTENCE_ENCODER",
    "SENTENCE_VOCABULARY",
    "ModelError",
    "ModelMissingError",
    "Source",
    "StoppedError",
    "extra_file",
    "find_extra",
    "find_model",
    "install_extras",
    "install_model",
    "missing_megabytes",
]
