import pygame


def place(image: pygame.surface.Surface, center: tuple[float, float], angle: float = 0,
          scale: tuple[float, float] = (1, 1),
          flip: tuple[bool, bool] = (False, False)) -> tuple[pygame.mask.Mask, pygame.rect.Rect]:
    """The solid pixels of an image with alpha, and where they are. The angle is in degrees, clockwise."""
    size = int(image.get_width() * scale[0]), int(image.get_height() * scale[1])
    image = pygame.transform.scale(pygame.transform.flip(image, *flip), size)
    image = pygame.transform.rotate(image, -angle)
    # Solid is alpha above 127. A mask does not follow its picture: make it anew after each change.
    return pygame.mask.from_surface(image), image.get_rect(center=center)


def touching(a: tuple[pygame.mask.Mask, pygame.rect.Rect], b: tuple[pygame.mask.Mask, pygame.rect.Rect]) -> bool:
    # pygame.sprite.collide_mask does the same for sprites that have `mask` and `rect`.
    (mask_a, rect_a), (mask_b, rect_b) = a, b
    return mask_a.overlap(mask_b, (rect_b.x - rect_a.x, rect_b.y - rect_a.y)) is not None
