"""The translations of the tuning set that all rounds so far have found."""

from typing import NamedTuple

import numpy as np

from tirgum.smt import features
from tirgum.smt.decoder.nbest import Translations
from tirgum.smt.tune import bleu
from tirgum.support.arrays import HASH_MULTIPLIER, Array, offsets_of, row_of_each_item


class Pool(NamedTuple):
    offsets: Array  # int64 [sentences + 1]
    values: Array  # float32 [features.COUNT, translations]
    statistics: Array  # int32 [translations, bleu.STATISTICS]
    identities: Array  # int64 [translations]: hashes of the words and the feature values


def make_pool(nbest_lists: list[Translations], references: list[Array]) -> Pool:
    values = np.concatenate([nbest.values for nbest in nbest_lists]).T.astype(np.float32, order="C")
    identities = np.concatenate([nbest.fingerprints for nbest in nbest_lists])
    for row in values.view(np.int32):
        identities = (identities + row) * HASH_MULTIPLIER
    statistics = [
        bleu.statistics(nbest.targets, reference)
        for nbest, reference in zip(nbest_lists, references, strict=True)
    ]
    offsets = offsets_of([len(rows) for rows in statistics])
    return Pool(offsets, values, np.concatenate(statistics), identities)


def merge(old: Pool, new: Pool) -> Pool:
    sentences = np.append(row_of_each_item(old.offsets), row_of_each_item(new.offsets))
    identities = np.append(old.identities, new.identities)
    # With the sentence in the high bits, one sort both groups and finds repeats.
    _, kept = np.unique(sentences << 40 | (identities >> 24) & (1 << 40) - 1, return_index=True)
    values = np.empty((features.COUNT, len(kept)), np.float32)
    for feature, row in enumerate(values):
        np.append(old.values[feature], new.values[feature]).take(kept, out=row)
    statistics = np.concatenate([old.statistics, new.statistics]).take(kept, axis=0)
    return Pool(offsets_of(np.bincount(sentences[kept])), values, statistics, identities[kept])
