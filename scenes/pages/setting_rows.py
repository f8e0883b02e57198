"""Every setting that the player is offered, page by page: its field, its label, what it means, and its choices."""

from game.decks import FRENCH, TAROCK
from game.messages import Message
from game.play.settings import AutoPlay, CardPlay, Speed, TextSize
from scenes.device_words import ONE_CLICK, TWO_CLICKS, WHAT_CLICKS_DO
from scenes.pages.setting_kinds import Choice, Fullscreen, Level, Row, Switch
from scenes.pages.setting_language import Languages
from scenes.pages.setting_looks import Backs, Cloths, Faces
from scenes.scene import App
from scenes.sound import Sound

_HIDE_SHOW = {False: Message("Hide"), True: Message("Show")}


def _has_tarock_set(app: App) -> bool:
    return bool(app.face_style.set_for(TAROCK)) or any(deck is TAROCK for _, _, deck in app.looks.card_sets())


def _chime(app: App) -> None:
    app.speaker.play(Sound.FOUNDATION)


_SETS = Message("To add a PySol card set, drop its folder or zip on this window.")

_CARDS = (
    Backs(
        "back",
        Message("Back", context="of a card"),
        Message("With the first choice, each deck keeps its own back. Any other is used for all."),
    ),
    Choice(
        "large_index",
        Message("Index", context="in a card's corner"),
        Message("A large index takes the place of the picture, in every deck."),
        {False: Message("Standard", context="index"), True: Message("Large", context="index")},
    ),
    Choice(
        "four_colour",
        Message("Suit colours"),
        Message("Four gives each suit of the French and Tarock decks a colour of its own."),
        {False: Message("Two", context="suit colours"), True: Message("Four", context="suit colours")},
    ),
    Faces("card_sets", Message("French faces"), _SETS, FRENCH),
    Faces("card_sets", Message("Tarock faces"), _SETS, TAROCK, shown=_has_tarock_set),
    Switch(
        "index_over_sets",
        Message("Index on card sets"),
        Message("Prints our rank and suit over a PySol card set, for those that have none."),
        shown=lambda app: app.face_style.card_sets,
    ),
)

_TABLE = (
    Cloths("cloth", Message("Cloth"), Message("To use a picture of your own, drop it on this window.")),
    Choice(
        "left_handed",
        Message("Layout", context="of the table"),
        Message("Left-handed mirrors the table."),
        {False: Message("Standard", context="layout"), True: Message("Left-handed")},
    ),
    Choice("show_clock", Message("Clock"), Message("A hidden clock still times your games."), _HIDE_SHOW),
    Choice("show_moves", Message("Move count"), Message("Your moves are counted even when hidden."), _HIDE_SHOW),
)

_PLAY = (
    Choice(
        "card_play",
        Message("Playing a card"),
        WHAT_CLICKS_DO,
        {
            CardPlay.CLICK_SENDS: ONE_CLICK,
            CardPlay.CLICK_TARGET: TWO_CLICKS,
            CardPlay.DRAG_ONLY: Message("Drag only"),
        },
    ),
    Choice(
        "auto_play",
        Message("Cards go up"),
        Message(
            "Safe sends up only what cannot cost you the game. "
            "Microsoft's is the rule that FreeCell's published solutions expect, and Safe in other games."
        ),
        {
            AutoPlay.OFF: Message("Off"),
            AutoPlay.SAFE: Message("Safe", context="cards that go up"),
            AutoPlay.ALL: Message("All", context="cards that go up"),
            AutoPlay.MICROSOFT: Message("Microsoft's"),
        },
    ),
)

_ASSISTANCE = (
    Switch("dim_unmovable", Message("Dim blocked cards"), Message("Cards that cannot move are drawn darker.")),
    Choice("show_verdict", Message("Can it be won?"), Message("The solver's verdict, in the bar."), _HIDE_SHOW),
    Choice(
        "fair_hints",
        Message("Hints"),
        Message("Hints that peek at hidden cards always keep a win. Fair ones know only what you have seen."),
        {False: Message("Keep the win"), True: Message("Never peek")},
    ),
    Switch("tooltips", Message("Tooltips"), Message("Names of cards and rules of piles, when the pointer pauses.")),
)

_SOUND = (
    Choice(
        "muted",
        Message("Sound"),
        Message("Muted silences everything."),
        {True: Message("Muted"), False: Message("On")},
        then=_chime,
    ),
    Level("volume", Message("Volume"), Message("How loud the cards and bells are."), then=_chime),
    Switch("music", Message("Music"), Message("A slow waltz for harp and bell.")),
    Level(
        "music_volume",
        Message("Music volume"),
        Message("How loud the music is."),
        shown=lambda app: app.settings.music,
    ),
    Switch(
        "speech",
        Message("Speech"),
        Message("The game reads itself aloud, for playing without a screen reader. F8 does the same at any time."),
    ),
    Level(
        "speech_rate",
        Message("Speed of speech"),
        Message("How fast the game's own voice speaks."),
        shown=lambda app: app.settings.speech,
    ),
)

_DISPLAY = (
    Choice(
        "text_size",
        Message("Size of text"),
        Message("On every page, and in the table's bar and messages."),
        {
            TextSize.NORMAL: Message("Normal", context="size of text"),
            TextSize.LARGE: Message("Large", context="size of text"),
            TextSize.LARGEST: Message("Largest", context="size of text"),
        },
    ),
    Fullscreen("fullscreen", Message("Fullscreen"), Message("F11 does the same at any time.")),
    Choice(
        "speed",
        Message("Speed"),
        Message("How fast the cards move."),
        {Speed.SLOW: Message("Slow"), Speed.NORMAL: Message("Normal", context="speed"), Speed.FAST: Message("Fast")},
    ),
    Choice(
        "reduced_motion",
        Message("Motion"),
        Message("Reduced moves cards at once, and leaves out the celebrations."),
        {False: Message("Full", context="motion"), True: Message("Reduced", context="motion")},
    ),
)

_LANGUAGE = (
    Languages(
        "language",
        Message("Language"),
        Message("The translations were made by a language model, and native speakers have not yet checked them."),
    ),
)

PAGES: dict[str, tuple[Message, tuple[Row, ...]]] = {
    "cards": (Message("Cards"), _CARDS),
    "table": (Message("Table", context="page of settings"), _TABLE),
    "play": (Message("Play", context="page of settings"), _PLAY),
    "assistance": (Message("Assistance"), _ASSISTANCE),
    "sound": (Message("Sound"), _SOUND),
    "display": (Message("Display"), _DISPLAY),
    "language": (Message("Language"), _LANGUAGE),
}
