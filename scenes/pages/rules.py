"""A game's rules, beside a labelled picture of its table."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from game.deals.odds import odds_in_words
from game.messages import in_words, tr
from game.rules import Game
from game.rules.parts.description import Section, aim, chosen_rules, sections, the_cards
from game.rules.parts.piles import Role
from scenes.actions import Action
from scenes.art.painter import Commission
from scenes.board.geometry import Geometry
from scenes.board.thumbnail import commission_thumbnail, dealt_outlines, thumbnail_geometry
from scenes.dialog import Dialog
from scenes.pages.decks import DecksDialog
from scenes.pages.help import HelpDialog
from scenes.scene import App
from scenes.ui.frame import Frame
from scenes.ui.icons import Icon
from scenes.ui.nodes import Node
from scenes.ui.shapes import Size
from scenes.ui.theme import GOLD, IVORY, ON_PAPER, RED
from scenes.ui.widgets import Drawing, Label

_PICTURE = (620, 360)


def _draw_badge(number: int, frame: Frame, rect: FRect) -> None:
    frame.box(rect, RED, rect.h / 2, IVORY, 1.5)
    frame.text(str(number), rect.center, ON_PAPER.label.sized(13).inked(IVORY), 0.5)


class RulesDialog(Dialog):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self._game = game
        self._picture: tuple[Size, Commission[pygame.Surface]] | None = None

    def build(self) -> None:
        app, game, theme = self.app, self._game, self.theme
        room = self.lay_sheet(tr(game.name), 1220, 684)
        picture = FRect(room.topleft, _PICTURE)
        advice = ((tr("Advice"), theme.heading), (tr(game.advice), theme.body), (odds_in_words(game), theme.small))
        labels = [Label.wrapped(self.ruler, text, style, (0, 0), picture.w) for text, style in advice]
        picture.h = min(picture.h, room.h - sum(label.rect.h for label in labels) - 68)  # long advice needs the room
        self.add(Drawing(picture, self._draw_picture, spoken=tr("The table, as it is dealt")))
        geometry = thumbnail_geometry(game, Frame(self.size).pixels(picture).size)
        top = picture.bottom + 10
        for label, gap in zip(labels, (0, 0, 8), strict=True):
            self.add(label).rect.topleft = room.x, top + gap
            top = label.rect.bottom
        deck = self.button(
            tr("The {deck} deck", deck=game.pack.deck),
            lambda: app.push(DecksDialog(app, game.pack.deck)),
            Icon.CARDS,
        )
        keys = self.button(Action.KEYS.label, lambda: app.push(HelpDialog(app)), Icon.KEYBOARD)
        self.line_up([deck, keys], (room.x, room.bottom - 38))

        left = picture.right + 32
        width = room.right - left - 8
        self.scroller.window = FRect(left - 4, room.y - 6, width + 30, room.h + 12)
        top = self.write(aim(game), theme.label.sized(16), (left, room.y - 2), width, scrolled=True)
        top = self.write(the_cards(game), theme.body.sized(14), (left, top + 2), width, scrolled=True)
        badges: list[Drawing] = []
        for number, section in enumerate(sections(game), 1):
            for badge in self._outline(section, geometry, picture):
                badges.append(Drawing(badge.clamp(picture), partial(_draw_badge, number)))
            if section.piles:  # the score has no place in the picture
                self.add(Drawing(FRect(left, top + 13, 24, 24), partial(_draw_badge, number)), scrolled=True)
            top = self.write(section.title, theme.heading.sized(21), (left + 34, top + 9), width - 34, scrolled=True)
            top = self.write(section.text, theme.body.sized(14), (left + 34, top - 1), width - 34, scrolled=True)
        for drawing in badges:  # last, or the next pile's outline would run across one
            self.add(drawing)
        if chosen := chosen_rules(game):
            top = self.write(tr("Rules that we chose"), theme.heading.sized(21), (left, top + 12), width, scrolled=True)
            text = in_words([tr("The old sources leave something open here."), *chosen])
            self.write(text, theme.body.sized(14).inked(theme.quiet), (left, top), width, scrolled=True)

    def describe(self) -> Node:
        """The rules, on the right, are heard before the advice."""
        page, rules_start = super().describe(), self.scroller.window.x * self.ruler.scale
        return replace(page, children=tuple(sorted(page.children, key=lambda node: node.bounds[0] < rules_start)))

    def _outline(self, section: Section, geometry: Geometry, picture: FRect) -> Iterator[FRect]:
        """Outline a section's piles in the picture, and give a place for its number on each cluster of them."""
        outlines, clusters = dealt_outlines(geometry), list[FRect]()
        for name in section.piles:
            rect, reach = outlines[name], geometry.card[0] * (9 if name in self._game.names(Role.ROW) else 1.6)
            while (near := rect.inflate(reach, reach).collidelist(clusters)) >= 0:
                rect = rect.union(clusters.pop(near))
            clusters.append(rect)
        for cluster in clusters:
            rect = FRect(*(value / self.ruler.scale for value in cluster)).move(picture.topleft).inflate(5, 5)
            badge = FRect(0, 0, 22, 22).move_to(center=rect.midbottom)
            if cluster.collidelist([outlines[name] for name in outlines if name not in section.piles]) < 0:
                self.add_box(rect, "", 5, GOLD)
            else:  # other piles lie among them, so the number goes on one of their own
                feet = (pygame.Vector2(outlines[name].midbottom) for name in section.piles)
                badge.center = min(feet, key=pygame.Vector2(cluster.midbottom).distance_to) / self.ruler.scale
                badge.move_ip(picture.topleft)
            yield badge

    def _draw_picture(self, frame: Frame, rect: FRect) -> None:
        app, size = self.app, frame.pixels(rect).size
        if self._picture is None or self._picture[0] != size:
            look = (size, 10 * frame.scale, app.cloth, app.face_style, app.miniatures)
            self._picture = size, commission_thumbnail(self._game, *look)
        if picture := app.painter.need(self._picture[1]):
            frame.image(picture, rect.topleft)
        else:
            frame.box(rect, app.cloth.lit, 10)
