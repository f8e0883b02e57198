"""The quick frozen classes behave as the standard library's do."""

from dataclasses import FrozenInstanceError, dataclass, field, replace

import pytest

from game.frozen import frozen, frozen_by_keyword


def classes(decorate):
    @decorate
    class Bare:
        pass

    @decorate
    class One(Bare):
        first: int

    @decorate
    class Many(One):
        second: str = "b"
        third: tuple = field(default_factory=tuple)
        aside: int = field(default=0, compare=False, repr=False)

        def __post_init__(self):
            if self.first < 0:
                raise ValueError

    @decorate
    class Twin(Many):
        pass

    return Bare, One, Many, Twin


CALLS = [
    (placed, named)
    for placed in [(), (1,), (-1,), (1, "c"), (1, "b", (), 5), (1, "b", (), 5, 6)]
    for named in [{}, {"first": 1}, {"first": 2, "third": (3,)}, {"first": 1, "aside": 4}, {"second": "c"}, {"no": 1}]
]


def behaviour(decorate):
    made, refusals = [], []
    for kind in classes(decorate):
        for placed, named in CALLS:
            try:
                made.append(kind(*placed, **named))
            except (TypeError, ValueError) as error:
                refusals.append((kind.__name__, placed, named, type(error)))
    equalities = [[one == other for other in (*made, 1, ())] for one in made]
    return refusals, [(repr(each), vars(each), replace(each) == each) for each in made], equalities, len(set(made))


@pytest.mark.parametrize(("ours", "kw_only"), [(frozen, False), (frozen_by_keyword, True)])
def test_it_takes_refuses_compares_and_writes_as_a_dataclass_does(ours, kw_only):
    assert behaviour(ours) == behaviour(dataclass(frozen=True, kw_only=kw_only))


def test_a_field_can_be_compared_and_yet_left_out_of_the_hash():
    @frozen
    class Choices:
        options: dict = field(hash=False)

    assert len({Choices({"draw": 1}), Choices({"draw": 1}), Choices({"draw": 3})}) == 2


def test_it_cannot_be_changed_and_a_dataclass_can_extend_it():
    one = classes(frozen)[1]
    with pytest.raises(FrozenInstanceError):
        one(1).first = 2

    @dataclass(frozen=True)
    class Extended(one):
        more: int

    assert Extended(1, 2) == Extended(1, 2) != Extended(1, 3)
