"""The seated figures of the hundred poets: dressed for their station, and no two alike."""

from dataclasses import dataclass

from scenes.art.canvas import Canvas


@dataclass(frozen=True)
class _Pose:
    body: str
    grip: tuple[int, int]  # where the hand holds things
    tilt: int  # of the head


@dataclass(frozen=True)
class _Station:
    head: str
    poses: tuple[_Pose, ...]
    robes: tuple[str, ...]
    held: tuple[str, ...]
    behind: tuple[str, ...] = ()
    over: tuple[str, ...] = ("collar-round",)
    seat: str = ""
    beards: tuple[str, ...] = ("",)


_REACH = 40  # a hand further from the middle than this is outstretched
_FORMAL = _Pose("man-formal", (-21, -62), 0)
_RECITING = _Pose("man-reciting", (-60, -84), 7)
_MUSING = _Pose("man-musing", (-70, -64), -9)
_MEN = (_FORMAL, _RECITING, _MUSING)
_WOMEN = (
    _Pose("lady-fanning", (-22, -68), -4),
    _Pose("lady-shy", (-18, -88), -12),
    _Pose("lady-turning", (-62, -76), 5),
)

_BLACK, _SCARLET, _INDIGO, _PURPLE, _TEAL = "#2b3042", "#c23a2e", "#35598f", "#6a3d80", "#2f7772"
_OCHRE, _MOSS, _RUSSET, _SLATE = "#c98f35", "#6b8a48", "#96532f", "#626b7d"
_PLUM_PINK, _WATER, _WISTERIA, _GLOSSED_WHITE = "#e58ca0", "#8fbccb", "#ad98cb", "#f7f1e2"
_PALE = (_PLUM_PINK, _WATER, _WISTERIA, _GLOSSED_WHITE)
_SILKS = (_SCARLET, _MOSS, _PLUM_PINK, _PURPLE, _OCHRE, _TEAL, _WISTERIA, _WATER)
_LININGS = ("#b8202b", "#3f8560", "#d9772b", "#7b4a96", "#3b66a8")
_UNDER_ROBES = ("#f7f1e2", "#b9a6d2", "#a9c7d8", "#b5c99b")
# Woven figures, each a path relative to its own centre: roundel, four lozenges, blossom, tortoise-shell, wave, stars.
_MOTIFS = (
    "m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0m2 0l4-4l4 4l-4 4z",
    "m0-6l3.5 2.5l-3.5 2.5l-3.5-2.5zm0 7l3.5 2.5l-3.5 2.5l-3.5-2.5z"
    "m-5-3.5l3.5 2.5l-3.5 2.5l-3.5-2.5zm10 0l3.5 2.5l-3.5 2.5l-3.5-2.5z",
    "c-7-9 7-9 0 0c7-9 11 4 0 0c11 3 0 11 0 0c0 11-11 3 0 0c-11 4-7-9 0 0z",
    "m0-6l-5 3v6l5 3l5-3v-6zm0 2l3.3 2v4l-3.3 2l-3.3-2v-4z",
    "m-7 3a7 7 0 0 1 14 0h-2a5 5 0 0 0-10 0zm4 0a3 3 0 0 1 6 0z",
    "m-2-3a2 2 0 1 0 0-.1zm-3.5 6a2 2 0 1 0 0-.1zm7 0a2 2 0 1 0 0-.1z",
    "m0-7q1 6 7 7q-6 1-7 7q-1-6-7-7q6-1 7-7z",
)

_GROOMED = ("whiskers", "", "whiskers", "whiskers", "")
_COURT_ROBES = (_BLACK, _SCARLET, _INDIGO, _BLACK, _TEAL, _PURPLE, _RUSSET, _MOSS)
_EVERYDAY_ROBES = (_WATER, _OCHRE, _MOSS, _GLOSSED_WHITE, _WISTERIA, _RUSSET, _TEAL)
_PRIESTLY = ("collar-crossed", "stole")
_COURTIER = _Station("capped", _MEN, _COURT_ROBES, ("sceptre", "poem", "sceptre", "fan"), beards=_GROOMED)
_EMPERORS = (1, 13, 15, 68, 77, 99, 100)
_STATIONS = {
    _EMPERORS: _Station(
        "crowned", _MEN, (_OCHRE, _GLOSSED_WHITE, _PURPLE, _MOSS), ("sceptre", "fan"), seat="dais", beards=_GROOMED
    ),
    (2,): _Station("empress", _WOMEN, (_SCARLET,), ("fan",), over=(), seat="dais"),
    (89,): _Station("princess", _WOMEN, (_PURPLE,), ("fan",), over=(), seat="dais"),
    (20,): _Station("capped", _MEN, (_WISTERIA,), ("sceptre",), seat="dais"),
    (9, 19, 38, 53, 54, 56, 57, 58, 59, 60, 61, 62, 65, 67, 72, 80, 88, 90, 92): _Station(
        "lady", _WOMEN, _SILKS, ("fan", "", "poem", "fan"), over=()
    ),
    (8, 21, 47, 69, 70, 82, 85, 86, 87): _Station(
        "shaven", _MEN, (_SLATE, _BLACK, _RUSSET, _OCHRE), ("beads", "poem"), over=_PRIESTLY
    ),
    (12, 66, 95, 96): _Station(
        "shaven", _MEN, (_SCARLET, _PURPLE, _OCHRE, _TEAL), ("beads",), ("high-collar",), _PRIESTLY, "mat"
    ),
    (10,): _Station("hooded", (_FORMAL,), (_SLATE,), ("lute",), over=("collar-crossed",)),
    (17, 18, 30, 43, 50, 51, 52, 63, 94): _Station(
        "guard", (_RECITING, _MUSING), (_SCARLET, _BLACK, _INDIGO, _TEAL, _RUSSET), ("bow",), ("quiver",)
    ),
    (14, 24, 25, 26, 45, 76, 81, 91, 93): _Station(
        "capped", _MEN, (_BLACK, _PURPLE, _GLOSSED_WHITE, _INDIGO), ("sceptre",), seat="mat", beards=_GROOMED
    ),
    (3, 5, 42, 75, 83): _Station("tall-hat", _MEN[::-1], _EVERYDAY_ROBES, ("poem", "fan"), beards=("beard",)),
    (4, 22, 29, 32, 34, 36, 37, 41, 46, 48, 74, 78, 84, 98): _Station(
        "tall-hat", _MEN, _EVERYDAY_ROBES[::-1], ("fan", "poem"), beards=_GROOMED
    ),
}


def _station(poem: int) -> tuple[_Station, int]:
    """A poet's station, and how many poets of that station come earlier."""
    for poems, station in _STATIONS.items():
        if poem in poems:
            return station, poems.index(poem)
    return _COURTIER, sum(all(earlier not in poems for poems in _STATIONS) for earlier in range(1, poem))


def is_imperial(poem: int) -> bool:
    return _station(poem)[0].seat == "dais"


def _in_turn(choices: tuple[str, ...], turn: int) -> str:
    return choices[turn % len(choices)]


def paint_poet(canvas: Canvas, poem: int, x: float, y: float, room_on_right: bool) -> None:
    """Seat the poet of `poem` with the middle of the hem at `x`, `y`."""
    station, turn = _station(poem)
    pose, robe = station.poses[turn % len(station.poses)], _in_turn(station.robes, turn)
    is_woman = station.poses == _WOMEN
    inks = {
        "robe": robe,
        "fold": "var(--ink)" if robe != _BLACK else "#8d94a8",
        "figure": "var(--wine)" if robe in _PALE else _in_turn(("#f0d998", "#f7f1e2"), poem),
        "lining": _in_turn(_LININGS, poem + (robe == _SCARLET and poem % len(_LININGS) == 0)),
        "under": _in_turn(_UNDER_ROBES, poem),
        "motif": _in_turn(_MOTIFS, poem),
        "face": "#fff6ea" if is_woman else "#f8e0c4",
        "lips": "var(--red)" if is_woman else "#b9705c",
        "hair": "var(--ink)",
    }
    # What an outstretched hand holds would be hidden by a long name.
    may_face_right = room_on_right or pose.grip[0] > -_REACH
    facing = -1 if may_face_right and (poem + turn // 2) % 3 else 1
    inks["facing"] = str(facing)
    with canvas.group(f"translate({x} {y}) scale({facing} 1)"):
        for part in filter(None, (station.seat, *station.behind, pose.body, *station.over)):
            canvas.artwork(f"uta/{part}", **inks)
        for part in filter(None, (f"head-{station.head}", _in_turn(station.beards, turn))):
            canvas.artwork(
                f"uta/{part}", f"translate(-3 -104) rotate({pose.tilt}) scale(1.12) translate(-2 -20)", **inks
            )
        if held := _in_turn(station.held, turn):
            with canvas.group("translate({} {})".format(*pose.grip)):
                canvas.artwork(f"uta/held-{held}")
                canvas.artwork("uta/hand", **inks)
