/* exported test */
/** @typedef {{x: number, y: number, width: number, height: number,
 *             alpha: Uint8Array}} Sprite */

/**
 * Packs world row y, from left up to right, 32 pixels to a word.
 * A game packs each mask once, and shifts its words into line.
 * @type {(s: Sprite, y: number, left: number, right: number) => Uint32Array}
 */
function packRow(s, y, left, right) {
  const words = new Uint32Array(Math.ceil((right - left) / 32));
  const start = (y - s.y) * s.width + (left - s.x);
  for (let i = 0; i < right - left; i++) {
    if (s.alpha[start + i] !== 0) words[i >> 5] |= 1 << (i & 31);
  }
  return words;
}

/** @type {(a: Sprite, b: Sprite) => boolean} */
function test(a, b) {
  const left = Math.max(a.x, b.x), right = Math.min(a.x + a.width, b.x + b.width);
  const top = Math.max(a.y, b.y), bottom = Math.min(a.y + a.height, b.y + b.height);
  if (left >= right) return false;

  for (let y = top; y < bottom; y++) {
    const rowA = packRow(a, y, left, right), rowB = packRow(b, y, left, right);
    for (let i = 0; i < rowA.length; i++) {
      if ((rowA[i] & rowB[i]) !== 0) return true; // 32 pixels in one AND
    }
  }
  return false;
}
