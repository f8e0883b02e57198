"""How things speed up and slow down. Each takes and gives a share from 0 to 1."""

import math


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return min(max(value, low), high)


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def approach(seconds: float, rate: float) -> float:
    """The share of the remaining way that a follower covers in this time, whatever the frame rate."""
    return 1 - math.exp(-rate * seconds)
