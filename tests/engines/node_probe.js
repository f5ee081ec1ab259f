// node node_probe.js phaser|box2d3|rapier EXPORT QUERIES. engines_test.cpp describes the queries and the answer.
'use strict';
const fs = require('fs');
const path = require('path');
const url = require('url');

const [engine, exportPath, queriesPath] = process.argv.slice(2);
const exported = engine === 'rapier' ? null : JSON.parse(fs.readFileSync(exportPath, 'utf8'));
const queries = fs.readFileSync(queriesPath, 'utf8').trim().split('\n').map(line => line.split(' ').map(Number));
const kindBits = { body: 1, hit: 2, hurt: 4 };
const moduleFile = name => path.join(process.env.NODE_PATH, name);

function answer(name, hitboxes, kindsAt) {
    const [x, y, stepX, stepY, width, height] = queries.shift();
    let picture = '';
    for (let i = 0; i < width * height; ++i)
        picture += kindsAt({ x: x + stepX * (i % width), y: y + stepY * Math.floor(i / width) });
    console.log(JSON.stringify({ name, hitboxes, picture }));
}

function askPhaser() {
    const matter = name => require(moduleFile('phaser/src/physics/matter-js/' + name));
    const Query = matter('lib/collision/Query');
    for (const [name, config] of Object.entries(exported)) {
        const body = matter('PhysicsEditorParser').parseBody(0, 0, config);
        if (!Number.isFinite(body.bounds.max.x + body.bounds.max.y + body.mass))
            throw new Error(name + ' has no finite bounds');
        const parts = body.parts.slice(1);
        if (parts.length === 0 && body.collisionFilter.mask !== 0)
            throw new Error(name + ' would collide as a square');
        if (parts.some(part => part.isSensor === (part.kind === 'body')))
            throw new Error(name + ' has the wrong sensors');
        // The body stands at its centre of mass.
        const centre = body.centerOffset;
        answer(name, parts.map(part => part.label), point =>
            Query.point(parts, { x: point.x - centre.x, y: point.y - centre.y })
                .reduce((kinds, part) => kinds | kindBits[part.kind], 0));
    }
}

async function askBox2d3() {
    const entry = url.pathToFileURL(moduleFile('box2d3-wasm/build/dist/es/compat/Box2D.compat.mjs'));
    const box2d = await (await import(entry)).default();
    for (const frame of exported.frames) {
        const polygons = frame.polygons.map(points => {
            const hull = box2d.b2ComputeHull(points.map(([x, y]) => new box2d.b2Vec2(x, y)));
            if (hull.count !== points.length)
                throw new Error(`Box2D keeps ${hull.count} vertices of ${JSON.stringify(points)}`);
            return box2d.b2MakePolygon(hull, 0);
        });
        const probe = new box2d.b2Vec2(0, 0);
        answer(frame.name, frame.hitboxes.map(hitbox => hitbox.name), point => {
            probe.Set(point.x, point.y);
            const inCircle = ({ x, y, radius }) => Math.hypot(point.x - x, point.y - y) < radius;
            return frame.hitboxes
                .filter(hitbox => hitbox.polygons.some(i => box2d.b2PointInPolygon(polygons[i], probe))
                    || hitbox.circles.some(i => inCircle(frame.circles[i])))
                .reduce((kinds, hitbox) => kinds | kindBits[hitbox.kind], 0);
        });
    }
}

async function askRapier() {
    const RAPIER = require('@dimforge/rapier2d-compat');
    await RAPIER.init();
    const { frames, createBody } = await import(url.pathToFileURL(exportPath));
    for (const { name } of frames) {
        const world = new RAPIER.World({ x: 0, y: 0 });
        const parts = [...createBody(RAPIER, world, name).hitboxes];
        answer(name, parts.map(([, hitbox]) => hitbox.name), point => parts
            .filter(([handle]) => world.getCollider(handle).containsPoint(point))
            .reduce((kinds, [, hitbox]) => kinds | kindBits[hitbox.kind], 0));
    }
}

({ phaser: askPhaser, box2d3: askBox2d3, rapier: askRapier })[engine]();
