/* exported test */
/** @typedef {{x: number, y: number, width: number, height: number,
 *             alpha: Uint8Array}} Sprite */

/** @type {(s: Sprite, x: number, y: number) => number} At a world pixel. */
function alphaAt(s, x, y) {
  return s.alpha[(x - s.x) + (y - s.y) * s.width];
}

/** @type {(a: Sprite, b: Sprite) => boolean} */
function test(a, b) {
  const left = Math.max(a.x, b.x), right = Math.min(a.x + a.width, b.x + b.width);
  const top = Math.max(a.y, b.y), bottom = Math.min(a.y + a.height, b.y + b.height);

  // If the rectangles are apart, no pixel is looked at.
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) {
      if (alphaAt(a, x, y) !== 0 && alphaAt(b, x, y) !== 0) return true;
    }
  }
  return false;
}
