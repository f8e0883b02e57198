"""The ten decks."""

from game.cards import Deck
from game.decks.eastern import COLOURS, MONEY_SUIT, TAM_CUC, TIGERS, TO_TOM, UNSUN_KARUTA, UTA_KARUTA, ZODIAC
from game.decks.western import FRENCH, TAROCK

__all__ = [
    "COLOURS",
    "DECKS",
    "FRENCH",
    "MONEY_SUIT",
    "TAM_CUC",
    "TAROCK",
    "TIGERS",
    "TO_TOM",
    "UNSUN_KARUTA",
    "UTA_KARUTA",
    "ZODIAC",
]

DECKS: tuple[Deck, ...] = (
    TAROCK,
    FRENCH,
    ZODIAC,
    TAM_CUC,
    UTA_KARUTA,
    MONEY_SUIT,
    COLOURS,
    TO_TOM,
    TIGERS,
    UNSUN_KARUTA,
)
