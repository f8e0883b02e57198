"""What each region of the journey gives, once it is finished."""

from typing import NamedTuple

from game.cards import Deck
from game.decks import DECKS
from game.messages import Message
from game.progress.journey import Journey
from scenes.art.backs import BACKS
from scenes.art.weaving import CLOTHS


class Gift(NamedTuple):
    setting: str  # "back" or "cloth"
    key: str  # in BACKS or CLOTHS

    @property
    def name(self) -> Message:
        if self.setting == "back":
            return Message("the {name} card back", name=BACKS[self.key].name)
        return Message("the {name} cloth", name=CLOTHS[self.key].name)


GIFTS = {  # by deck id
    "french": Gift("back", "vienna"),
    "tarock": Gift("back", "caravan"),
    "zodiac": Gift("back", "dragon"),
    "colours": Gift("cloth", "jade"),
    "tigers": Gift("cloth", "amber"),
    "to-tom": Gift("cloth", "lacquer"),
    "tam-cuc": Gift("cloth", "tea"),
    "money-suit": Gift("back", "junk"),
    "unsun-karuta": Gift("cloth", "wisteria"),
    "uta-karuta": Gift("back", "kyoto"),
}


def gift_of(deck: Deck) -> Gift | None:
    return GIFTS.get(deck.id)


def withheld(journey: Journey) -> set[Gift]:
    return {gift for deck in DECKS if (gift := gift_of(deck)) and not journey.has_finished(deck)}
