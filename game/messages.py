"""What the game says. A message is a whole template and its arguments, and is put into words only where it is shown.

A template is written out where it is used, in one piece, so that it can be extracted and translated. No code looks at
the words that come out.
"""

from collections.abc import Iterable
from typing import Self

from game.cards import Card, Face


class Message:
    """`Message("{card} is covered.", card=card)`. A card or a face stands for its name: "the Five of Hearts"."""

    __slots__ = ("arguments", "plural", "template")

    def __init__(self, template: str, /, **arguments: object) -> None:
        self.template, self.arguments = template, arguments
        self.plural = ""

    @classmethod
    def counted(cls, one: str, many: str, count: int, /, **arguments: object) -> Self:
        """A message whose wording depends on `{count}`."""
        message = cls(one, count=count, **arguments)
        message.plural = many
        return message

    def using(self, **arguments: object) -> "Message":
        """The same template with these arguments, for one that is chosen from a table."""
        return Message(self.template, **arguments)

    def __str__(self) -> str:
        template = self.plural if self.plural and self.arguments["count"] != 1 else self.template
        words = template.format_map({name: _named(value) for name, value in self.arguments.items()})
        opens_sentence = template.startswith("{") and template.endswith((".", "!", "?"))
        return words[:1].upper() + words[1:] if opens_sentence else words

    def __repr__(self) -> str:
        return f"<{self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.template, self.arguments) == (other.template, other.arguments)

    def __hash__(self) -> int:
        return hash(self.template)


def _named(value: object) -> object:
    return value.phrase if isinstance(value, Card | Face) else value


def tr(template: str, /, **arguments: object) -> str:
    """A message in words at once, for code that shows it."""
    return str(Message(template, **arguments))


def tr_counted(one: str, many: str, count: int, /, **arguments: object) -> str:
    return str(Message.counted(one, many, count, **arguments))


def any_of_rank(face: Face) -> Message:
    """Such as "a Five", in whatever suit."""
    if not face.rank_name:
        return Message("a card of rank {rank}", rank=face.index)
    article = Message("an {rank}") if face.rank_name[0] in "AEIO" else Message("a {rank}")
    return article.using(rank=face.rank_name)


def all_of(items: Iterable[object]) -> Message:
    *most, last = items
    return Message("{most} and {last}", most=_series(most), last=last) if most else Message("{item}", item=last)


def one_of(items: Iterable[object]) -> Message:
    *most, last = items
    return Message("{most} or {last}", most=_series(most), last=last) if most else Message("{item}", item=last)


def _series(items: list[object]) -> object:
    *most, last = items
    return Message("{most}, {last}", most=_series(most), last=last) if most else last


def in_words(messages: Iterable[Message | None]) -> str:
    """Sentences, one after another."""
    return " ".join(str(message) for message in messages if message)
