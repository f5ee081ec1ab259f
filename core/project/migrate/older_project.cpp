#include "core/project/migrate/older_project.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/text_encoding.h"
#include "core/export/exporter.h"
#include "core/formats/tiled/tiled_file.h"
#include "core/import/import.h"
#include "core/project/migrate/guessed_text.h"
#include "core/project/named_items.h"
#include "core/project/work_json.h"
#include <QFileInfo>

namespace hitlab::migrate {

namespace {

QList<Key> olderKeysIn(const JsonFields &frame, WorkReader &reader)
{
    QList<Key> keys;
    QSet<QString> names;
    for (const JsonFields &item : frame["hitboxes"].items()) {
        const QString kind = item["kind"].text(reader.kinds().solidKind());
        if (kind.isEmpty())
            item["kind"].fail(Tr::tr("it is empty"));
        keys.append(keyFromJson(item, reader.trackFor(uniqueNameFrom(item, names), kind, item)));
    }
    for (const JsonFields &item : frame["points"].items())
        keys.append(keyFromJson(item, reader.trackFor(uniqueNameFrom(item, names), {}, item)));
    return keys;
}

QStringList namesIn(const JsonFields &list)
{
    QStringList names;
    for (const JsonFields &name : list.items())
        names += name.text();
    return names;
}

/// Reads one frame's entry in project format versions 1 to 3. The entry lists all the frame's keyframes,
/// including copies of the hitboxes that were imported from the art's file. Version 3 adds two lists of
/// names: "asInFile" for copies that still matched an Aseprite file or a map, and "notAsInFile" for imported
/// hitboxes that the user had changed.
void readOlderFrame(const JsonFields &frame, int version, bool isLevel, WorkReader &reader)
{
    Work &work = reader.work();
    QList<Key> keys = olderKeysIn(frame, reader);
    const QStringList following = namesIn(frame["asInFile"]);
    const QStringList changed = namesIn(frame["notAsInFile"]);
    // From version 2 on, an empty list meant that the hitboxes from the art's file were removed.
    const bool isCleared = frame.has("hitboxes") && version >= 2 && keys.isEmpty() && changed.isEmpty();
    if (isLevel && !changed.isEmpty())
        work.hasOwnOutlines = true;
    else
        keys.removeIf([&](const Key &key) { return following.contains(work.tracks.find(key.track)->name); });
    const FrameMemory named{frame["name"].text()};
    work.editFrame(reader.frames().find(named, {}, frame).id, [&](FrameWork &own) {
        own.keys = keys;
        own.isCleared = isCleared;
        for (const QString &name : isLevel ? QStringList() : changed)
            own.replaced.append(ReplacedHitbox{{name}});
    });
}

/// True if the file may come from Aseprite. Older versions read its slices and layers as hitboxes only with
/// "fileHitboxes" set.
bool mayBeFromAseprite(const QString &path)
{
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension != u"json")
        return extension == u"ase" || extension == u"aseprite";
    const Result<QByteArray> start = readFileStart(path, 65'536);
    const QByteArray text = start ? decodeText(*start).utf8 : QByteArray();
    return start && !startsLikeTiledMap(text) && !startsLikeTileset(text);
}

bool saysHowItMoves(const PropertyMap &properties)
{
    return properties.contains("static") || properties.contains("density");
}

/// True for a still picture for which the user has not set whether its body moves.
bool isPlainProp(const Asset &asset)
{
    static const QStringList stills{"png", "jpg", "jpeg", "bmp", "tga", "svg"};
    const QStringList &sources = asset.recipe.sources;
    bool says = saysHowItMoves(asset.work.properties)
                || std::ranges::any_of(asset.work.tracks.all(), saysHowItMoves, &Track::properties);
    asset.work.frames.forEach([&](FrameId, const FrameWork &work) {
        says = says || saysHowItMoves(work.properties)
               || std::ranges::any_of(work.keys, saysHowItMoves, &Key::properties);
    });
    return !says && asset.work.animations.isEmpty()
           && (sources.isEmpty()
               || (sources.size() == 1 && stills.contains(QFileInfo(sources.first()).suffix().toLower())));
}

void readOlderAnimation(const JsonFields &item, WorkReader &reader)
{
    OwnAnimation animation = animationFromJson(item);
    for (const JsonFields &frame : item["frames"].items())
        animation.steps.append({reader.frames().find({frame.text()}, {}, frame).id});
    const std::vector<JsonFields> durations = item["durations"].items();
    if (!durations.empty() && std::ssize(durations) != animation.steps.size())
        item["durations"].fail(
            Tr::tr("it has %1 entries for %2 frames").arg(durations.size()).arg(animation.steps.size()));
    for (qsizetype entry = 0; entry < std::min<qsizetype>(animation.steps.size(), std::ssize(durations));
         ++entry)
        animation.steps[entry].duration = durationFromJson(durations[entry]);
    reader.work().animations.append(animation);
}

} // namespace

void readOlderAsset(const JsonFields &fields, int version, Asset &asset, WorkReader &reader)
{
    const bool isPlainImage = std::ranges::all_of(std::as_const(asset.recipe.sources), hasImageExtension);
    if (version < 3 ? !isPlainImage : fields["guessEncoding"].flag())
        asset.recipe.decodeAtlas = guessedText;
    // Upgrading from version 3 relies on the asset's "tracks" list to tell which hitboxes the art's file had
    // when the project was saved. An asset without that list is therefore upgraded as version 2.
    const bool hadFileHitboxes = fields["fileHitboxes"].flag();
    if (!isPlainImage || hadFileHitboxes)
        asset.upgrade = {fields.has("tracks") ? 3 : 2, hadFileHitboxes};
    asset.recipe.settings.layers.givesHitboxes =
        hadFileHitboxes || std::ranges::none_of(std::as_const(asset.recipe.sources), mayBeFromAseprite);

    for (const JsonFields &item : fields["tracks"].items()) {
        Track track = reader.trackFor(item["name"].text(), item["kind"].text(""), item);
        track.properties = propertiesIn(item);
        reader.work().tracks.replace(track);
    }
    for (const JsonFields &frame : fields["frames"].items())
        readOlderFrame(frame, version, asset.recipe.settings.openAs == OpenAs::Level, reader);
    QSet<QString> names;
    for (const JsonFields &item : fields["animations"].items()) {
        uniqueNameFrom(item, names);
        readOlderAnimation(item, reader);
    }
    if (asset.upgrade.from == 0)
        SharedMap(reader.work().frames).forEach([&](FrameId id, const FrameWork &) {
            reader.work().editFrame(id, [](FrameWork &own) { own.isCleared = false; });
        });
}

void readOlderExports(const JsonFields &root, Project &project)
{
    // "autoShape" is read and ignored: art without hitboxes always gets the automatic shape.
    for (const JsonFields &item : root["exports"].items())
        item["autoShape"].flag();

    if (std::ranges::any_of(project.kinds.kinds(), saysHowItMoves, &HitboxKind::properties))
        return;
    for (Asset &asset : project.assets) {
        QList<ExportTarget> targets = project.exports;
        targets.removeIf([&](const ExportTarget &target) {
            const Result<const Exporter *> format = findExporter(target.format);
            return (!target.assets.isEmpty() && !target.assets.contains(asset.id))
                   || (format && (!(*format)->rules || (*format)->rewritesTilesets));
        });
        const auto wasStatic = [](const ExportTarget &target) {
            return (target.format.startsWith(u"godot") || target.format == u"unity")
                   && target.options.value("root") == 0;
        };
        if (!targets.isEmpty() && std::ranges::all_of(std::as_const(targets), wasStatic)
            && isPlainProp(asset))
            asset.work.properties["static"] = true;
    }
}

void moveUnknownKeys(QList<UnknownKey> &keys)
{
    for (UnknownKey &key : keys) {
        const QStringList place = key.place;
        const auto trackStep = [&](qsizetype at) {
            return QString(place[1].chopped(1) + u'/' + place[at].mid(1));
        };
        if (place.size() == 4 && place[0] == u"assets" && place[2] == u"tracks")
            key.place = {"tracks", trackStep(3)};
        else if (place.size() == 6 && place[0] == u"assets"
                 && (place[4] == u"hitboxes" || place[4] == u"points"))
            key.place = {"tracks", trackStep(5), "keys", place[3]};
    }
}

void appendUpgradeState(Json::Object &object, const Asset &asset)
{
    if (asset.recipe.decodeAtlas)
        object.push_back({"guessEncoding", true});
    if (asset.upgrade.from > 0)
        object.push_back({"upgradeFrom", asset.upgrade.from});
    if (asset.upgrade.hadFileHitboxes)
        object.push_back({"hadFileHitboxes", true});
}

void readUpgradeState(const JsonFields &fields, Asset &asset)
{
    if (fields["guessEncoding"].flag())
        asset.recipe.decodeAtlas = guessedText;
    asset.upgrade = {fields["upgradeFrom"].integerIn(0, 3, 0), fields["hadFileHitboxes"].flag()};
}

} // namespace hitlab::migrate
