// node phaser_probe.js SNIPPET PLAN. Drops sprites in a Phaser game, each made by the manual's code.
// behaviour_test.cpp describes the plan and the answer.
'use strict';
const fs = require('fs');
const startPhaser = require('./headless_phaser.js');

const [snippetPath, planPath] = process.argv.slice(2);
const read = file => JSON.parse(fs.readFileSync(file, 'utf8'));

/**
 * A sprite of two frames that have their pivots in their middles, as an atlas may, with its own pivot as planned.
 * @param {Object} scene
 * @param {{file: string, x: number, y: number, angle: number, width: number, height: number}} planned
 * @param {string} key
 * @returns {Object}
 */
function addPlanned(scene, planned, key) {
    const addBody = new Function(fs.readFileSync(snippetPath, 'utf8') + 'return addBody;')();
    const shape = Object.values(read(planned.file))[0];
    const texture = scene.textures.create(key, scene.textures.get('__DEFAULT').source[0].image, planned.width, planned.height);
    for (const name of ['a', 'b'])
        Object.assign(texture.add(name, 0, 0, 0, planned.width, planned.height), { customPivot: true, pivotX: 0.5, pivotY: 0.5 });
    scene.anims.create({ key, frames: [{ key, frame: 'a' }, { key, frame: 'b' }], repeat: -1 });
    const sprite = addBody(scene, 0, 0, key, shape).setAngle(planned.angle).play(key);
    const { x, y } = sprite.body.centerOffset;
    const [cos, sin] = [Math.cos(sprite.rotation), Math.sin(sprite.rotation)];
    const [dx, dy] = [x - shape.pivot.x, y - shape.pivot.y];
    return sprite.setPosition(planned.x + dx * cos - dy * sin, planned.y + dx * sin + dy * cos);
}

startPhaser({ default: 'matter' }).then(({ scene, tick }) => {
    const sprites = read(planPath).map((planned, index) => addPlanned(scene, planned, 'art' + index));
    const starts = sprites.map(sprite => sprite.y);
    for (let left = 600; left > 0; --left)
        tick();
    console.log(JSON.stringify({ bodies: sprites.map((sprite, index) => ({
        angle: sprite.angle, fall: sprite.y - starts[index], friction: sprite.body.friction, restitution: sprite.body.restitution,
        originError: Math.hypot(sprite.displayOriginX - sprite.body.centerOffset.x, sprite.displayOriginY - sprite.body.centerOffset.y),
    })) }));
});
