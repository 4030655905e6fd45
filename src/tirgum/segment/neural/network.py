"""A trained window network as a segmenter.

At each character the LSTM reads the joined embeddings of the window around it (the paper's
equations 3 to 10). An embedding only ever meets the input weights, so their products are stored:
a row of `inputs` for each character at each place in the window.
"""

import base64
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from typing import Any, ClassVar, Self

import numpy as np

from tirgum.errors import TirgumError
from tirgum.segment.features import PADDING, WINDOW_SETTING, character_windows
from tirgum.segment.folds import Fold, make_folds
from tirgum.segment.marks import Analysis
from tirgum.segment.neural.settings import SETTINGS, with_papers_choices
from tirgum.segment.roles import ROLES_SCHEMA, count_roles
from tirgum.segment.segmenter import count, record
from tirgum.segment.tagger import Tagger, checked_weights
from tirgum.segment.tags import TAGS_SETTING, Floats

_STORED = np.dtype("<f2")
_ARRAYS = ("inputs", "recurrent", "bias", "output", "output_bias")


def hold_out(labels: Sequence[Analysis], seed: int) -> Fold:
    """Keep a twentieth of the words for validation, which stops training and guides a search."""
    words = len({label.word for label in labels})
    if words < 2:
        raise TirgumError("a network needs two different labelled words or more, to validate on")
    return make_folds(labels, min(20, words), seed)[0]


class WindowNetwork(Tagger):
    directions: ClassVar[int]
    settings = SETTINGS
    model_schema = record(
        tags=TAGS_SETTING,
        window=WINDOW_SETTING,
        hidden=count(32),
        alphabet={"type": "string", "minLength": 1},
        weights=record(**dict.fromkeys(_ARRAYS, {"type": "string"})),
        roles=ROLES_SCHEMA,
    )

    def __init__(self, model: Mapping[str, Any]) -> None:
        super().__init__(model)
        self._window, self._alphabet = int(model["window"]), model["alphabet"]
        hidden, width = model["hidden"], 2 * self._window + 1
        gates = 4 * hidden  # input, forget, output, then the new cell value

        def read(name: str, *shape: int) -> Floats:
            values = np.frombuffer(base64.b64decode(model["weights"][name], validate=True), _STORED)
            return checked_weights(values.reshape(shape), *shape).astype(np.float32)

        self._inputs = read("inputs", self.directions, width, len(self._alphabet), gates)
        self._recurrent = read("recurrent", self.directions, hidden, gates)
        self._bias = read("bias", self.directions, gates)
        self._output = read("output", self.directions, hidden, len(self.tags))
        self._output_bias = read("output_bias", len(self.tags))

    @classmethod
    def check(cls, settings: Mapping[str, Any]) -> None:
        for library in ["torch", "optuna"] if settings["trials"] else ["torch"]:
            if not find_spec(library):
                raise TirgumError(
                    f"method {cls.method} needs {library} to learn; install Tirgum's extra "
                    "`neural`, as with `pip install '.[neural]'` in its checkout"
                )

    @classmethod
    def from_labels(cls, labels: Sequence[Analysis], settings: Mapping[str, Any]) -> Self:
        cls.check(settings)
        from tirgum.segment.neural.search import search
        from tirgum.segment.neural.train import Trained, train

        fold = hold_out(labels, settings["seed"])
        alphabet = PADDING + "".join(sorted({c for label in fold.train for c in label.word}))

        def attempt(chosen: Mapping[str, Any]) -> Trained:
            return train(fold, alphabet, cls.directions, with_papers_choices(chosen))

        weights = (search(attempt, settings) if settings["trials"] else attempt(settings)).weights
        return cls(
            {
                "tags": settings["tags"],
                "window": settings["window"],
                "hidden": weights["recurrent"].shape[1],
                "alphabet": alphabet,
                "weights": {
                    name: base64.b64encode(weights[name].astype(_STORED).tobytes()).decode()
                    for name in _ARRAYS
                },
                "roles": count_roles(labels),
            }
        )

    def tag_scores(self, words: Sequence[str]) -> Floats:
        """Logits. They differ from log probabilities by the same amount for each tag."""
        windows = character_windows(words, self._window, self._alphabet)
        windows = windows.reshape(len(words), len(words[0]), -1)
        scores = np.tile(self._output_bias, (*windows.shape[:2], 1))
        for direction in range(self.directions):
            state = cell = np.zeros((len(words), self._recurrent.shape[1]), np.float32)
            for at in range(len(words[0]))[:: -1 if direction else 1]:
                gates = state @ self._recurrent[direction] + self._bias[direction]
                for rows, characters in zip(self._inputs[direction], windows[:, at].T, strict=True):
                    gates += rows[characters]
                *switches, new = np.split(gates, 4, axis=1)
                enter, keep, leave = (0.5 + 0.5 * np.tanh(0.5 * gate) for gate in switches)
                cell = keep * cell + enter * np.tanh(new)
                state = leave * np.tanh(cell)
                scores[:, at] += state @ self._output[direction]
        return scores
