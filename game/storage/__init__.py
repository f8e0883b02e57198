"""All that is kept between runs: unfinished deals, results and settings. docs/saving.md describes the file."""

from game.storage.statistics import Outcome, Result, Statistics, StatisticsKey, statistics_key
from game.storage.store import Store

__all__ = ["Outcome", "Result", "Statistics", "StatisticsKey", "Store", "statistics_key"]
