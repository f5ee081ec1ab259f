/* exported test */
/** @typedef {{x: number, y: number, width: number, height: number,
 *             alpha: Uint8Array}} Sprite */

// Flash's a.hitTestObject(b): whole frames, transparent pixels and all.
// Boxes that only touch are a hit, hence <= and not <.
/** @type {(a: Sprite, b: Sprite) => boolean} */
function test(a, b) {
  return a.x <= b.x + b.width && b.x <= a.x + a.width
    && a.y <= b.y + b.height && b.y <= a.y + a.height;
}
