"""The typefaces. They come from packages, and each is opened only when first needed."""

from enum import Enum
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from threading import Lock

import pygame

_FIRST_CJK_CHARACTER = "\u2e80"
_OPENING = Lock()


class Typeface(Enum):
    SERIF = ("fontpkg_eb_garamond", "files/EBGaramond[wght].ttf")
    ITALIC = ("fontpkg_eb_garamond", "files/EBGaramond-Italic[wght].ttf")
    SANS = ("fontpkg_be_vietnam_pro", "files/BeVietnamPro-Regular.ttf")
    MEDIUM = ("fontpkg_be_vietnam_pro", "files/BeVietnamPro-SemiBold.ttf")
    BOLD = ("fontpkg_be_vietnam_pro", "files/BeVietnamPro-Bold.ttf")
    CJK = ("noto_cjk_sans_jp_bold", "NotoSansCJKjp-Bold.otf")


@cache
def font_path(typeface: Typeface) -> Path:
    package, file = typeface.value
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(f"the font package {package} is not installed", name=package)
    return Path(next(iter(spec.submodule_search_locations))) / file


def font(typeface: Typeface, size: int) -> pygame.Font:
    # Cards are lettered on another thread, and FreeType can open only one font at a time.
    with _OPENING:
        return _opened(typeface, size)


@lru_cache(maxsize=48)
def _opened(typeface: Typeface, size: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(font_path(typeface), max(size, 1))


def typeface_for(character: str, preferred: Typeface) -> Typeface:
    return Typeface.CJK if character >= _FIRST_CJK_CHARACTER else preferred
