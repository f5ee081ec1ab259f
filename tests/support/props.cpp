#include "tests/support/props.h"

#include "core/edits/track_edits.h"
#include "core/project/project_file.h"
#include "tests/support/imports.h"
#include "tests/support/sprites.h"

namespace hitlab::test {

QString saveProps(const Scratch &scratch)
{
    Asset crate = importAsset(scratch.write("crate.png", solidImage(20, 10)))->asset;
    setHitboxes(crate, 0, {{"box", "body", Box{0, 0, 20, 10}}, {"aura", "sensor", Circle{{10, 5}, 4}}});
    addPoint(crate, 0, "handle", {15, 1});
    crate.work.pivot = Vec2{10, 10};
    crate.work.properties = {{"density", 2.0},     {"friction", 0.75},
                             {"restitution", 0.5}, {"static", false},
                             {"category", 2.0},    {"mask", 3.0},
                             {"group", -3.0},      {"worth in gold", QString("\"lots\" <\n")}};

    Asset floor = importAsset(scratch.write("floor.png", solidImage(200, 10)))->asset;
    setHitboxes(floor, 0, {{"box", "body", Box{0, 0, 200, 10}}});
    floor.work.pivot = Vec2{100, 0};
    floor.work.properties = {{"static", true}, {"mask", 3.0}};

    Asset tiles =
        importAsset(scratch.write("tiles.png", solidImage(32, 32)), {.slicing = GridSlicing{{16, 16}}})
            ->asset;
    setHitboxes(tiles, 1, {{"slope", "body", Polygon{{{0, 16}, {16, 0}, {16, 16}}}}});
    setHitboxes(tiles, 3, {{"block", "body", Box{0, 0, 16, 16}}});
    tiles.work.properties = {{"friction", 0.25}, {"ground", QString("ice")}};

    Project project;
    for (const Asset &asset : {crate, floor, tiles})
        project.addAsset(asset);
    if (const auto saved = saveProject({project}, scratch.path("props.hitlab")); !saved)
        qFatal("%s", qPrintable(saved.error().message));
    return scratch.path("props.hitlab");
}

} // namespace hitlab::test
