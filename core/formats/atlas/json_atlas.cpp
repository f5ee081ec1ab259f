// Reads JSON atlases: TexturePacker's hash and array formats, Phaser's multi-atlas, and Aseprite's JSON.

#include "core/base/json_fields.h"
#include "core/base/limits.h"
#include "core/formats/atlas/atlas.h"
#include "core/formats/importers.h"
#include "core/import/tags.h"
#include "core/model/drawn_hitboxes.h"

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

/// Removes Aseprite's inner padding from the region. Aseprite includes that padding in the frame's rectangle,
/// but not in spriteSourceSize.
void removeInnerPadding(AtlasRegion &region, const JsonFields &fields)
{
    const QSize inner = jsonSize(JsonFields(fields.json()["spriteSourceSize"]), 0);
    if (inner.isEmpty() || region.size.isEmpty())
        return;
    const QSize spare = region.size - inner;
    if (spare.width() <= 0 || spare.width() != spare.height() || spare.width() % 2 != 0)
        return;
    region.padding = spare.width() / 2;
    region.corner += QPoint(region.padding, region.padding);
    region.size = inner;
    region.doubts.append(Tr::tr("its inner padding of %1 px is taken off; an engine that keeps it draws the "
                                "picture that much further right and down")
                             .arg(region.padding));
}

void readJsonTrim(AtlasRegion &region, const JsonFields &fields)
{
    region.fullSize = jsonSize(fields["sourceSize"], 0);
    if (region.fullSize.isNull())
        region.fullSize = region.size;
    // Use only x and y of spriteSourceSize, because Flash puts the untrimmed size in w and h. Ignore it for
    // an untrimmed frame, where some packers store the position on the page.
    const bool isTrimmed = fields["trimmed"].flag();
    if (region.fullSize != region.size || isTrimmed) {
        region.offset = jsonCorner(fields["spriteSourceSize"], 0);
        if (fields.has("trimmed") && !isTrimmed)
            region.doubts.append(Tr::tr("it is marked as not trimmed, but has another sourceSize; that is "
                                        "used, as in HaxeFlixel, while Phaser and PixiJS ignore it"));
    } else if (!fields.has("trimmed")
               && !jsonCorner(JsonFields(fields.json()["spriteSourceSize"]), 0).isNull()) {
        region.doubts.append(Tr::tr("it is not trimmed, so the offset in its spriteSourceSize is ignored"));
    }
}

void readJsonPivot(AtlasRegion &region, const Json &entry)
{
    for (const char *key : {"pivot", "anchor"}) {
        if (entry[key].isNull())
            continue;
        const JsonFields share(entry[key]);
        const Vec2 pivot{share["x"].number() * region.fullSize.width(),
                         share["y"].number() * region.fullSize.height()};
        if (share.error())
            region.doubts.append(Tr::tr("its pivot cannot be read, and is ignored"));
        else if (!region.pivot)
            region.pivot = pivot;
        else if (*region.pivot != pivot)
            region.doubts.append(
                Tr::tr("its pivot and its anchor differ; the pivot is used, while PixiJS takes the anchor"));
    }
}

void addJsonRegion(Atlas &atlas, const QString &name, const Json &entry, bool isFromAseprite)
{
    const JsonFields fields = JsonFields(entry).at(entry, framePlace(name));
    const JsonFields rect = fields["frame"];
    AtlasRegion region{.name = name,
                       .page = static_cast<int>(atlas.pages.size()) - 1,
                       .corner = jsonCorner(rect),
                       .size = jsonSize(rect),
                       .storedAngle = fields["rotated"].flag() ? 90 : 0};
    // Only Aseprite writes "duration", so that key identifies its files even when they do not name the
    // program.
    if (isFromAseprite || fields.has("duration"))
        removeInnerPadding(region, fields);
    readJsonTrim(region, fields);
    const JsonFields trim(entry["spriteSourceSize"]);
    region.doubtFractions({rect["x"].number(), rect["y"].number(), rect["w"].number(), rect["h"].number(),
                           trim["x"].number(0), trim["y"].number(0)});
    readJsonPivot(region, entry);

    const JsonFields duration(entry["duration"]);
    region.duration = duration.integerIn(0, 1'000'000'000, 0);
    if (duration.error())
        region.doubts.append(Tr::tr("its duration cannot be read, and is ignored"));
    region.fault = fields.error();
    atlas.hasMeshes = atlas.hasMeshes || entry["triangles"].items().size() > 2;
    atlas.regions.append(region);
}

void addJsonPage(Atlas &atlas, const JsonFields &page, const JsonFields &frames)
{
    // The declared size is used only for a warning, so an invalid one is not an error.
    const JsonFields declared(page.json()["size"]);
    atlas.pages.append({.image = page["image"].text(""),
                        .declaredSize = jsonSize(declared, 0),
                        .scale = JsonFields(page.json()["scale"]).text("")});
    const bool isFromAseprite =
        page.json()["app"].text().value_or(QString()).contains(u"aseprite", Qt::CaseInsensitive);

    const qint64 count =
        atlas.regions.size() + std::ssize(frames.json().members()) + std::ssize(frames.json().items());
    if (const Status totals = limits::checkFrameTotals(std::max<qint64>(count, atlas.pages.size()), 0);
        !totals) {
        frames.fail(totals.error().message);
        return;
    }
    for (const Json::Member &member : frames.json().members())
        addJsonRegion(atlas, member.key, member.value, isFromAseprite);
    if (frames.json().isObject())
        return;
    for (const JsonFields &item : frames.items()) {
        const QString name = JsonFields(item.json()[item.has("filename") ? "filename" : "name"])
                                 .text(QString::number(atlas.regions.size()));
        addJsonRegion(atlas, name, item.json(), isFromAseprite);
    }
}

/// Returns true if `fields` was read without error. Otherwise adds a warning that its content is left out.
bool isReadElseWarn(const JsonFields &fields, Atlas &atlas)
{
    const std::optional<Error> &error = fields.error();
    if (error)
        atlas.rest.warnings.append(
            Tr::tr("an entry that cannot be read is left out: %1").arg(error->message));
    return !error;
}

/// The user data of a tag or a slice.
PropertyMap jsonUserData(const Json &owner)
{
    return overlaid(propertiesOfUserData(owner["data"].text().value_or(QString())),
                    owner["properties"].isObject() ? propertiesOfObject(owner["properties"]) : PropertyMap());
}

void addJsonTags(Atlas &atlas, const JsonFields &tags)
{
    TagBudget budget;
    for (const Json &item : tags.json().items()) {
        const JsonFields fields = JsonFields(item).at(item, "frameTags");
        const QString word = fields["direction"].text("forward");
        const std::optional<Direction> direction = directionNamed(word.trimmed().toLower());
        // Aseprite writes this number as a string.
        const int repeat =
            item["repeat"].text() ? fields["repeat"].text().toInt() : fields["repeat"].integer(0);
        const Tag tag{fields["name"].text(),
                      fields["from"].integer(),
                      fields["to"].integer(),
                      direction.value_or(Direction::Forward),
                      repeat,
                      jsonUserData(item)};
        if (!isReadElseWarn(fields, atlas))
            continue;
        if (!direction)
            atlas.rest.warnings.append(
                Tr::tr("the tag '%1' has the unknown direction '%2', and plays forward").arg(tag.name, word));
        if (const Status added = budget.add(tag, static_cast<int>(atlas.regions.size()),
                                            atlas.rest.animations, atlas.rest.warnings);
            !added) {
            tags.fail(added.error().message);
            return;
        }
    }
}

/// Adds the animations that TexturePacker stores as lists of frame names, reading them as PixiJS does.
void addNamedAnimations(Atlas &atlas, const Json &animations)
{
    QHash<QString, int> indices;
    for (int i = static_cast<int>(atlas.regions.size()) - 1; i >= 0; --i)
        indices.insert(atlas.regions[i].name, i);
    for (const Json::Member &member : animations.members()) {
        Animation animation{member.key};
        for (const Json &name : member.value.items())
            animation.steps.append(AnimationStep{indices.value(name.text().value_or(QString()), -1)});
        if (animation.steps.removeAll(AnimationStep{-1}) > 0)
            atlas.rest.warnings.append(
                Tr::tr("the animation '%1' names frames that are not in this file").arg(member.key));
        if (!animation.steps.isEmpty())
            atlas.rest.animations.append(animation);
    }
}

void addJsonSlices(Atlas &atlas, const JsonFields &slices)
{
    const auto nearby = [](const JsonFields &value) { return value.integerIn(-500'000, 500'000); };
    for (const Json &item : slices.json().items()) {
        const JsonFields fields = JsonFields(item).at(item, "slices");
        Slice slice{fields["name"].text(""), {}, jsonUserData(item)};
        for (const JsonFields &key : fields["keys"].items()) {
            const JsonFields bounds = key["bounds"];
            SliceKey &entry = slice.keys[key["frame"].integer(0)];
            entry.area = {nearby(bounds["x"]), nearby(bounds["y"]), nearby(bounds["w"]), nearby(bounds["h"])};
            if (key.has("pivot"))
                entry.pivot = Vec2::of(entry.area.topLeft()
                                       + QPoint(nearby(key["pivot"]["x"]), nearby(key["pivot"]["y"])));
        }
        if (isReadElseWarn(fields, atlas))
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
