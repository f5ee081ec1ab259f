// Defold: a .convexshape for each piece, and a game object for each frame with a collision object on each piece.
// Export into the folder FOLDER of your game, and add a sprite to each game object.

const FOLDER = "/hitlab/";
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
 * Defold has y up, and wants the points counter-clockwise.
 * @param {Point[]} ring
 * @param {Point} pivot
 * @returns {string}
 */
function convexShape(ring, pivot) {
    const lines = ["shape_type: TYPE_HULL"];
    for (const point of ring.slice().reverse())
        lines.push("data: " + (point[0] - pivot[0]).toFixed(4), "data: " + (pivot[1] - point[1]).toFixed(4), "data: 0.0");
    return lines.join("\n") + "\n";
}

/**
 * @param {Object} hitbox
 * @param {string} shapePath
 * @param {string[]} meets The kinds that the hitbox collides with.
 * @returns {string}
 */
function collisionObject(hitbox, shapePath, meets) {
    const own = hitbox.properties;
    const number = (name, otherwise) => typeof own[name] === "number" ? own[name] : otherwise;
    // A dynamic collision object moves its game object, so several would pull it apart.
    if (own.static === false)
        hitlab.warn("Defold joins no convex shapes into one dynamic body, so these are kinematic");
    const type = hitbox.sensor ? "TRIGGER" : own.static === true ? "STATIC" : "KINEMATIC";
    return [
        "collision_shape: " + quoted(shapePath),
        "type: COLLISION_OBJECT_TYPE_" + type,
        "mass: 0.0",
        "friction: " + number("friction", 0.1),
        "restitution: " + number("restitution", 0.5),
        "group: " + quoted(hitbox.kind),
    ].concat(meets.map(kind => "mask: " + quoted(kind))).join("\n") + "\n";
}

hitlab.registerExporter({
    id: "defold",
    name: "Defold",
    summary: "Convex shapes, and a game object for each frame",
    write(art, baseName) {
        const plain = name => name.replace(/[^\w-]/g, "_");
        const files = {};
        art.frames.forEach((frame, index) => {
            const stem = baseName + (art.frames.length > 1 ? "/" + index + "_" + plain(frame.name) : "");
            const components = [];
            for (const hitbox of frame.hitboxes) {
                const meets = art.kinds.find(kind => kind.name === hitbox.kind).meets;
                for (const ring of piecesOf(hitbox)) {
                    const id = plain(hitbox.name) + "_" + components.length;
                    const shape = stem + "_" + id + ".convexshape";
                    files[shape] = convexShape(ring, frame.pivot);
                    components.push("embedded_components {\n  id: " + quoted(id) + '\n  type: "collisionobject"\n  data: '
                        + quoted(collisionObject(hitbox, FOLDER + shape, meets)) + "\n}\n");
                }
            }
            files[stem + ".go"] = components.join("");
        });
        return files;
    },
});
