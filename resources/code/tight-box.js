/* exported test */
/** @typedef {{x: number, y: number, width: number, height: number,
 *             alpha: Uint8Array}} Sprite */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Box */

/** @type {(s: Sprite) => Box} With no solid pixel it is inside out, and never hits. */
function tightBox(s) {
  const box = {left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity};
  for (let y = 0; y < s.height; y++) {
    for (let x = 0; x < s.width; x++) {
      if (s.alpha[x + y * s.width] === 0) continue;
      box.left = Math.min(box.left, s.x + x);
      box.top = Math.min(box.top, s.y + y);
      box.right = Math.max(box.right, s.x + x + 1);
      box.bottom = Math.max(box.bottom, s.y + y + 1);
    }
  }
  return box;
}

/** @type {(a: Sprite, b: Sprite) => boolean} */
function test(a, b) {
  const p = tightBox(a), q = tightBox(b); // a game finds these once
  return p.left < q.right && q.left < p.right && p.top < q.bottom && q.top < p.bottom;
}
