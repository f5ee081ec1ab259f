// node drop_probe.js phaser|box2d3|rapier BODY FLOOR [SNIPPET]. playing_test.cpp describes the answer.
'use strict';
const fs = require('fs');
const path = require('path');
const url = require('url');

const [engine, bodyPath, floorPath, snippetPath] = process.argv.slice(2);
const moduleFile = name => path.join(process.env.NODE_PATH, name);
const read = file => JSON.parse(fs.readFileSync(file, 'utf8'));

// `step` advances by a tick, and returns the upward speed in pixels a second.
function bounces(step) {
    return Math.max(...Array.from({ length: 400 }, step)) > 20;
}

function inPhaser() {
    const matter = name => require(moduleFile('phaser/src/physics/matter-js/' + name));
    const Matter = matter('CustomMain');
    const make = (file, y) => {
        const config = Object.values(read(file))[0];
        const made = matter('PhysicsEditorParser').parseBody(0, 0, config);
        Matter.Body.setPosition(made, { x: made.centerOffset.x - config.pivot.x, y: y + made.centerOffset.y - config.pivot.y });
        return made;
    };
    const world = Matter.Engine.create();
    const body = make(bodyPath, 0), start = body.position.y;
    Matter.Composite.add(world.world, [body, make(floorPath, 80)]);
    return {
        bounces: bounces(() => (Matter.Engine.update(world, 1000 / 60), -60 * body.velocity.y)),
        friction: body.friction, restitution: body.restitution, ...body.collisionFilter,
        sensors: body.parts.filter(part => part.isSensor).length, rest: body.position.y - start,
        worth: body.properties['worth in gold'], point: body.points[0].name,
    };
}

async function inBox2d3() {
    const b2 = await (await import(url.pathToFileURL(moduleFile('box2d3-wasm/build/dist/es/compat/Box2D.compat.mjs')))).default();
    const addHitbox = new Function(fs.readFileSync(snippetPath, 'utf8') + 'return addHitbox;')();
    const world = b2.b2CreateWorld(b2.b2DefaultWorldDef());
    const scale = read(bodyPath).pixelsPerMeter;
    const make = (frame, y) => {
        const def = b2.b2DefaultBodyDef();
        def.type = frame.static ? b2.b2BodyType.b2_staticBody : b2.b2BodyType.b2_dynamicBody;
        def.position = new b2.b2Vec2(0, -y / scale);
        def.angularDamping = 100; // It solves a bounce corner by corner, which would turn the crate over.
        const made = b2.b2CreateBody(world, def);
        frame.hitboxes.forEach(hitbox => addHitbox(b2, made, frame, hitbox));
        return made;
    };
    const frame = read(bodyPath).frames[0];
    make(read(floorPath).frames[0], 80);
    // Only the sensor of a second, fixed body is in the way.
    make({ ...frame, static: true, hitboxes: frame.hitboxes.filter(one => one.isSensor).map(one => ({ ...one, group: 0 })) }, 40);
    const body = make(frame, 0);
    let sensed = 0;
    const bounced = bounces(() => {
        b2.b2World_Step(world, 1 / 60, 4);
        sensed += b2.b2World_GetSensorEvents(world).beginCount;
        return b2.b2Body_GetLinearVelocity(body).y * scale;
    });
    // Then a sensor alone sinks into the floor, far from the crate.
    const foot = make({ ...frame, hitboxes: frame.hitboxes.filter(one => one.isSensor).map(one => ({ ...one, group: 0, mask: 0xFFFF })) }, 60);
    b2.b2Body_SetTransform(foot, new b2.b2Vec2(60 / scale, -60 / scale), b2.b2Body_GetRotation(foot));
    b2.b2Body_SetLinearVelocity(foot, new b2.b2Vec2(0, -1));
    let feltFloor = false;
    for (let left = 120; left > 0; --left) {
        b2.b2World_Step(world, 1 / 60, 4);
        feltFloor ||= b2.b2World_GetSensorEvents(world).beginCount > 0;
    }
    const shapes = b2.b2Body_GetShapes(body, 8), solid = shapes.find(shape => !b2.b2Shape_IsSensor(shape));
    const filter = b2.b2Shape_GetFilter(solid);
    return {
        bounces: bounced, sensed: sensed > 0, feltFloor, sensors: shapes.filter(b2.b2Shape_IsSensor).length,
        friction: b2.b2Shape_GetFriction(solid), restitution: b2.b2Shape_GetRestitution(solid),
        category: filter.categoryBits, mask: filter.maskBits, group: filter.groupIndex,
        mass: b2.b2Body_GetMass(body) * scale ** 2, rest: -b2.b2Body_GetPosition(body).y * scale,
    };
}

async function inRapier() {
    const RAPIER = require('@dimforge/rapier2d-compat');
    await RAPIER.init();
    const world = new RAPIER.World({ x: 0, y: -10 });
    const [crate, floor] = await Promise.all([bodyPath, floorPath].map(file => import(url.pathToFileURL(file))));
    const scale = crate.pixelsPerMeter;
    floor.createBody(RAPIER, world).body.setTranslation({ x: 0, y: -80 / scale }, false);
    const { body } = crate.createBody(RAPIER, world);
    const solid = body.collider(0);
    return {
        bounces: bounces(() => (world.step(), body.linvel().y * scale)),
        friction: solid.friction(), restitution: solid.restitution(), sensors: Number(body.collider(1).isSensor()),
        category: solid.collisionGroups() >>> 16, mask: solid.collisionGroups() & 0xFFFF,
        mass: body.mass() * scale ** 2, rest: -body.translation().y * scale,
    };
}

Promise.resolve({ phaser: inPhaser, box2d3: inBox2d3, rapier: inRapier }[engine]())
    .then(answer => console.log(JSON.stringify(answer)));
