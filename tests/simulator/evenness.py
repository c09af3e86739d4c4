import numpy as np


def assert_even(samples, kinds):
    """The samples are of that many kinds, each as common as the next, by a chi-squared test."""
    _, counts = np.unique(samples, return_counts=True, axis=0)
    assert len(counts) == kinds
    chi_squared = ((counts - counts.mean()) ** 2 / counts.mean()).sum()
    assert chi_squared < kinds + 5 * (2 * kinds) ** 0.5
