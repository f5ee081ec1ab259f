// Runs a whole Phaser game in Node, with just enough of a browser for its headless renderer.
'use strict';
const path = require('path');

function pretendBrowser() {
    const nothing = () => {};
    const context = new Proxy({}, { get: (_, name) => /ImageData/.test(name) ? () => ({ data: [0, 0, 0, 0] }) : nothing });
    class Element {
        constructor() {
            Object.assign(this, { style: {}, width: 1, height: 1, addEventListener: nothing, removeEventListener: nothing });
        }
        set src(_) { Promise.resolve().then(() => this.onload()); }
        getContext(type) { return type === '2d' ? context : null; }
        getBoundingClientRect() { return { left: 0, top: 0, width: 1, height: 1 }; }
        appendChild() {}
    }
    const document = Object.assign(new Element(), {
        readyState: 'complete', body: new Element(), documentElement: new Element(), createElement: () => new Element(),
    });
    Object.assign(globalThis, {
        window: globalThis, document, Element, Image: Element, HTMLCanvasElement: Element, HTMLVideoElement: class {},
        CanvasRenderingContext2D: class {}, screen: {}, addEventListener: nothing, removeEventListener: nothing,
        requestAnimationFrame: nothing, cancelAnimationFrame: nothing,
    });
    if (!globalThis.navigator)
        globalThis.navigator = { userAgent: '' };
}

/**
 * @param {Object} physics The game's physics configuration.
 * @returns {Promise<{Phaser: Object, scene: Object, tick: () => void}>} `tick` runs the game for a 60th of a second.
 */
module.exports = function startPhaser(physics) {
    pretendBrowser();
    const Phaser = require(path.join(process.env.NODE_PATH, 'phaser/dist/phaser.js'));
    return new Promise(resolve => {
        let time = 0;
        const game = new Phaser.Game({
            type: Phaser.HEADLESS, banner: false, audio: { noAudio: true }, physics,
            scene: { create() { resolve({ Phaser, scene: this, tick: () => game.headlessStep(time += 1000 / 60, 1000 / 60) }); } },
        });
    });
};
