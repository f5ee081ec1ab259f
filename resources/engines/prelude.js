// Runs before a user's script. The functions that start with __ are what Hitlab calls; each returns rows of text.
/* exported hitlab, console, __takeLog, __listExporters, __write, __listMethods, __test, __keepPair, __testMoves */
/* global test */

const __exporters = [], __methods = [], __warnings = [], __log = [];

/** @type {(list: Object[], entry: Object, caller: string, action: string) => void} */
function __register(list, entry, caller, action) {
    if (!entry || typeof entry.id !== "string" || !/^[\w.-]+$/.test(entry.id) || typeof entry[action] !== "function")
        throw new TypeError(caller + " needs an id of letters, digits and - _ . and a function " + action);
    if (list.some(other => other.id === entry.id))
        throw new TypeError("'" + entry.id + "' is registered twice");
    list.push(entry);
}

/* exported hitlab */
var hitlab = {
    registerExporter(format) { __register(__exporters, format, "registerExporter", "write"); },
    registerMethod(method) { __register(__methods, method, "registerMethod", "test"); },
    warn(text) { __warnings.push(String(text)); },
};

/** @type {(value: *) => string} */
function __shown(value) {
    const isList = ArrayBuffer.isView(value) || Array.isArray(value);
    if (isList)
        return "[" + Array.from(value.slice(0, 8)).join(", ") + (value.length > 8 ? ", ...]" : "]");
    if (value === null || typeof value !== "object")
        return String(value);
    return "{" + Object.keys(value).map(key => key + ": " + (value[key] instanceof Object ? "..." : value[key])).join(", ") + "}";
}

/* exported console */
var console = {
    log(...values) {
        if (__log.length <= 50)
            __log.push(__log.length < 50 ? values.map(__shown).join(" ").slice(0, 300) : "...");
    },
};

/** The lines of console.log since the last call. @type {() => string[]} */
function __takeLog() { return __log.splice(0); }

/** @type {(entry: Object) => string[]} */
function __describe(entry) { return [entry.id, String(entry.name || entry.id), String(entry.summary || "")]; }

/** @type {() => string[][]} */
function __listExporters() { return __exporters.map(__describe); }

/** The warnings, then a name and a text for each file. @type {(id: string, art: string, baseName: string) => string[][]} */
function __write(id, art, baseName) {
    const files = __exporters.find(format => format.id === id).write(JSON.parse(art), baseName);
    if (!files || typeof files !== "object" || Array.isArray(files) || Object.keys(files).length === 0)
        throw new TypeError("write() must return an object that maps file names to their text");
    const pairs = Object.keys(files).map(name => [name, files[name]]);
    for (const pair of pairs) {
        if (typeof pair[1] !== "string")
            throw new TypeError("write() gave no text for the file '" + pair[0] + "'");
    }
    return [__warnings].concat(pairs);
}

/** A script that registers no method may just have a function test. @type {() => Object[]} */
function __allMethods() { return __methods.length === 0 && typeof test === "function" ? [{ id: "mine", test }] : __methods; }

/** @type {() => string[][]} */
function __listMethods() { return __allMethods().map(__describe); }

/** Without an id, the first. @type {(id: string) => Object} */
function __method(id) {
    const method = __allMethods().find(one => !id || one.id === id);
    if (!method)
        throw new ReferenceError("there is no function test(a, b)");
    return method;
}

/** @type {(sprite: Object, dx: number, dy: number) => Object} */
function __placed(sprite, dx, dy) {
    return { x: sprite.x + dx, y: sprite.y + dy, width: sprite.width, height: sprite.height, alpha: sprite.alpha };
}

/** Gives a sprite from Hitlab its Uint8Array. @type {(sprite: Object) => Object} */
function __unpacked(sprite) { return Object.assign(__placed(sprite, 0, 0), { alpha: new Uint8Array(sprite.alpha) }); }

/** "hit", "miss", or "nothing" if there was no result. @type {(id: string, a: Object, b: Object) => string[][]} */
function __test(id, a, b) {
    const result = __method(id).test(__unpacked(a), __unpacked(b));
    return [[result ? "hit" : result === undefined ? "nothing" : "miss"]];
}

let __pair = null;

/** Keeps the method and the sprites for __testMoves. @type {(id: string, a: Object, b: Object) => string[][]} */
function __keepPair(id, a, b) {
    __pair = { method: __method(id), a: __unpacked(a), b: __unpacked(b) };
    return [];
}

/**
 * A 0 or a 1 for the moves first, first + stride and so on, for as many as fit into a moment.
 * The moves of b in the area are numbered row by row.
 * @type {(area: Object, first: number, stride: number) => string[][]}
 */
function __testMoves(area, first, stride) {
    const method = __pair.method, a = __pair.a, b = __pair.b;
    const left = area.x, top = area.y, width = area.width, end = width * area.height;
    const until = Date.now() + 50, verdicts = [];
    for (let move = first; move < end && (move === first || Date.now() < until); move += stride) {
        // "| 0" keeps the coordinates integers inside the engine, which index arrays faster.
        const dx = (left + move % width) | 0, dy = top + ((move / width) | 0);
        verdicts.push(method.test(__placed(a, 0, 0), __placed(b, dx, dy)) ? "1" : "0");
    }
    return [[verdicts.join("")]];
}
