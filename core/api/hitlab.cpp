#include "core/api/include/hitlab/hitlab.h"
#include "core/base/limits.h"
#include "core/collision/method_list.h"
#include "core/export/write_exports.h"
#include "core/import/import.h"
#include "core/project/project_file.h"

namespace hitlab::api {
namespace {

[[noreturn]] void fail(const QString &message)
{
    throw Error(message.toStdString());
}

template <typename T>
T valueOf(Result<T> result)
{
    if (!result)
        fail(result.error().message);
    return std::move(*result);
}

QString qtText(const std::string &text)
{
    return QString::fromStdString(text);
}

ImportSettings settingsWith(int threshold)
{
    if (threshold < 1 || threshold > 255)
        fail(Tr::tr("the threshold %1 is not from 1 to 255").arg(threshold));
    return {threshold};
}

Rect publicRect(const IntRect &rect)
{
    return {rect.x, rect.y, rect.width, rect.height};
}

std::vector<Point> publicRing(const Ring &ring)
{
    std::vector<Point> points;
    for (const Vec2 point : ring)
        points.push_back({point.x, point.y});
    return points;
}

} // namespace

struct Sprite::Data {
    std::shared_ptr<const ExportItem> art;
    int frame;
    PosedSprite posed;
};

struct SpriteAccess {
    static const Sprite::Data &of(const Sprite &sprite) { return *sprite.m_data; }

    static Sprite make(const std::shared_ptr<const ExportItem> &art, int frame, const hitlab::Pose &pose)
    {
        const FlatAsset &asset = art->asset;
        if (frame < 0 || frame >= asset.frameCount())
            fail(Tr::tr("%1: it has no frame %2").arg(asset.name, countText(frame)));
        valueOf(checkPose(pose, asset.frames[frame].art.size()));
        return Sprite(std::make_shared<const Sprite::Data>(Sprite::Data{
            art, frame, {asset.name, asset.frames[frame], asset.settings.threshold, pose, art->kinds}}));
    }

    static Sprite make(const Asset &asset, KindTable kinds = {}, int frame = 0, const hitlab::Pose &pose = {})
    {
        asset.addKindsTo(kinds);
        return make(std::make_shared<const ExportItem>(ExportItem{FlatAsset::of(asset, kinds), kinds}), frame,
                    pose);
    }
};

Sprite::Sprite(std::shared_ptr<const Data> data) : m_data(std::move(data)) {}

Sprite Sprite::load(const std::string &path, int threshold)
{
    return SpriteAccess::make(valueOf(importAsset(qtText(path), settingsWith(threshold))).asset);
}

Sprite Sprite::fromProject(const std::string &path, const std::string &name)
{
    Scene scene = valueOf(readProject(qtText(path))).scene();
    const Project &project = scene.project;
    const auto found = std::ranges::find(project.sprites, qtText(name), &hitlab::Sprite::name);
    if (found == project.sprites.end())
        fail(Tr::tr("%1: it has no sprite '%2'").arg(qtText(path), qtText(name)));
    const SpriteId id = found->id;
    valueOf(loadArt(scene, found->asset));
    const hitlab::Sprite &sprite = *project.findSprite(id);
    return SpriteAccess::make(project.assetOf(sprite), project.kinds, scene.frameIndexOf(sprite),
                              sprite.pose);
}

Sprite Sprite::fromPixels(const std::uint8_t *rgba, int width, int height, int threshold)
{
    if (!rgba || width < 1 || height < 1)
        fail(Tr::tr("there are no pixels"));
    valueOf(limits::checkImageSize(width, height));
    const QImage image =
        QImage(rgba, width, height, QImage::Format_RGBA8888).convertToFormat(QImage::Format_ARGB32);
    return SpriteAccess::make(stillAsset("sprite", {.art = Art(image)}, settingsWith(threshold).threshold));
}

Sprite Sprite::posed(const Pose &pose) const
{
    return SpriteAccess::make(m_data->art, m_data->frame,
                              {{pose.x, pose.y},
                               pose.angle,
                               {pose.scaleX, pose.scaleY},
                               pose.flipH,
                               pose.flipV,
                               m_data->posed.pose().pivot});
}

Sprite Sprite::showing(int frame) const
{
    return SpriteAccess::make(m_data->art, frame, m_data->posed.pose());
}

std::vector<std::string> Sprite::frameNames() const
{
    std::vector<std::string> names;
    for (const Frame &frame : m_data->art->asset.frames)
        names.push_back(frame.name.toStdString());
    return names;
}

Rect Sprite::box() const
{
    return publicRect(m_data->posed.pixelBox());
}

bool Sprite::isSolidAt(int worldX, int worldY) const
{
    return m_data->posed.isSolidAt({worldX, worldY});
}

Contact contact(const Sprite &a, const Sprite &b)
{
    const Pair pair(SpriteAccess::of(a).posed, SpriteAccess::of(b).posed);
    return {pair.contact().count, publicRect(pair.contact().bounds)};
}

std::vector<std::string> methodIds()
{
    std::vector<std::string> ids;
    for (const Method &method : allMethods())
        ids.push_back(method.id.toStdString());
    return ids;
}

Judgement judge(const std::string &method, const Sprite &a, const Sprite &b,
                const std::map<std::string, double> &options)
{
    OptionValues values;
    for (const auto &[key, value] : options) {
        valueOf(checkOption(qtText(key), value));
        values[qtText(key)] = value;
    }
    // Run the chosen collision method directly. Calling evaluate() would also run the `exact` method, whose
    // result is not needed here.
    const Method &chosen = *valueOf(findMethod(qtText(method)));
    Trial trial(chosen, values, false);
    const Outcome outcome = chosen.run({SpriteAccess::of(a).posed, SpriteAccess::of(b).posed}, trial);
    Judgement judgement{.reason = outcome.reason.toStdString()};
    if (outcome.verdict != hitlab::Verdict::NotApplicable)
        judgement.verdict = outcome.verdict == hitlab::Verdict::Hit ? Verdict::Hit : Verdict::Miss;
    return judgement;
}

std::vector<Polygon> fitPolygons(const Sprite &sprite, int vertices)
{
    const FitOptions options{.vertices = vertices};
    if (vertices < options.fewestVertices())
        fail(Tr::tr("a polygon needs at least %1 vertices").arg(options.fewestVertices()));
    std::vector<Polygon> polygons;
    for (const Shape &shape : fitShapes(SpriteAccess::of(sprite).posed.silhouette()->mask(), options)) {
        const hitlab::Polygon fitted = asPolygon(shape);
        Polygon &polygon = polygons.emplace_back();
        polygon.outline = publicRing(fitted.outline);
        std::ranges::transform(fitted.holes, std::back_inserter(polygon.holes), publicRing);
    }
    return polygons;
}

std::vector<std::string> exportSprite(const Sprite &sprite, const std::string &format,
                                      const std::string &folder)
{
    ExportPlanner planner({valueOf(findExporter(qtText(format))), qtText(folder)});
    valueOf(planner.add({*SpriteAccess::of(sprite).art}));
    const ExportReport report = valueOf(writeExports({valueOf(planner.finish())}));
    if (!report.refusals.isEmpty())
        fail(report.refusals.join(u'\n'));
    for (const QString &backup : report.backups)
        qWarning("hitlab: %s", qUtf8Printable(backup));
    std::vector<std::string> paths;
    for (const QString &file : report.files)
        paths.push_back(file.toStdString());
    return paths;
}

} // namespace hitlab::api
