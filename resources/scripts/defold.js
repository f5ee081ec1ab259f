// Defold: a game object for each frame. Add a sprite to each.
// A game has room for 128 collision objects unless it asks for more, so all pieces that collide alike share one.

const CIRCLE_SIDES = 16; // The most that Defold's Box2D takes in one polygon.

/** @typedef {[number, number]} Point */

/**
 * A text in the quotes of Protobuf's text format.
 * @param {string} text
 * @returns {string}
 */
function quoted(text) {
    return '"' + text.replace(/[\\"]/g, "\\$&").replace(/\n/g, "\\n") + '"';
}

/**
 * Convex rings in frame pixels, clockwise on screen.
 * @param {Object} hitbox
 * @returns {Point[][]}
 */
function piecesOf(hitbox) {
    if (hitbox.type !== "circle" && hitbox.type !== "capsule")
        return hitbox.pieces;
    hitlab.warn("round shapes become polygons of " + CIRCLE_SIDES + " sides");
    const from = hitbox.from || hitbox.center, to = hitbox.to || hitbox.center;
    const along = Math.atan2(to[1] - from[1], to[0] - from[0]);
    const ring = [];
    for (let i = 0; i < CIRCLE_SIDES; ++i) {
        const turn = 2 * Math.PI * (i + 0.5) / CIRCLE_SIDES;
        const end = Math.cos(turn) > 0 ? to : from;
        ring.push([end[0] + hitbox.radius * Math.cos(along + turn), end[1] + hitbox.radius * Math.sin(along + turn)]);
    }
    return [ring];
}

/**
 * The pieces as the hulls of one embedded shape. Defold has y up, and wants the points counter-clockwise.
 * @param {Point[][]} rings
 * @param {Point} pivot
 * @returns {string}
 */
function embeddedShape(rings, pivot) {
    const shapes = [], data = [];
    for (const ring of rings) {
        shapes.push("  shapes {", "    shape_type: TYPE_HULL", "    position {}", "    rotation { w: 1.0 }",
            "    index: " + data.length, "    count: " + 3 * ring.length, "  }");
        for (const point of ring.slice().reverse())
            data.push(point[0] - pivot[0], pivot[1] - point[1], 0);
    }
    return ["embedded_collision_shape {"].concat(shapes, data.map(value => "  data: " + value.toFixed(4)), "}\n").join("\n");
}

/**
 * All that a collision object has but its shapes.
 * @param {Object} hitbox
 * @param {string} bodyType
 * @param {string[]} meets The kinds that the hitbox collides with.
 * @returns {string}
 */
function collisionSettings(hitbox, bodyType, meets) {
    const number = (name, otherwise) => typeof hitbox.properties[name] === "number" ? hitbox.properties[name] : otherwise;
    const type = hitbox.sensor ? "TRIGGER" : bodyType.toUpperCase();
    return [
        "type: COLLISION_OBJECT_TYPE_" + type,
        "mass: " + (type === "DYNAMIC" ? "1.0" : "0.0"),
        "friction: " + number("friction", 0.2),
        "restitution: " + number("restitution", 0),
        "group: " + quoted(hitbox.kind),
    ].concat(meets.map(kind => "mask: " + quoted(kind))).join("\n") + "\n";
}

hitlab.registerExporter({
    id: "defold",
    name: "Defold",
    summary: "A game object for each frame, with a collision object for each kind",
    write(art, baseName) {
        const plain = name => name.replace(/[^\w-]/g, "_");
        const files = {};
        art.frames.forEach((frame, index) => {
            const stem = baseName + (art.frames.length > 1 ? "/" + index + "_" + plain(frame.name) : "");
            const objects = new Map();
            // Each dynamic collision object moves its game object, so a second one would pull it apart.
            const firstSolid = frame.hitboxes.find(hitbox => !hitbox.sensor);
            for (const hitbox of frame.hitboxes) {
                const model = frame.bodyType === "dynamic" && !hitbox.sensor ? firstSolid : hitbox;
                const settings = collisionSettings(model, frame.bodyType, art.kinds.find(kind => kind.name === model.kind).meets);
                if (!objects.has(settings))
                    objects.set(settings, { id: plain(model.kind) + "_" + objects.size, rings: [] });
                objects.get(settings).rings.push(...piecesOf(hitbox));
            }
            files[stem + ".go"] = Array.from(objects, ([settings, { id, rings }]) =>
                "embedded_components {\n  id: " + quoted(id) + '\n  type: "collisionobject"\n  data: '
                + quoted(settings + embeddedShape(rings, frame.pivot)) + "\n}\n").join("");
        });
        return files;
    },
});
