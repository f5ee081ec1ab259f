/* exported addSprite, trimBody, roundBody, touching */

// The default body is the whole frame. It follows the scale, but neither the angle nor a flip.
function addSprite(scene, x, y, texture) {
  return scene.physics.add.sprite(x, y, texture);
}

// `box` is {x, y, width, height} in frame pixels. Mirror it yourself when you flip the sprite.
function trimBody(sprite, box) {
  sprite.body.setSize(box.width, box.height, false);
  sprite.body.setOffset(box.x, box.y);
}

// The offset is that of the corner of the square around the circle.
function roundBody(sprite, box) {
  const radius = Math.max(box.width, box.height) / 2;
  sprite.body.setCircle(radius, box.x + box.width / 2 - radius, box.y + box.height / 2 - radius);
}

// Bodies catch up with their sprites at the next physics step.
function touching(scene, a, b) {
  return scene.physics.overlap(a, b);
}
