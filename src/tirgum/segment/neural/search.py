"""A search of the paper's ranges by a tree-structured Parzen estimator."""

import logging
from collections.abc import Callable, Mapping
from typing import Any

from tirgum.segment.neural.settings import CHOICES, DROPOUTS, MAX_SEARCHED_DROPOUT
from tirgum.segment.neural.train import Trained

log = logging.getLogger(__name__)


def search(attempt: Callable[[Mapping[str, Any]], Trained], settings: Mapping[str, Any]) -> Trained:
    """Vary the settings that are null, and give the network with the least validation loss."""
    import optuna
    from optuna.distributions import BaseDistribution, CategoricalDistribution, FloatDistribution

    ranges: dict[str, BaseDistribution] = {
        **{name: CategoricalDistribution(values) for name, values in CHOICES.items()},
        **dict.fromkeys(DROPOUTS, FloatDistribution(0, MAX_SEARCHED_DROPOUT)),
    }
    ranges = {name: values for name, values in ranges.items() if settings[name] is None}
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    # Optuna's first ten trials are random, which would be all of the paper's five.
    random_trials = min(10, (settings["trials"] + 1) // 2)
    sampler = optuna.samplers.TPESampler(seed=settings["seed"], n_startup_trials=random_trials)
    study = optuna.create_study(direction="minimize", sampler=sampler)

    def run_trial(number: int) -> Trained:
        trial = study.ask(ranges)
        log.info("trial %d: %s", number + 1, trial.params)
        trained = attempt({**settings, **trial.params})
        study.tell(trial, trained.loss)
        return trained

    return min(map(run_trial, range(settings["trials"])), key=lambda trained: trained.loss)
