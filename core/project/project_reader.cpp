#include "core/base/limits.h"
#include "core/base/text_encoding.h"
#include "core/export/exporter.h"
#include "core/formats/image/png_chunks.h"
#include "core/import/color_key.h"
#include "core/project/check_json.h"
#include "core/project/migrate/older_project.h"
#include "core/project/named_items.h"
#include "core/project/pose_json.h"
#include "core/project/project_file.h"
#include "core/project/unknown_keys.h"
#include "core/project/work_json.h"
#include "core/project/work_reader.h"

#include <map>

namespace hitlab {
namespace {

/// Reads a slicing grid's margin or spacing, given as [x, y] or as one number for both axes.
QPoint gapFromJson(const JsonFields &field)
{
    const std::vector<JsonFields> axes = field.json().isArray() ? field.items() : std::vector{field, field};
    if (axes.size() != 2) {
        field.fail(Tr::tr("it is neither a number nor [x, y]"));
        return {};
    }
    return {axes[0].integerIn(0, limits::imageSide, 0), axes[1].integerIn(0, limits::imageSide, 0)};
}

ImportSettings settingsFromJson(const JsonFields &asset)
{
    ImportSettings settings{asset["threshold"].integerIn(1, 255, 1)};
    if (asset.has("key"))
        settings.colorKey = ColorKey{colorFromJson(asset["key"]), asset["keyTolerance"].integerIn(0, 255, 0)};
    if (const JsonFields grid = asset["grid"]; asset.has("grid")) {
        settings.slicing = GridSlicing{
            {grid["width"].integerIn(1, limits::imageSide), grid["height"].integerIn(1, limits::imageSide)},
            gapFromJson(grid["margin"]),
            gapFromJson(grid["spacing"])};
    } else if (asset["islands"].flag()) {
        settings.slicing = IslandSlicing{};
    }
    for (const JsonFields &name : asset["layers"].items())
        settings.layers.only += name.text();
    for (const JsonFields &name : asset["withoutLayers"].items())
        settings.layers.without += name.text();
    const bool isCharacter = asset["character"].flag();
    settings.openAs = asset["level"].flag() ? OpenAs::Level : isCharacter ? OpenAs::Character : OpenAs::File;
    settings.tileset = asset["tileset"].text("");
    settings.layers.givesHitboxes = !asset.has("fileHitboxes") || asset["fileHitboxes"].flag();
    settings.layers.showsScriptShapes = asset["scriptShapes"].flag();
    return settings;
}

QStringList unknownKindWarnings(const KindTable &kinds)
{
    QSet<QString> names;
    for (const HitboxKind &kind : kinds.kinds())
        names += kind.name;
    QStringList warnings;
    for (const HitboxKind &kind : kinds.kinds()) {
        QStringList unknown = kind.meets;
        unknown.removeIf([&](const QString &name) { return names.contains(name); });
        if (!unknown.isEmpty())
            warnings +=
                Tr::tr("the type '%1' is set to collide with types that the project does not have: %2")
                    .arg(kind.name, listText(unknown, 10));
    }
    return warnings;
}

class ProjectReader
{
public:
    ProjectReader(JsonFields root, const QDir &folder) : m_root(std::move(root)), m_folder(folder) {}

    Result<Scene> read()
    {
        if (m_root.has("kinds"))
            readKinds();
        m_context.kinds = m_project.kinds;
        QSet<QString> assetNames;
        for (const JsonFields &item : orderedItems(m_root["assets"]))
            readAsset(item, uniqueNameFrom(item, assetNames));
        for (const JsonFields &item : orderedItems(m_root["tracks"]))
            readTrack(item);
        QSet<QString> spriteNames;
        for (const JsonFields &item : orderedItems(m_root["sprites"]))
            readSprite(item, uniqueNameFrom(item, spriteNames));
        pairOpponents();
        for (const JsonFields &item : m_root["exports"].items())
            readExport(item);
        m_project.options = optionsFromJson(m_root);
        m_project.ticksPerSecond = ticksPerSecondIn(m_root);
        for (const JsonFields &item : m_root["intended"].items())
            m_project.intendedFindings += item.text();
        QStringList code;
        for (const JsonFields &line : m_root["code"].items())
            code += line.text();
        m_project.ownCode = code.join(u'\n');
        m_project.engine = gameEngineWithId(m_root["engine"].text(QString()));
        if (m_root.has("engine") && !m_project.engine)
            m_root["engine"].fail(Tr::tr("expected one of: %1").arg(gameEngineIds().join(u", ")));

        QSet<QString> checkNames;
        for (const JsonFields &item : m_root["checks"].items())
            m_project.checks.append(checkFromJson(
                item.at(item.json(), Tr::tr("check '%1'").arg(uniqueNameFrom(item, checkNames))),
                [this](const JsonFields &checked) { return checkedFrame(checked); }));
        if (m_root.error())
            return *m_root.error();

        for (Asset &asset : m_project.assets)
            m_work.at(asset.name).finish(asset);
        if (m_root["version"].integer() < projectFormatVersion)
            migrate::readOlderExports(m_root, m_project);
        m_project.bindChecks();
        const Scene scene{m_project, m_playheads};
        if (const Status poses = scene.checkPoses(); !poses)
            return poses.error();
        return scene;
    }

private:
    void readKinds()
    {
        QList<HitboxKind> kinds;
        QSet<QString> names;
        for (const JsonFields &item : orderedItems(m_root["kinds"])) {
            uniqueNameFrom(item, names);
            kinds.append(kindFromJson(item));
        }
        m_project.kinds = KindTable(kinds);

        if (const Status few = limits::checkKindCount(kinds.size()); !few)
            m_root.fail(few.error().message);
    }

    QString pathOf(const QString &written) const
    {
        // If the path does not exist, it may have been typed on Windows, with backslashes.
        const QString path = m_folder.exists(written) ? written : QString(written).replace(u'\\', u'/');
        return path.startsWith(u":/") ? path : QDir::cleanPath(m_folder.absoluteFilePath(path));
    }

    void readAsset(const JsonFields &item, const QString &name)
    {
        const JsonFields fields = item.at(item.json(), Tr::tr("asset '%1'").arg(name));
        Asset asset{.id = newIds<AssetId>(), .name = name, .recipe = {.settings = settingsFromJson(fields)}};
        for (const JsonFields &file : fields["files"].items())
            asset.recipe.sources.append(pathOf(file.text()));
        if (asset.recipe.sources.isEmpty()) {
            const Result<QImage> image =
                fields.has("png") ? decodePng(QByteArray::fromBase64(fields["png"].text().toLatin1()))
                                  : Error{Tr::tr("it has neither 'files' nor 'png'")};
            if (!image)
                fields.fail(image.error().message);
            asset.recipe.pasted = image ? *image : QImage();
        }
        WorkReader &work = m_work.try_emplace(name, fields, m_context).first->second;
        if (const int version = m_root["version"].integer(); version < projectFormatVersion) {
            migrate::readOlderAsset(fields, version, asset, work);
        } else {
            migrate::readUpgradeState(fields, asset);
            work.readAnimations();
        }
        m_assetIds[name] = asset.id;
        m_project.assets.append(asset);
    }

    void readTrack(const JsonFields &item)
    {
        const QString asset = item["asset"].text();
        const JsonFields fields =
            item.at(item.json(), Tr::tr("track '%1' of '%2'").arg(item["name"].text(), asset));
        if (m_work.contains(asset))
            m_work.at(asset).readTrack(fields);
        else
            fields.fail(Tr::tr("there is no asset '%1'").arg(asset));
    }

    FrameId checkedFrame(const JsonFields &checked)
    {
        const auto work = m_work.find(checked["asset"].text());
        const bool isKnown =
            work != m_work.end()
            && (checked.has("picture") || work->second.frames().knows(checked["frame"].text("")));
        return isKnown && checked.has("frame") ? work->second.frames().find(checked).id : FrameId{};
    }

    void readSprite(const JsonFields &item, const QString &name)
    {
        const JsonFields fields = item.at(item.json(), Tr::tr("sprite '%1'").arg(name));
        const auto asset = m_assetIds.constFind(fields["asset"].text());
        if (asset == m_assetIds.constEnd()) {
            fields.fail(Tr::tr("there is no asset '%1'").arg(fields["asset"].text()));
            return;
        }
        const Sprite &sprite =
            m_project.sprites.emplace_back(Sprite{newIds<SpriteId>(), name, *asset, poseFromJson(fields)});
        if (fields.has("opponentOf"))
            m_opponents.append({sprite.id, fields["opponentOf"].text()});
        WorkReader &work = m_work.at(asset.key());
        m_playheads[sprite.id] = {fields.has("frame") ? work.frames().findShown(fields)
                                                      : work.firstListedFrame(),
                                  fields["animation"].text(""), fields["step"].integerIn(0, INT_MAX / 4, 0)};
    }

    /// Links each opponent to the sprite that it faces. If that sprite is missing or is itself an opponent,
    /// the opponent becomes an ordinary sprite.
    void pairOpponents()
    {
        for (const auto &[id, name] : std::as_const(m_opponents)) {
            const auto character = std::ranges::find(m_project.sprites, name, &Sprite::name);
            if (character != m_project.sprites.end() && character->id != id
                && !m_project.isOpponent(*character))
                m_project.editSprite(id).opponentOf = character->id;
        }
    }

    void readExport(const JsonFields &item)
    {
        ExportTarget target{item["format"].text(), pathOf(item["folder"].text())};
        if (item.has("script"))
            target.script = pathOf(item["script"].text());
        else if (const Result<const Exporter *> known = findExporter(target.format); !known)
            item.fail(known.error().message);
        if (item.has("oneFile"))
            target.oneFile = item["oneFile"].text();
        for (const JsonFields &name : item["assets"].items()) {
            if (!m_assetIds.contains(name.text()))
                item.fail(Tr::tr("there is no asset '%1'").arg(name.text()));
            target.assets.append(m_assetIds.value(name.text()));
        }
        for (const ExportOption &option : allExportOptions()) {
            const QByteArray key = option.key.toUtf8();
            if (!item.has(key.constData()))
                continue;
            const JsonFields field = item[key.constData()];
            const Result<double> value =
                option.isSwitch
                    ? Result<double>(field.flag() ? 1 : 0)
                    : option.parse(option.choiceIds.isEmpty() ? QString::number(field.number(), 'g', 17)
                                                              : field.text());
            if (!value)
                field.fail(value.error().message);
            target.options[option.key] = value ? *value : 0;
        }

        m_project.exports.append(target);
    }

    JsonFields m_root;
    QDir m_folder;
    Project m_project;
    QHash<QString, AssetId> m_assetIds;
    QMap<SpriteId, Playhead> m_playheads;
    /// Each opponent, with the name of the sprite that it faces.
    QList<std::pair<SpriteId, QString>> m_opponents;
    WorkReader::Context m_context;
    /// The reader of each asset's edits, by asset name.
    std::map<QString, WorkReader> m_work;
};

} // namespace

Result<StoredProject> projectFromText(const QByteArray &bytes, const QDir &folder)
{
    const DecodedText text = decodeText(bytes);
    const Result<Json> json = Json::parse(text.utf8);
    if (!json) {
        const Status merged = checkNoMergeConflict(text.utf8);
        return merged ? json.error() : merged.error();
    }
    JsonFields::Reads reads;
    JsonFields root(*json);
    root.recordReadsIn(reads);
    if (!json->isObject() || root["format"].json().text() != QLatin1String(projectFormatName))
        return Error{Tr::tr("this is not a Hitlab project: its 'format' is not '%1'").arg(projectFormatName)};

    const double version = root["version"].number();
    if (version > projectFormatVersion) {
        return Error{Tr::tr("it was saved by a newer Hitlab, in format version %1; this one reads up to "
                            "version %2, so please update it")
                         .arg(numberText(version), QString::number(projectFormatVersion))};
    }
    if (version < 1)
        root["version"].fail(Tr::tr("there is no such version"));
    Result<Scene> scene = ProjectReader(root, folder).read();
    if (!scene)
        return scene.error();
    scene->project.unknownKeys = findUnknownKeys(*json, reads);
    QStringList warnings = unknownKeyWarnings(scene->project.unknownKeys);
    warnings += unknownKindWarnings(scene->project.kinds);
    if (version < projectFormatVersion)
        migrate::moveUnknownKeys(scene->project.unknownKeys);
    if (!text.isValid)
        warnings.prepend(invalidTextWarning());
    return StoredProject{std::move(*scene), warnings};
}

} // namespace hitlab
