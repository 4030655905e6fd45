"""What stands in a line but is no part of its text: HTML tags, and numbers that count the lines."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

# Only tags that HTML has, since `<name>` may be a placeholder. `<s>` is left, as it is also text.
_INLINE = "a|b|i|u|em|strong|span|font|sub|sup|small|mark|code"
_BLOCKS = "p|br|hr|div|li|ul|ol|h[1-6]|table|tr|td|th|blockquote|title|html|body|seg"
_TAG = re.compile(
    rf"(?:<|&lt;) ?/? ?(?:({_BLOCKS})|{_INLINE})(?: [^<>]{{0,200}}?)?/?(?:>|&gt;)", re.I
)
# 17, 17., 17), (17), [17], 4-5 or 3:17
_LABEL = re.compile(r"[(\[]?(?:\d+ ?: ?)?(\d{1,7})(?: ?[-–] ?(\d+))?(?: ?[.):\]])? (?=.*\w)")
_LEAST_RUN = 5  # lines in a row that start with a number
_COUNTING_SHARE = 0.6  # of such a run's steps; verse numbers start again in each chapter
_NUMBERED_SHARE = 0.9  # of a side's lines, which shows that they are numbered in any order


def without_tags(line: str) -> str:
    return " ".join(_TAG.sub(lambda tag: " " if tag[1] else "", line).split())


def _count_up(labels: Sequence[re.Match[str]]) -> bool:
    steps = [int(b[1]) - int(a[2] or a[1]) for a, b in pairwise(labels)]
    return sum(1 <= step <= 2 for step in steps) >= _COUNTING_SHARE * len(steps)


def _is_in_the_text(label: re.Match[str], other: str) -> bool:
    """A number that the other side has further on, as in `2 tablets`, is translated text."""
    return not _LABEL.match(other) and label[1] in re.findall(r"\d+", other)


def without_line_numbers(lines: Sequence[str], others: Sequence[str]) -> list[str]:
    """One side's lines. `others` are those of the other side."""
    labels = list(map(_LABEL.match, lines))
    found = sum(map(bool, labels))
    all_numbered = found >= max(_LEAST_RUN, _NUMBERED_SHARE * len(lines))
    bare = list(lines)
    for _, run in groupby(enumerate(labels), lambda entry: bool(entry[1])):
        numbered = {at: label for at, label in run if label}
        if all_numbered or (len(numbered) >= _LEAST_RUN and _count_up(list(numbered.values()))):
            in_text = sum(_is_in_the_text(label, others[at]) for at, label in numbered.items())
            for at, label in numbered.items() if 2 * in_text < len(numbered) else ():
                bare[at] = lines[at][label.end() :]
    return bare
