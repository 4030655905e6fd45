"""A log-linear choice of one row from each group. A feature joins some of a row's attributes."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, count, pairwise, repeat
from typing import Self

import numpy as np
from numpy.typing import NDArray

Row = tuple[str, ...]  # a value for each attribute; none holds a space
Group = Sequence[Row]
Stored = Mapping[str, Mapping[str, float]]  # by feature (`shape prefix`), then value (`CeC zI`)

_DECIMALS = 2  # of a stored weight; most round to 0 and are dropped
_ITERATIONS = 40


class Weights:
    """One or more models over the same features, which then cost little more than one to apply."""

    def __init__(
        self,
        attributes: Sequence[str],
        ids: Mapping[str, Mapping[Row, int]],
        table: NDArray[np.float64],
    ) -> None:
        self._ids = ids  # by feature and value, its row of the table
        self._places = {feature: _places(attributes, feature) for feature in ids}
        self._table = np.vstack([table, np.zeros(table.shape[1])])  # the last is for unseen values

    @classmethod
    def fit(
        cls,
        attributes: Sequence[str],
        features: Sequence[str],
        groups: Sequence[Group],
        c: float,
        samples: Sequence[Sequence[bool]],
    ) -> Self:
        """For each sample of the groups, make their first rows likeliest, less |w|² / 2C."""
        columns, sizes, numbers = _columns(groups), _sizes(groups), count()
        ids, found = {}, []
        for feature in features:
            values = list(_values(columns, _places(attributes, feature)))
            ids[feature] = dict(zip(dict.fromkeys(values), numbers, strict=False))
            found.append(np.fromiter(map(ids[feature].__getitem__, values), np.int32))
        matrix = np.stack(found, axis=1)
        models = [_optimise(matrix, sizes, np.array(sample), c) for sample in samples]
        return cls(attributes, ids, np.stack(models, axis=1).round(_DECIMALS))

    @classmethod
    def load(cls, attributes: Sequence[str], stored: Stored) -> Self:
        table = np.array([weight for each in stored.values() for weight in each.values()], float)
        if table.ndim != 1 or not np.isfinite(table).all():
            raise ValueError("a weight is not a finite number")
        numbers = count()
        ids = {
            feature: {tuple(value.split(" ")): next(numbers) for value in stored[feature]}
            for feature in stored
        }
        # In one order, so that sums are the same before and after saving.
        return cls(attributes, dict(sorted(ids.items())), table[:, None])

    def stored(self) -> Stored:
        """The first model."""
        weights = self._table[:, 0].tolist()
        return {
            feature: {" ".join(value): weights[at] for value, at in ids.items() if weights[at]}
            for feature, ids in self._ids.items()
        }

    def scores(self, groups: Sequence[Group]) -> list[NDArray[np.float64]]:
        """For each group, (rows, models) log probabilities, up to a constant."""
        columns, sizes = _columns(groups), _sizes(groups)
        total = np.zeros((sizes.sum(), self._table.shape[1]))
        for feature, ids in self._ids.items():
            values = _values(columns, self._places[feature])
            total += self._table.take(np.fromiter(map(ids.get, values, repeat(-1)), int), axis=0)
        return [total[start:end] for start, end in pairwise([0, *sizes.cumsum().tolist()])]


def _places(attributes: Sequence[str], feature: str) -> list[int]:
    if not feature or not set(feature.split(" ")) <= set(attributes):
        raise ValueError(f"unknown feature {feature!r}")
    return [attributes.index(attribute) for attribute in feature.split(" ")]


def _columns(groups: Sequence[Group]) -> list[Row]:
    return list(zip(*chain.from_iterable(groups), strict=True))


def _sizes(groups: Sequence[Group]) -> NDArray[np.intp]:
    return np.fromiter(map(len, groups), np.intp)


def _values(columns: Sequence[Row], places: Sequence[int]) -> Iterable[Row]:
    return zip(*(columns[place] for place in places), strict=True)


def _optimise(
    ids: NDArray[np.int32], sizes: NDArray[np.intp], sample: NDArray[np.bool_], c: float
) -> NDArray[np.float64]:
    """L-BFGS over (rows, features) indices into the weights, for the groups in the sample."""
    from scipy.optimize import minimize
    from scipy.sparse import csr_array

    rows = csr_array((np.ones(ids.size), ids.ravel(), np.arange(0, ids.size + 1, ids.shape[1])))
    rows, sizes = rows[sample.repeat(sizes)], sizes[sample]
    firsts = sizes.cumsum() - sizes

    def loss_and_gradient(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        scores = rows @ weights
        scores -= np.logaddexp.reduceat(scores, firsts).repeat(sizes)
        errors = np.exp(scores)
        errors[firsts] -= 1
        loss = (weights**2).sum() / (2 * c) - scores[firsts].sum()
        return loss, rows.T @ errors + weights / c

    options = {"maxiter": _ITERATIONS, "maxcor": 5}
    start = np.zeros(rows.shape[1])
    found = minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B", options=options)
    return np.asarray(found.x)
