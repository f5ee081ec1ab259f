// TexturePacker's JSON hash and array, Phaser's multi-atlas, and Aseprite's JSON.

#include "core/base/json_fields.h"
#include "core/base/limits.h"
#include "core/import/atlas.h"
#include "core/import/formats/formats.h"
#include "core/import/tags.h"

namespace hitlab::formats {
namespace {

QPoint jsonCorner(const JsonFields &rect, std::optional<int> fallback = {})
{
    return {rect["x"].integer(fallback), rect["y"].integer(fallback)};
}

QSize jsonSize(const JsonFields &rect, std::optional<int> fallback = {})
{
    return {rect["w"].integer(fallback), rect["h"].integer(fallback)};
}

void addJsonRegion(Atlas &atlas, const QString &name, const JsonFields &fields)
{
    AtlasRegion region{.name = name,
                       .page = static_cast<int>(atlas.pages.size()) - 1,
                       .corner = jsonCorner(fields["frame"]),
                       .size = jsonSize(fields["frame"]),
                       .storedAngle = fields["rotated"].flag() ? 90 : 0,
                       .fullSize = jsonSize(fields["sourceSize"], 0),
                       .duration = fields["duration"].integerIn(0, 1'000'000'000, 0)};
    if (region.fullSize.isNull())
        region.fullSize = region.size;
    // Only x and y: Flash puts the untrimmed size in w and h. Some packers put the place on the page
    // here for a frame that is not trimmed at all.
    if (region.fullSize != region.size || fields["trimmed"].flag())
        region.offset = jsonCorner(fields["spriteSourceSize"], 0);

    if (const JsonFields pivot = fields[fields.has("pivot") ? "pivot" : "anchor"]; !pivot.json().isNull())
        region.pivot = Vec2{pivot["x"].number() * region.fullSize.width(),
                            pivot["y"].number() * region.fullSize.height()};
    atlas.hasMeshes = atlas.hasMeshes || fields.json()["triangles"].items().size() > 2;
    atlas.regions.append(region);
}

void addJsonPage(Atlas &atlas, const JsonFields &page, const JsonFields &frames)
{
    // The declared size only ever leads to a warning, so a wrong one is no error.
    const JsonFields declared(page.json()["size"]);
    atlas.pages.append({page["image"].text(""), jsonSize(declared, 0)});

    const qint64 count =
        atlas.regions.size() + std::ssize(frames.json().members()) + std::ssize(frames.json().items());
    if (const Status totals = limits::checkFrameTotals(std::max<qint64>(count, atlas.pages.size()), 0);
        !totals) {
        frames.fail(totals.error().message);
        return;
    }
    for (const Json::Member &member : frames.json().members())
        addJsonRegion(atlas, member.key, frames.at(member.value, framePlace(member.key)));
    if (frames.json().isObject())
        return;
    for (const JsonFields &item : frames.items()) {
        const QString name =
            item[item.has("filename") ? "filename" : "name"].text(QString::number(atlas.regions.size()));
        addJsonRegion(atlas, name, frames.at(item.json(), framePlace(name)));
    }
}

void addJsonTags(Atlas &atlas, const JsonFields &tags)
{
    TagBudget budget;
    for (const JsonFields &fields : tags.items()) {
        const Tag tag{fields["name"].text(), fields["from"].integer(), fields["to"].integer(),
                      directionNamed(fields["direction"].text("")).value_or(Direction::Forward)};
        if (const Status added = budget.add(tag, static_cast<int>(atlas.regions.size()),
                                            atlas.rest.animations, atlas.rest.warnings);
            !added) {
            tags.fail(added.error().message);
            return;
        }
    }
}

/// TexturePacker's lists of frame names, as PixiJS reads them.
void addNamedAnimations(Atlas &atlas, const Json &animations)
{
    QHash<QString, int> indices;
    for (int i = static_cast<int>(atlas.regions.size()) - 1; i >= 0; --i)
        indices.insert(atlas.regions[i].name, i);
    for (const Json::Member &member : animations.members()) {
        Animation animation{member.key};
        for (const Json &name : member.value.items())
            animation.frames.append(indices.value(name.text().value_or(QString()), -1));
        if (animation.frames.removeAll(-1) > 0)
            atlas.rest.warnings.append(
                Tr::tr("the animation '%1' names frames that are not in this file").arg(member.key));
        if (!animation.frames.isEmpty())
            atlas.rest.animations.append(animation);
    }
}

void addJsonSlices(Atlas &atlas, const JsonFields &slices)
{
    const auto nearby = [](const JsonFields &value) { return value.integerIn(-500'000, 500'000); };
    for (const JsonFields &fields : slices.items()) {
        Slice slice{fields["name"].text("")};
        for (const JsonFields &key : fields["keys"].items()) {
            const JsonFields bounds = key["bounds"];
            SliceKey &entry = slice.keys[key["frame"].integer(0)];
            entry.area = {nearby(bounds["x"]), nearby(bounds["y"]), nearby(bounds["w"]), nearby(bounds["h"])};
            if (key.has("pivot"))
                entry.pivot = Vec2::of(entry.area.topLeft()
                                       + QPoint(nearby(key["pivot"]["x"]), nearby(key["pivot"]["y"])));
        }
        atlas.rest.slices.append(slice);
    }
}

Result<Atlas> parseJsonAtlas(const QByteArray &text)
{
    const Result<Json> json = Json::parse(text);
    if (!json)
        return json.error();
    const JsonFields root(*json);
    if ((*json)["format"].text() == u"hitlab-project")
        return Error{Tr::tr("this is a project, and only one opens at a time")};
    if (!root.has("frames") && !root.has("textures"))
        return Error{Tr::tr("this JSON is no atlas: it has neither 'frames' nor 'textures'")};

    Atlas atlas;
    if (root.has("frames")) {
        addJsonPage(atlas, root["meta"], root["frames"]);
    } else {
        for (const JsonFields &page : root["textures"].items())
            addJsonPage(atlas, page, page["frames"]);
    }
    addJsonTags(atlas, root["meta"]["frameTags"]);
    addNamedAnimations(atlas, (*json)["animations"]);
    addJsonSlices(atlas, root["meta"]["slices"]);

    QStringList siblings;
    for (const JsonFields &name : root["meta"]["related_multi_packs"].items())
        siblings.append(name.text());
    if (!siblings.isEmpty())
        atlas.rest.warnings.append(Tr::tr("more frames are in %1, each of which opens as an atlas of its own")
                                       .arg(siblings.join(u", ")));
    if (root.error())
        return *root.error();
    return atlas;
}

bool startsLikeJson(const Source &start)
{
    const QByteArray text = start.bytes.trimmed();
    const bool startsWithComment =
        text.startsWith("//") || (text.startsWith("/*") && !text.startsWith("/* XPM"));
    return text.startsWith('{') || text.startsWith('[') || (startsWithComment && text.contains("\"frames\""));
}

} // namespace

Importer jsonAtlas()
{
    return {.name = Tr::tr("a JSON atlas"),
            .extensions = {"json"},
            .kind = Importer::Kind::Atlas,
            .recognises = startsLikeJson,
            .read = readAtlasWith<parseJsonAtlas>};
}

} // namespace hitlab::formats
