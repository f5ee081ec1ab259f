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

/** @type {(ring: Point[], angle: number) => {min: number, max: number}} */
function shadow(ring, angle) {
  const cos = Math.cos(angle), sin = Math.sin(angle);
  const along = ring.map(p => p.x * cos + p.y * sin);
  return {min: Math.min(...along), max: Math.max(...along)};
}

/** @type {(ring: Point[]) => {area: number, axes: number[], ring: Point[]}} */
function smallestBox(ring) { // it has a side along an edge of the hull
  const edges = ring.slice(1).concat(ring[0]).map(
    (q, i) => Math.atan2(q.y - ring[i].y, q.x - ring[i].x));
  return [0, ...edges].map(angle => {
    const axes = [angle, angle + Math.PI / 2], [u, v] = axes.map(t => shadow(ring, t));
    const cos = Math.cos(angle), sin = Math.sin(angle);
    const at = (i, j) => ({x: i * cos - j * sin, y: i * sin + j * cos});
    return {area: (u.max - u.min) * (v.max - v.min), axes,
      ring: [at(u.min, v.min), at(u.max, v.min), at(u.max, v.max), at(u.min, v.max)]};
  }).reduce((best, box) => box.area < best.area - 1e-6 ? box : best);
}

/** @type {(a: Sprite, b: Sprite) => boolean} */
function test(a, b) {
  const hulls = [hull(corners(a)), hull(corners(b))];
  if (hulls.some(ring => ring.length === 0)) return false;
  const [p, q] = hulls.map(smallestBox); // a game finds these once
  return p.axes.concat(q.axes).every(angle => {
    const u = shadow(p.ring, angle), v = shadow(q.ring, angle);
    return Math.min(u.max - v.min, v.max - u.min) > 1e-9; // touching is a miss
  });
}
