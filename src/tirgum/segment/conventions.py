"""Cuts that the papers make and the EES-Res treebank, by its own conventions, does not."""

import re

from tirgum.segment.marks import Analysis

# Each matches a piece of the treebank's up to the place where the papers would cut it.
_DERIVING_PREFIX = re.compile("(?:te|a|mI)(?=.)")
_ARTICLE = re.compile("It(?=(?:i|a|omI|enI)$)")
_COPULA = re.compile("[Ii]y(?=(?:u|a|e|omI|enI)$)|i(?=(?:na|[Kk](?:a|i|umI|InI))$)")


def unshared_cuts(label: Analysis) -> set[int]:
    """The places in a treebank word where a cut is neither right nor wrong.

    They go by the letters of its stem alone, so every scheme is excused the same ones.
    """
    start = sum(map(len, label.prefixes))
    stem = label.pieces[label.stem]
    matches = (pattern.match(stem) for pattern in (_DERIVING_PREFIX, _ARTICLE, _COPULA))
    return {start + match.end() for match in matches if match}
