"""The suit marks of the three money packs, alike in each so that they need be learnt only once."""

COIN = '<path fill-rule="evenodd" d="M0-48A48 48 0 1 0 0 48A48 48 0 1 0 0-48ZM-17-17H17V17H-17Z"/>'
STRING = (
    '<g transform="rotate(38)"><rect x="-5" y="-60" width="10" height="120" rx="5"/>'
    + "".join(f'<rect x="-23" y="{top}" width="46" height="26" rx="11"/>' for top in (-44, -13, 18))
    + "</g>"
)
INGOT = (
    '<path d="M-52-24Q-28-2 0-2T52-24Q52 14 30 38Q0 46-30 38Q-52 14-52-24Z"/>'
    '<path d="M-26-15C-26-50 26-50 26-15Q0-3-26-15Z"/>'
)
