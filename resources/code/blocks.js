/* exported test */
/** @typedef {{x: number, y: number, width: number, height: number,
 *             alpha: Uint8Array}} Sprite */

/**
 * Counts the solid pixels of a block. A game looks this up in a table made once.
 * @type {(s: Sprite, x: number, y: number, w: number, h: number) => number}
 */
function count(s, x, y, w, h) {
  let solid = 0;
  for (let row = y - s.y; row < y - s.y + h; row++) {
    const start = row * s.width + (x - s.x);
    for (let i = start; i < start + w; i++) if (s.alpha[i] !== 0) solid++;
  }
  return solid;
}

/** @type {(a: Sprite, b: Sprite) => boolean} */
function test(a, b) {
  /** @type {(x: number, y: number, w: number, h: number) => boolean} */
  function search(x, y, w, h) {
    const inA = count(a, x, y, w, h), inB = count(b, x, y, w, h);
    if (inA === 0 || inB === 0) return false;
    if (inA === w * h || inB === w * h) return true; // always so by 1 x 1

    const w1 = Math.ceil(w / 2), h1 = Math.ceil(h / 2);
    return search(x, y, w1, h1) || search(x + w1, y, w - w1, h1)
      || search(x, y + h1, w1, h - h1) || search(x + w1, y + h1, w - w1, h - h1);
  }

  const left = Math.max(a.x, b.x), right = Math.min(a.x + a.width, b.x + b.width);
  const top = Math.max(a.y, b.y), bottom = Math.min(a.y + a.height, b.y + b.height);
  return left < right && top < bottom && search(left, top, right - left, bottom - top);
}
