"""What a game's lesson covers, and in what order."""

from collections.abc import Iterable
from functools import lru_cache

from game.lessons.foundation_topics import foundation_topics, whole_suit_topics
from game.lessons.ideas import ideas
from game.lessons.matching_topics import matching_ideas, matching_topics
from game.lessons.row_topics import building_topics, empty_row_topics
from game.lessons.stock_topics import stock_topics
from game.lessons.topics import Sight, Topic
from game.lessons.tour import tour
from game.rules import Game

MOST_ACTIONS = 25  # moves and presses of Next, for a player who makes no mistake
SHORTEST_ENDING = 3

Subject = Sight | Topic


def actions_in(subjects: Iterable[Subject]) -> int:
    return sum(2 if isinstance(subject, Topic) and subject.task else 1 for subject in subjects)


@lru_cache(maxsize=16)
def syllabus(game: Game) -> tuple[Subject, ...]:
    """The tour, every rule, and as many key ideas as leave room for an ending."""
    subjects: list[Subject] = [
        *tour(game),
        *foundation_topics(game),
        *matching_topics(game),
        *building_topics(game),
        *stock_topics(game),
        *empty_row_topics(game),
        *whole_suit_topics(game),
    ]
    for idea in (*matching_ideas(game), *ideas(game)):
        if actions_in([*subjects, idea]) + SHORTEST_ENDING <= MOST_ACTIONS:
            subjects.append(idea)
    return tuple(subjects)
