/* exported test */
/** @typedef {{x: number, y: number, width: number, height: number,
 *             alpha: Uint8Array}} Sprite */
/** @typedef {{x: number, y: number}} Point */

/** @type {(s: Sprite) => Point[]} The corners at both ends of each solid row. */
function corners(s) {
  const points = [];
  for (let y = s.y, row = 0; y < s.y + s.height; y++, row += s.width) {
    let left = 0, right = s.width;
    while (left < right && s.alpha[row + left] === 0) left++;
    while (left < right && s.alpha[row + right - 1] === 0) right--;
    const x = s.x + left, x2 = s.x + right;
    if (x < x2) points.push({x, y}, {x: x2, y}, {x, y: y + 1}, {x: x2, y: y + 1});
  }
  return points;
}

/** @type {(points: Point[]) => Point[]} Andrew's monotone chain. */
function hull(points) {
  const bends = (p, q, r) => (q.x - p.x) * (r.y - q.y) > (q.y - p.y) * (r.x - q.x);
  const add = (chain, p) => {
    for (let n = chain.length; n > 1 && !bends(chain[n - 2], chain[n - 1], p); n--)
      chain.pop();
    chain.push(p);
    return chain;
  };
  points.sort((p, q) => p.x - q.x || p.y - q.y);
  return points.reduce(add, []).slice(0, -1).concat(
    points.reduceRight(add, []).slice(0, -1));
}

/** @type {(ring: Point[], other: Point[]) => boolean} Is other beyond an edge? */
function separates(ring, other) {
  return ring.some((p, i) => {
    const q = ring[(i + 1) % ring.length], axis = {x: q.y - p.y, y: p.x - q.x};
    return other.every(r => (r.x - p.x) * axis.x + (r.y - p.y) * axis.y >= 0);
  });
}

/** @type {(a: Sprite, b: Sprite) => boolean} */
function test(a, b) {
  const p = hull(corners(a)), q = hull(corners(b)); // a game finds these once
  return p.length > 0 && q.length > 0 && !separates(p, q) && !separates(q, p);
}
