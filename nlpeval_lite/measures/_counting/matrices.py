"""Matrices of counts that are plain arrays while that is cheap, and otherwise store no zeros."""

import numpy as np

from nlpeval_lite.tally import Codes, Counts, Matrix, sparse_counts

SMALL = 1_000_000  # cells


def count_pairs(row: Codes, column: Codes, shape: tuple[int, int]) -> Matrix:
    """How often each (row, column) occurs."""
    cells = shape[0] * shape[1]
    if cells > SMALL + 4 * len(row):
        return sparse_counts(row, column, shape)
    return np.bincount(row * shape[1] + column, minlength=cells).reshape(shape)


def row_sums(matrix: Matrix) -> Counts:
    return matrix @ np.ones(matrix.shape[1], dtype=int)  # quicker than .sum along a short axis


def side_by_side(*parts: Matrix) -> Matrix:
    if all(isinstance(part, np.ndarray) for part in parts):
        return np.column_stack(parts)
    from scipy.sparse import csr_array, hstack

    return hstack([csr_array(part.reshape(part.shape[0], -1)) for part in parts], format="csr")
