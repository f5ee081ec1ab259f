#include "core/base/limits.h"
#include "core/base/text_encoding.h"
#include "core/export/exporter.h"
#include "core/import/color_key.h"
#include "core/import/png_chunks.h"
#include "core/mask/pixel_rows.h"
#include "core/project/check_json.h"
#include "core/project/pose_json.h"
#include "core/project/project_file.h"

#include <map>

namespace hitlab {
namespace {

QRgb colorFromJson(const JsonFields &field)
{
    const Result<QRgb> color = parseColorKey(field.text());
    if (!color)
        field.fail(color.error().message);
    return color ? *color : 0;
}

/// Fails when another item of the same list has it.
QString uniqueNameFrom(const JsonFields &item, QSet<QString> &taken)
{
    QString name = item["name"].text();
    if (taken.contains(name))
        item.fail(Tr::tr("the name '%1' is used twice").arg(name));
    taken.insert(name);
    return name;
}

RunSet runsFromJson(const JsonFields &list)
{
    RunSet set;
    for (const JsonFields &run : list.items()) {
        const std::vector<JsonFields> numbers = run.items();
        if (numbers.size() != 3) {
            run.fail(Tr::tr("it is not [y, x, length]"));
            break;
        }
        const int x = numbers[1].integerIn(0, limits::imageSide);
        set.add(numbers[0].integerIn(0, limits::imageSide),
                {x, x + numbers[2].integerIn(1, limits::imageSide)});
    }
    return set;
}

ImportSettings settingsFromJson(const JsonFields &asset)
{
    ImportSettings settings{asset["threshold"].integerIn(1, 255, 1)};
    if (asset.has("key"))
        settings.colorKey = colorFromJson(asset["key"]);
    if (const JsonFields grid = asset["grid"]; asset.has("grid")) {
        settings.slicing = GridSlicing{
            {grid["width"].integerIn(1, limits::imageSide), grid["height"].integerIn(1, limits::imageSide)},
            grid["margin"].integerIn(0, limits::imageSide, 0),
            grid["spacing"].integerIn(0, limits::imageSide, 0)};
    } else if (asset["islands"].flag()) {
        settings.slicing = IslandSlicing{};
    }
    return settings;
}

class ProjectReader
{
public:
    ProjectReader(JsonFields root, const QDir &folder) : m_root(std::move(root)), m_folder(folder) {}

    Result<Project> read()
    {
        if (m_root.has("kinds"))
            readKinds();
        QSet<QString> assetNames;
        for (const JsonFields &item : m_root["assets"].items())
            readAsset(item, uniqueNameFrom(item, assetNames));
        QSet<QString> spriteNames;
        for (const JsonFields &item : m_root["sprites"].items())
            readSprite(item, uniqueNameFrom(item, spriteNames));
        for (const JsonFields &item : m_root["exports"].items())
            readExport(item);
        m_project.options = optionsFromJson(m_root);
        QSet<QString> checkNames;
        for (const JsonFields &item : m_root["checks"].items())
            m_project.checks.append(checkFromJson(
                item.at(item.json(), Tr::tr("check '%1'").arg(uniqueNameFrom(item, checkNames)))));
        if (m_root.error())
            return *m_root.error();
        if (const Status poses = m_project.checkPoses(); !poses)
            return poses.error();
        return m_project;
    }

private:
    void readKinds()
    {
        QList<HitboxKind> kinds;
        QSet<QString> names;
        for (const JsonFields &item : m_root["kinds"].items()) {
            HitboxKind &kind =
                kinds.emplace_back(HitboxKind{uniqueNameFrom(item, names), colorFromJson(item["color"])});
            kind.role = KindTable()[kind.name].role;
            kind.followsArt = KindTable()[kind.name].followsArt;
            for (const JsonFields &other : item["meets"].items())
                kind.meets.append(other.text());
        }
        m_project.kinds = KindTable(kinds);

        if (kinds.size() > limits::hitboxKinds)
            m_root.fail(Tr::tr("the kinds are past the limit of %1").arg(limits::hitboxKinds));
    }

    QString pathOf(const QString &written) const
    {
        // A path typed on Windows.
        const QString path = m_folder.exists(written) ? written : QString(written).replace(u'\\', u'/');
        return path.startsWith(u":/") ? path : QDir::cleanPath(m_folder.absoluteFilePath(path));
    }

    void readAsset(const JsonFields &item, const QString &name)
    {
        const JsonFields fields = item.at(item.json(), Tr::tr("asset '%1'").arg(name));
        Asset asset{.id = AssetId{static_cast<int>(m_project.assets.size()) + 1},
                    .name = name,
                    .settings = settingsFromJson(fields)};
        for (const JsonFields &file : fields["files"].items())
            asset.sources.append(pathOf(file.text()));
        if (asset.sources.isEmpty()) {
            const Result<QImage> image =
                fields.has("png") ? decodePng(QByteArray::fromBase64(fields["png"].text().toLatin1()))
                                  : Error{Tr::tr("it has neither 'files' nor 'png'")};
            if (!image)
                fields.fail(image.error().message);
            asset.pasted = image ? *image : QImage();
        }

        QSet<QString> frameNames;
        for (const JsonFields &frame : fields["frames"].items()) {
            m_frameIndices[{asset.id, frame["name"].text()}] = asset.frameCount();
            asset.frames.append(readFrame(frame, uniqueNameFrom(frame, frameNames)));
        }
        if (asset.frames.isEmpty())
            asset.frames.append({name, Art(blankImage({1, 1}, fields))});
        m_assetIds[name] = asset.id;
        m_project.assets.append(asset);
    }

    Frame readFrame(const JsonFields &fields, const QString &name)
    {
        const Vec2 size = pointFromJson(fields["size"]);
        const auto side = [](double length) { return static_cast<int>(std::clamp(length, 0.0, 1e9)); };
        const MaskEdits edits{runsFromJson(fields["maskAdded"]), runsFromJson(fields["maskErased"])};
        Frame frame{name, Art(blankImage({side(size.x), side(size.y)}, fields), edits)};
        if (fields.has("pivot")) {
            frame.filePivot = pointFromJson(fields["pivot"]);
            if (const Status near = checkPose({.pivot = frame.filePivot}, {1, 1}); !near)
                fields.fail(near.error().message);
        }

        if (fields.has("hitboxes") && fields["hitboxes"].items().empty() && m_root["version"].number() >= 2)
            frame.fileHitboxes.reset();
        QSet<QString> names;
        for (const JsonFields &item : fields["hitboxes"].items()) {
            frame.hitboxes.append({uniqueNameFrom(item, names),
                                   item["kind"].text(m_project.kinds.solidKind()), shapeFromJson(item)});
            if (!m_project.kinds.has(frame.hitboxes.last().kind))
                item.fail(
                    Tr::tr("its kind '%1' is not among the project's kinds").arg(frame.hitboxes.last().kind));
        }
        return frame;
    }

    /// Frames of one size share their pixels.
    QImage blankImage(QSize size, const JsonFields &place)
    {
        QImage &blank = m_blanks[{size.width(), size.height()}];
        if (!blank.isNull() || m_root.error())
            return blank;
        m_blankPixels += IntRect::of(size).area();
        for (const Status &status : {limits::checkImageSize(size.width(), size.height()),
                                     limits::checkFrameTotals(0, m_blankPixels / 4)}) {
            if (!status)
                place.fail(status.error().message);
        }
        if (!m_root.error())
            blank = clearImage(size);
        return blank;
    }

    void readSprite(const JsonFields &item, const QString &name)
    {
        const JsonFields fields = item.at(item.json(), Tr::tr("sprite '%1'").arg(name));
        const auto asset = m_assetIds.constFind(fields["asset"].text());
        if (asset == m_assetIds.constEnd()) {
            fields.fail(Tr::tr("there is no asset '%1'").arg(fields["asset"].text()));
            return;
        }
        Sprite sprite{SpriteId{static_cast<int>(m_project.sprites.size()) + 1},
                      name,
                      *asset,
                      0,
                      fields["animation"].text(""),
                      poseFromJson(fields)};
        if (fields.has("frame")) {
            // A frame that is only named here gets a stand-in too.
            Asset &own = m_project.editAsset(*asset);
            const auto [entry, isNew] =
                m_frameIndices.try_emplace({*asset, fields["frame"].text()}, own.frameCount());
            if (isNew)
                own.frames.append({entry->first.second, Art(blankImage({1, 1}, fields))});
            sprite.frame = entry->second;
        }
        m_project.sprites.append(sprite);
    }

    void readExport(const JsonFields &item)
    {
        ExportTarget target{item["format"].text(), pathOf(item["folder"].text())};
        if (const Result<const Exporter *> known = findExporter(target.format); !known)
            item.fail(known.error().message);
        for (const JsonFields &name : item["assets"].items()) {
            if (!m_assetIds.contains(name.text()))
                item.fail(Tr::tr("there is no asset '%1'").arg(name.text()));
            target.assets.append(m_assetIds.value(name.text()));
        }
        for (const ExportOption &option : allExportOptions()) {
            const QByteArray key = option.key.toUtf8();
            if (!item.has(key.constData()))
                continue;
            const double value = target.options[option.key] = item[key.constData()].number();
            if (const Status valid = option.check(value); !valid)
                item[key.constData()].fail(valid.error().message);
        }
        m_project.exports.append(target);
    }

    JsonFields m_root;
    QDir m_folder;
    Project m_project;
    QHash<QString, AssetId> m_assetIds;
    std::map<std::pair<AssetId, QString>, int> m_frameIndices;
    std::map<std::pair<int, int>, QImage> m_blanks;
    qint64 m_blankPixels = 0;
};

} // namespace

Result<Project> projectFromText(const QByteArray &bytes, const QDir &folder)
{
    const Result<Json> json = Json::parse(textAsUtf8(bytes));
    if (!json)
        return json.error();
    if ((*json)["format"].text() != QLatin1String(projectFormatName))
        return Error{Tr::tr("this is not a Hitlab project: its 'format' is not '%1'").arg(projectFormatName)};

    const JsonFields root(*json);
    const double version = root["version"].number();
    if (version > projectFormatVersion) {
        return Error{Tr::tr("it was saved by a newer Hitlab, in format version %1; this one reads up to "
                            "version %2, so please update it")
                         .arg(numberText(version), QString::number(projectFormatVersion))};
    }
    if (version < 1)
        root["version"].fail(Tr::tr("there is no such version"));
    return ProjectReader(root, folder).read();
}

} // namespace hitlab
