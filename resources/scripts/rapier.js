// Rapier 2D: a module with the shapes and a function that makes a body of them. Metres from the pivot, y up.
//
//   import { createBody } from "./hero.rapier.mjs";
//   const { body, hitboxes } = createBody(RAPIER, world, "hero.png");

const PIXELS_PER_METER = 32;

const LOADER = `
// The body of a frame, and a Map from the handles of its colliders to their hitboxes.
export function createBody(RAPIER, world, frameName = frames[0].name) {
    const frame = frames.find(one => one.name === frameName);
    const type = { dynamic: "dynamic", kinematic: "kinematicPositionBased" }[frame.bodyType] ?? "fixed";
    const body = world.createRigidBody(RAPIER.RigidBodyDesc[type]());
    const hitboxes = new Map();
    for (const hitbox of frame.hitboxes) {
        const { round, properties } = hitbox;
        const shapes = hitbox.pieces.map(piece => RAPIER.ColliderDesc.convexHull(new Float32Array(piece)));
        if (round) {
            const shape = round.halfHeight > 0 ? RAPIER.ColliderDesc.capsule(round.halfHeight, round.radius)
                : RAPIER.ColliderDesc.ball(round.radius);
            shapes.push(shape.setTranslation(round.x, round.y).setRotation(round.angle));
        }
        for (const shape of shapes) {
            shape.setSensor(hitbox.sensor).setCollisionGroups(hitbox.groups);
            shape.setDensity(hitbox.sensor ? 0 : properties.density ?? 1);
            shape.setFriction(properties.friction ?? 0.5).setRestitution(properties.restitution ?? 0);
            hitboxes.set(world.createCollider(shape, body).handle, hitbox);
        }
    }
    return { body, hitboxes };
}
`;

/** @typedef {[number, number]} Point */

/**
 * @param {Object} hitbox
 * @param {(point: Point) => Point} place From frame pixels to the body's metres.
 * @returns {Object}
 */
function rapierHitbox(hitbox, place) {
    if (hitbox.category > 0xFFFF || hitbox.group !== 0)
        hitlab.warn("Rapier filters by 16 bits of category and mask, and has no 'group'");
    const made = {
        name: hitbox.name, kind: hitbox.kind, sensor: hitbox.sensor, properties: hitbox.properties,
        groups: (hitbox.category & 0xFFFF) * 0x10000 + (hitbox.mask & 0xFFFF),
        pieces: hitbox.pieces.map(ring => [].concat(...ring.map(place))),
    };
    if (hitbox.type === "circle" || hitbox.type === "capsule") {
        const from = place(hitbox.from || hitbox.center), to = place(hitbox.to || hitbox.center);
        // Rapier's capsule stands upright.
        made.round = {
            x: (from[0] + to[0]) / 2, y: (from[1] + to[1]) / 2, radius: hitbox.radius / PIXELS_PER_METER,
            halfHeight: Math.hypot(to[0] - from[0], to[1] - from[1]) / 2,
            angle: Math.atan2(to[1] - from[1], to[0] - from[0]) - Math.PI / 2,
        };
    }
    return made;
}

hitlab.registerExporter({
    id: "rapier",
    name: "Rapier 2D",
    summary: "A JavaScript module that makes a body of each frame",
    write(art, baseName) {
        const frames = art.frames.map(frame => {
            const place = p => [(p[0] - frame.pivot[0]) / PIXELS_PER_METER, (frame.pivot[1] - p[1]) / PIXELS_PER_METER];
            return JSON.stringify({
                name: frame.name, duration: frame.duration, properties: frame.properties,
                bodyType: frame.bodyType, static: frame.bodyType === "static",
                hitboxes: frame.hitboxes.map(hitbox => rapierHitbox(hitbox, place)),
                points: frame.points.map(p => ({ name: p.name, at: place([p.x, p.y]), properties: p.properties })),
            });
        });
        return {
            [baseName + ".rapier.mjs"]: "export const pixelsPerMeter = " + PIXELS_PER_METER + ";\n"
                + "export const animations = " + JSON.stringify(art.animations) + ";\n"
                + "export const frames = [\n" + frames.join(",\n") + "\n];\n" + LOADER,
        };
    },
});
