"""The outlaws of the Water Margin, whose portraits the Myriads of a money pack bear."""

from typing import NamedTuple

from scenes.art.canvas import Canvas


class Outlaw(NamedTuple):
    name: str
    hat: str
    eyes: str
    beard: str
    torso: str
    weapon: str
    robe: str
    trim: str
    face: str = "var(--skin)"
    hair: str = "var(--ink)"


_RUDDY, _SWARTHY = "#dd7a5c", "#b88a62"
OUTLAWS = (
    Outlaw("燕青", "topknot", "calm", "", "bare", "flute", "green", "red"),
    Outlaw("花榮", "helmet", "calm", "", "armour", "bow", "white", "red"),
    Outlaw("關勝", "cloth", "calm", "long", "armour", "glaive", "green", "green", _RUDDY),
    Outlaw("柴進", "official", "calm", "moustache", "robe", "sword", "gold", "red"),
    Outlaw("李逵", "cloth", "fierce", "bristling", "robe", "axe", "ink", "red", _SWARTHY),
    Outlaw("史進", "cloth", "fierce", "", "bare", "staff", "red", "red"),
    Outlaw("秦明", "helmet", "fierce", "bristling", "armour", "mace", "red", "green"),
    Outlaw("朱仝", "scholar", "calm", "full", "robe", "sabre", "green", "red", _RUDDY),
    Outlaw("宋江", "official", "calm", "long", "robe", "banner", "red", "green"),
    Outlaw("武松", "pilgrim", "fierce", "", "robe", "sabre", "ink", "gold"),
    Outlaw("林冲", "felt", "fierce", "moustache", "robe", "serpent", "green", "gold"),
    Outlaw("魯智深", "shaven", "fierce", "bristling", "bare", "spade", "ink", "gold"),
    Outlaw("吳用", "scholar", "calm", "long", "robe", "fan", "white", "blue"),
    Outlaw("扈三娘", "plumed", "calm", "", "armour", "sabre", "red", "green", "#fff1e0"),
    Outlaw("阮小五", "felt", "calm", "", "bare", "oar", "blue", "blue"),
    Outlaw("呼延灼", "helmet", "calm", "full", "armour", "rod", "ink", "blue"),
    Outlaw("解珍", "cloth", "fierce", "moustache", "robe", "trident", "gold", "green", _SWARTHY),
    Outlaw("公孫勝", "pilgrim", "calm", "long", "robe", "sword", "blue", "gold"),
    Outlaw("楊志", "felt", "fierce", "bristling", "armour", "sabre", "blue", "red", "#b5c6cc"),
    Outlaw("呂方", "plumed", "fierce", "moustache", "armour", "halberd", "red", "red"),
    Outlaw("蔣敬", "scholar", "calm", "moustache", "robe", "abacus", "red", "green"),
    Outlaw("劉唐", "pilgrim", "fierce", "bristling", "bare", "glaive", "green", "gold", _SWARTHY, "var(--red)"),
    Outlaw("徐寧", "helmet", "calm", "moustache", "armour", "hook", "gold", "blue"),
    Outlaw("盧俊義", "official", "fierce", "full", "armour", "spear", "green", "red"),
)
OLD_THOUSAND = Outlaw("", "shaven", "calm", "full", "robe", "crook", "red", "gold", hair="var(--white)")


def paint_outlaw(canvas: Canvas, outlaw: Outlaw, facing: int) -> None:
    """Draw a half-length portrait, with the base of the neck at the origin. `facing` is -1 if it will be mirrored."""
    robe = f"var(--{outlaw.robe})"
    inks = {
        "robe": robe,
        "sleeve": outlaw.face if outlaw.torso == "bare" else robe,
        "trim": f"var(--{outlaw.trim})",
        "fold": "var(--grey)" if outlaw.robe == "ink" and outlaw.torso != "bare" else "var(--ink)",
        "face": outlaw.face,
        "hair": outlaw.hair,
        "facing": str(facing),
    }
    is_fierce = outlaw.eyes == "fierce"
    head = f"rotate({-7 if is_fierce else 3} 0 10) translate(0 -34)"
    canvas.artwork(f"money/torso-{outlaw.torso}", **inks)
    canvas.artwork("money/face", head, **inks)
    canvas.artwork(f"money/eyes-{outlaw.eyes}", head)
    canvas.artwork(f"money/hat-{outlaw.hat}", head, **inks)
    if outlaw.beard:
        canvas.artwork(f"money/beard-{outlaw.beard}", head, **inks)
    with canvas.group("translate(-68 34)"):
        canvas.artwork(f"money/weapon-{outlaw.weapon}", f"rotate({-5 if is_fierce else 0})")
        canvas.artwork("money/arm", **inks)
