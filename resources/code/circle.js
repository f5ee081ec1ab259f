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

/** @type {(p: Point, q: Point) => number} */
const distance = (p, q) => Math.hypot(p.x - q.x, p.y - q.y);

/** @type {(rim: Point[]) => Point} Of the smallest circle through 1 to 3 points. */
function centre([p, q = p, r]) {
  if (!r) return {x: (p.x + q.x) / 2, y: (p.y + q.y) / 2};
  const ux = q.x - p.x, uy = q.y - p.y, vx = r.x - p.x, vy = r.y - p.y;
  const t = (vx * (vx - ux) + vy * (vy - uy)) / (ux * vy - uy * vx);
  return {x: p.x + (ux - t * uy) / 2, y: p.y + (uy + t * ux) / 2};
}

/** @type {(points: Point[], n: number, rim: Point[]) => {at: Point, radius: number}} */
function enclose(points, n, rim) { // Welzl: a point left outside belongs on the rim
  const at = rim.length > 0 ? centre(rim) : points[0];
  let circle = {at, radius: distance(at, rim[0] || at)};
  for (let i = 0; i < n && rim.length < 3; i++) {
    const p = points[i * 100003 % points.length]; // a scattered order is quicker
    if (distance(p, circle.at) > circle.radius + 1e-10)
      circle = enclose(points, i, rim.concat(p));
  }
  return circle;
}

/** @type {(a: Sprite, b: Sprite) => boolean} */
function test(a, b) {
  const ofA = corners(a), ofB = corners(b);
  if (ofA.length === 0 || ofB.length === 0) return false;
  const p = enclose(ofA, ofA.length, []), q = enclose(ofB, ofB.length, []);
  return distance(p.at, q.at) < p.radius + q.radius - 1e-9; // touching is a miss
}
