"""Groups of the messages that no intent serves, each of which may be a missing intent."""

import numpy as np

from promptslot.decoding import Array
from promptslot_rasa.review.pool import Pool

_SERVED = 0.65  # a confidence. A missing intent's messages often half fit a neighbouring one
# Two groups are joined if their mean cosine is about that of the bot's neighbouring intents, so a
# bot with finer intents gets finer groups.
_BELOW_CLOSENESS, _LOOSEST, _TIGHTEST = 0.04, 0.4, 0.7
_LEAST_MESSAGES = 3
_MOST_WORDINGS = 3_000  # the work grows with their square


class Groups:
    def __init__(self, pool: Pool) -> None:
        from scipy.cluster.hierarchy import fcluster, linkage  # only this view needs it
        from scipy.spatial.distance import squareform

        self._pool = pool
        is_unserved = (pool.confidences < _SERVED) & (pool.wordings.answered < 0.5)
        rows = np.flatnonzero(is_unserved)[:_MOST_WORDINGS]
        vectors, labels = pool.vectors[rows], np.zeros(len(rows))
        if len(rows) > 1:
            distances = squareform((1 - vectors @ vectors.T).clip(min=0), checks=False)
            together = np.clip(pool.closeness - _BELOW_CLOSENESS, _LOOSEST, _TIGHTEST)
            labels = fcluster(linkage(distances, "average"), 1 - together, "distance")
        self._members = [self._typical_first(rows[labels == own]) for own in np.unique(labels)]

    def largest_first(self, is_open: Array) -> list[tuple[int, list[int]]]:
        """Each group's number of messages and its keys, of the wordings that are still open."""
        keys, counts = self._pool.wordings.keys, self._pool.wordings.counts
        members = (rows[is_open[rows]] for rows in self._members)
        groups = [(int(counts[rows].sum()), keys[rows].tolist()) for rows in members]
        return sorted((one for one in groups if one[0] >= _LEAST_MESSAGES), key=lambda g: -g[0])

    def _typical_first(self, rows: Array) -> Array:
        vectors = self._pool.vectors[rows]
        return rows[np.argsort(-vectors @ vectors.sum(axis=0), kind="stable")]
