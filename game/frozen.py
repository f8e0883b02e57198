"""A frozen dataclass that is quick to define.

`dataclass` compiles six methods for each class, which over a hundred classes is much of a launch. Here four of them are
closures. Making an instance is a little slower for it, so what is made in bulk stays a plain dataclass.
"""

from collections.abc import Callable, Iterable
from dataclasses import MISSING, dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

Kind = TypeVar("Kind")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(kind: type[Kind]) -> type[Kind]:
    """As `dataclass(frozen=True)`, except that a `__repr__` is inherited, and no field may have `init=False`."""
    _equip(kind, kw_only=False)
    return kind


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
def frozen_by_keyword(kind: type[Kind]) -> type[Kind]:
    """Likewise, with `kw_only=True`."""
    _equip(kind, kw_only=True)
    return kind


def _equip(kind: Any, kw_only: bool) -> None:
    kind.__doc__ = kind.__doc__ or kind.__name__  # or one is worked out from its signature
    dataclass(frozen=True, kw_only=kw_only, init=False, repr=False, eq=False)(kind)
    key = _getter([each.name for each in fields(kind) if each.compare])
    hashed = _getter([each.name for each in fields(kind) if (each.compare if each.hash is None else each.hash)])

    def equals(self: object, other: object) -> Any:
        return self is other or key(self) == key(other) if self.__class__ is other.__class__ else NotImplemented

    for name, method in (
        ("__init__", _initialiser(kind)),
        ("__eq__", equals),
        ("__hash__", lambda self: hash(hashed(self))),
    ):
        if name not in vars(kind):
            setattr(kind, name, method)
    if kind.__repr__ is object.__repr__:
        kind.__repr__ = _written


def _getter(names: list[str]) -> Callable[[object], object]:
    return attrgetter(*names) if names else lambda _: ()


def _initialiser(kind: Any) -> Callable[..., None]:
    every = fields(kind)
    names, in_order = {each.name: None for each in every}.keys(), [each.name for each in every if not each.kw_only]
    defaults = {each.name: each.default for each in every if each.default is not MISSING}
    factories = {each.name: each.default_factory for each in every if each.default_factory is not MISSING}
    checks = hasattr(kind, "__post_init__")

    def all_values(placed: tuple[object, ...], named: dict[str, object]) -> Iterable[object]:
        if not named and len(placed) == len(in_order) == len(names):
            return placed
        given = dict(zip(in_order, placed, strict=False), **named)
        values = defaults | {name: make() for name, make in factories.items() if name not in given} | given
        if len(given) != len(placed) + len(named) or values.keys() != names:
            raise TypeError(f"{kind.__name__} has the fields {list(names)}, but got {len(placed)} and {list(named)}")
        return map(values.__getitem__, names)

    def initialise(self: Any, /, *placed: object, **named: object) -> None:
        for name, value in zip(names, all_values(placed, named), strict=True):
            object.__setattr__(self, name, value)
        if checks:
            self.__post_init__()

    return initialise


def _written(self: Any) -> str:
    shown = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
