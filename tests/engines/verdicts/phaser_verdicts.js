// phaser_verdicts.js PAIRS.json: the verdict of Phaser's Arcade physics on each pair, through the code that the app shows.
'use strict';
const fs = require('fs'), path = require('path'), vm = require('vm');
const startPhaser = require('../headless_phaser.js');

const code = vm.createContext();
vm.runInContext(fs.readFileSync(require.resolve('../../../resources/code/phaser-arcade.js'), 'utf8'), code);
const bodies = { frame: () => {}, trimmed: code.trimBody, circle: code.roundBody };

// Arcade physics reads no pixels, so a texture needs only the size in the PNG's header.
function textureOf(scene, file) {
    if (!scene.textures.exists(file)) {
        const png = fs.readFileSync(file);
        const size = { width: png.readUInt32BE(16), height: png.readUInt32BE(20) };
        scene.textures.addImage(file, Object.assign(new globalThis.Image(), size));
    }
    return file;
}

function spawn(scene, folder, given, shapeBody) {
    const sprite = code.addSprite(scene, given.x, given.y, textureOf(scene, path.join(folder, given.file)));
    sprite.setScale(given.scaleX, given.scaleY).setAngle(given.angle).setFlip(given.flipH, given.flipV);
    const mirrored = (x, y, width, height) => ({
        x: given.flipH ? sprite.width - x - width : x, y: given.flipV ? sprite.height - y - height : y, width, height,
    });
    if (given.hasPivot) {
        const origin = mirrored(...given.pivot, 0, 0);
        sprite.setDisplayOrigin(origin.x, origin.y);
    }
    shapeBody(sprite, mirrored(...given.solidBox));
    return sprite;
}

async function main(file) {
    const { pairs } = JSON.parse(fs.readFileSync(file, 'utf8'));
    const { Phaser, scene, tick } = await startPhaser({ default: 'arcade' });
    const answer = { version: Phaser.VERSION };
    for (const [name, shapeBody] of Object.entries(bodies)) {
        answer[`phaser-arcade ${name}`] = pairs.map(pair => {
            const sprites = [pair.a, pair.b].map(given => spawn(scene, path.dirname(file), given, shapeBody));
            tick();
            tick();
            const hit = code.touching(scene, ...sprites);
            sprites.forEach(sprite => sprite.destroy());
            return hit;
        });
    }
    process.stdout.write(`${JSON.stringify(answer)}\n`, () => process.exit());
}

main(process.argv[2]);
