"""Draws the pictures in docs/pictures: a sheet for each deck, and the screens that the README shows."""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")

import pygame
from PIL import Image

from game import Record, find_game
from game.cards import Deck
from game.commands.requests import WindowRequest
from game.deals.winnable import winnable_deals, winning_line
from game.decks import DECKS
from game.play.session import Session
from game.progress.feats import feat_of
from game.progress.journey import stops
from scenes.art.card_images import CardImages
from scenes.art.design import FaceStyle
from scenes.art.painter import Painter
from scenes.art.weaving import CLOTHS
from scenes.launch import opened
from scenes.picture import draw_table

FOLDER = ROOT / "docs" / "pictures"
MOST_MEGABYTES = 5
CARD, GAP, MOST_IN_A_LINE = (110, 154), 8, 15
# Each game, with the share of a winning line that has been played.
TABLES = {
    "imperial-trumps": 0.42,
    "astral-kaido": 0.3,
    "wheel-of-fortune": 0.25,
    "serpent": 0.1,
    "unsun-kaido": 0.4,
    "pyramid": 0.15,
}


def deck_sheet(deck: Deck) -> pygame.Surface:
    """A suit to a line, or to two of equal length; the back comes last."""
    cards, lines = deck.cards(), []
    for suit in deck.suits:
        members = [card for card in cards if card.suit is suit]
        length = suit.length if suit.length <= MOST_IN_A_LINE else (suit.length + 1) // 2
        lines += [members[start : start + length] for start in range(0, suit.length, length)]
    lines[-1].append(cards[0].turned(False))
    pitch = pygame.Vector2(CARD[0] + GAP, CARD[1] + GAP)
    sheet = pygame.Surface(pitch.elementwise() * pygame.Vector2(max(map(len, lines)), len(lines)) + (3 * GAP,) * 2)
    sheet.fill(CLOTHS["midnight"].lit)
    images = CardImages(Painter(), deck, CARD, FaceStyle())
    for row, line in enumerate(lines):
        for column, card in enumerate(line):
            corner = pitch.elementwise() * pygame.Vector2(column, row) + pygame.Vector2(2 * GAP - images.margin)
            sheet.blit(images.image(card), corner)
    return sheet


def table(name: str, share: float) -> pygame.Surface:
    game = find_game(name)
    number = min(
        (deal.number for deal in winnable_deals(game)), key=lambda number: len(winning_line(game, number) or ())
    )
    line = winning_line(game, number) or ()
    return draw_table(Record(game, number, line[: int(share * len(line))]), (1280, 720))


def journey() -> pygame.Surface:
    """The map, some way along the road."""
    size = 1920, 1080
    with TemporaryDirectory() as folder, opened(WindowRequest(data_dir=Path(folder), size=size), False) as manager:
        app = manager.app
        for game in stops()[:5]:
            feat = feat_of(game)
            assert feat
            session = feat.new_session() if stops().index(game) % 2 == 0 else Session(game, feat.deal)
            session.play_together(feat.proof)
            app.store.save(session)
        app.settings.lessons_finished = [game.id for game in stops()[:6]]
        app.go.journey()
        for _ in range(20):  # until it has faded in
            manager.step([], 0.1)
        return app.window.surface.copy()


def save(picture: pygame.Surface, name: str) -> None:
    """By way of Pillow, since pygame's JPEGs are half as large again."""
    image = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
    image.save(FOLDER / f"{name}.jpg", quality=76, optimize=True, progressive=True)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, share in TABLES.items():
        save(table(name, share), f"table-{name}")
    save(journey(), "journey")
    for deck in DECKS:
        save(deck_sheet(deck), f"deck-{deck.id}")
    megabytes = sum(file.stat().st_size for file in FOLDER.glob("*.jpg")) / 10**6
    print(f"{FOLDER}: {megabytes:.1f} MB")
    if megabytes >= MOST_MEGABYTES:
        sys.exit(f"The pictures must be under {MOST_MEGABYTES} MB together.")


if __name__ == "__main__":
    main()
