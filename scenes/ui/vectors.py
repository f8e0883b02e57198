"""Turns SVG shapes into pixels."""

import io

import pygame


def rasterise(svg: str, view: tuple[float, float], size: tuple[int, int]) -> pygame.Surface:
    """Draw SVG shapes, whose coordinates span `view`, at exactly `size` pixels."""
    document = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}">'
        f'<g transform="scale({size[0] / view[0]} {size[1] / view[1]})">{svg}</g></svg>'
    )
    return quick_to_blit(pygame.image.load_sized_svg(io.BytesIO(document.encode()), size))


def quick_to_blit(image: pygame.Surface) -> pygame.Surface:
    """A copy in the window's own order of channels. A blit from one order to another takes twenty times as long."""
    return pygame.image.frombytes(pygame.image.tobytes(image, "BGRA"), image.size, "BGRA")
