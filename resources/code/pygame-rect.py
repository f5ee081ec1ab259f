import pygame


def place(image: pygame.surface.Surface, center: tuple[float, float], angle: float = 0,
          scale: tuple[float, float] = (1, 1),
          flip: tuple[bool, bool] = (False, False)) -> tuple[pygame.surface.Surface, pygame.rect.Rect]:
    """The picture to draw, and where. The angle is in degrees, clockwise."""
    size = int(image.get_width() * scale[0]), int(image.get_height() * scale[1])
    image = pygame.transform.scale(pygame.transform.flip(image, *flip), size)
    # Turning makes the picture larger, and its rectangle with it.
    image = pygame.transform.rotate(image, -angle)
    return image, image.get_rect(center=center)


def touching(a: pygame.rect.Rect, b: pygame.rect.Rect) -> bool:
    # Transparent pixels count. Rectangles that only share an edge miss.
    return bool(a.colliderect(b))
