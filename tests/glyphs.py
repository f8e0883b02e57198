"""Finds the characters that would come out as empty boxes."""

import ast

from fontTools.ttLib import TTFont

from game.decks import DECKS
from game.paths import ASSETS
from scenes.art.decks import face_canvas
from scenes.art.design import FaceStyle
from scenes.ui.fonts import Typeface, typeface_for


def _lettered_on_cards():
    for deck in DECKS:
        for card in deck.cards():
            for lettering in face_canvas(deck, card, FaceStyle()).lettering:
                typeface = typeface_for(lettering.text[0], lettering.typeface)
                yield from ((typeface, character) for character in lettering.text)


def _written_on_screens():
    """Any text of the decks, the rules or the scenes, in any typeface that text is set in."""
    folders = [ASSETS.parent / name for name in ("game/decks", "game/rules", "game/assist", "scenes")]
    files = [*(file for folder in folders for file in folder.rglob("*.py")), ASSETS.parent / "game" / "wording.py"]
    nodes = (node for file in files for node in ast.walk(ast.parse(file.read_bytes())))
    text = {each for node in nodes if isinstance(getattr(node, "value", 0), str) for each in node.value}
    for character in filter(str.isprintable, text):
        for typeface in Typeface.SANS, Typeface.MEDIUM, Typeface.SERIF:
            yield typeface_for(character, typeface), character


def missing_glyphs(path_of):
    """Each as its typeface and character. `path_of` gives a typeface's file."""
    present = {typeface: TTFont(path_of(typeface), lazy=True).getBestCmap() for typeface in Typeface}
    wanted = {*_lettered_on_cards(), *_written_on_screens()}
    return {(typeface, character) for typeface, character in wanted if ord(character) not in present[typeface]}
