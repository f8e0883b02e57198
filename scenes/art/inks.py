"""The few inks that all ten decks are printed in. Artwork names them as `var(--red)`."""

PALETTE = {
    "ivory": "#fbf6e9",  # the card stock
    "cream": "#f1e5c8",  # the ground of a picture
    "white": "#fffdf7",
    "ink": "#1b2233",  # blue-black: outlines and the black suits
    "red": "#b8202b",
    "wine": "#7c1a28",
    "gold": "#cf9f3a",
    "bronze": "#94691f",
    "straw": "#edd28a",
    "blue": "#27508c",
    "sky": "#a9c7d8",
    "green": "#2c6e4c",
    "sage": "#9db88a",
    "plum": "#54286e",  # the trumps
    "skin": "#f3d3b0",
    "blush": "#e2927f",
    "brown": "#7a4a2b",
    "grey": "#b9b8b2",
}
