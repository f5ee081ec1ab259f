#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/fit/fit.h"
#include "core/formats/gamemaker/yy.h"
#include "core/formats/importers.h"
#include "core/import/importer.h"
#include "core/mask/pixel_rows.h"
#include <QDir>
#include <QRegularExpression>

namespace hitlab::formats {

namespace {

/// The mask types, indexed by GameMaker's numbers for them. Number 4 is a separate precise mask for each
/// frame.
constexpr std::array gameMakerKinds{GameMakerMask::Precise, GameMakerMask::Rectangle,
                                    GameMakerMask::Ellipse, GameMakerMask::Diamond,
                                    GameMakerMask::Precise, GameMakerMask::RotatedRectangle};

/// A GameMaker sprite's .yy file. GameMaker 2.3 renamed most keys, and moved some into "sequence".
class GameMakerSprite
{
public:
    GameMakerSprite(const Source &source, const Json &root) : m_source(source), m_root(root) {}

    Result<Decoded> read()
    {
        const QSize size(wholeNumber("width"), wholeNumber("height"));
        const Json::Array &frames = m_root["frames"].items();
        if (m_root["type"].number().value_or(0) != 0)
            return Error{Tr::tr("this sprite is a Spine or vector sprite, which Hitlab does not read"), true};
        if (frames.empty() || size.isEmpty())
            return Error{Tr::tr("this sprite has no frames"), true};
        const Status fits = limits::checkImageSize(size.width(), size.height());
        if (const Status all = fits ? limits::checkFrameTotals(std::ssize(frames),
                                                               std::ssize(frames) * IntRect::of(size).area())
                                    : fits;
            !all)
            return all.error();
        for (const Json &frame : frames) {
            if (const Status added =
                    addFrame(frame["name"].text().value_or(frame["id"].text().value_or(QString())), size);
                !added)
                return added.error();
        }
        addAnimation();
        addMasks(size);
        return m_art;
    }

private:
    const Json &setting(const char *name, const char *olderName) const
    {
        for (const Json *found : {&m_root[name], &m_root["sequence"][name]}) {
            if (!found->isNull())
                return *found;
        }
        return m_root[olderName];
    }
    int wholeNumber(const char *name, const char *olderName = "", int fallback = 0) const
    {
        return static_cast<int>(std::clamp(setting(name, olderName).number().value_or(fallback),
                                           -limits::hitboxReach / 2, limits::hitboxReach / 2));
    }

    Status addFrame(const QString &id, QSize size)
    {
        const QString path =
            QFileInfo(m_source.path).absoluteDir().filePath(QFileInfo(id).fileName() + ".png");
        m_art.pages += path;
        const Result<Decoded> picture = decodeFile(path, true, {});
        if (!picture)
            return picture.error().about(Tr::tr("its frame %1").arg(QFileInfo(path).fileName()));
        m_ids += id;
        m_art.appendNumbered(picture->frames.first().art.image().copy(QRect({}, size)), 0);
        m_art.frames.last().givenPivot =
            Vec2::of(QPoint(wholeNumber("xorigin", "xorig"), wholeNumber("yorigin", "yorig")));
        return Success{};
    }

    void addAnimation()
    {
        // A speed given in frames per game frame is converted assuming GameMaker's usual 60 game frames a
        // second.
        const double perSecond = setting("playbackSpeed", "").number().value_or(0)
                                 * (wholeNumber("playbackSpeedType") == 1 ? 60 : 1);
        if (m_art.frames.size() < 2)
            return;
        Animation animation{QFileInfo(m_source.path).completeBaseName(),
                            animationNamed({}, {}, static_cast<int>(m_ids.size())).steps};
        std::vector<double> lengths(m_ids.size(), 1);
        for (const Json &track : m_root["sequence"]["tracks"].items()) {
            for (const Json &key : track["keyframes"]["Keyframes"].items()) {
                if (const qsizetype frame =
                        m_ids.indexOf(key["Channels"]["0"]["Id"]["name"].text().value_or(QString()));
                    frame >= 0)
                    lengths[frame] = key["Length"].number().value_or(1);
            }
        }
        for (AnimationStep &step : animation.steps) {
            step.duration =
                perSecond > 0 ? std::clamp(1000 * lengths[step.frame] / perSecond, 1.0, limits::frameDuration)
                              : 0;
            m_art.frames[step.frame].duration = qRound(step.duration);
        }
        m_art.animations = {animation};
    }

    void addMasks(QSize size)
    {
        const int kind = std::clamp(wholeNumber("collisionKind", "colkind", 1), 0,
                                    static_cast<int>(gameMakerKinds.size()) - 1);
        const bool isForEachFrame = kind == 4 || (kind == 0 && m_root["sepmasks"].boolean().value_or(false));
        const IntRect box =
            wholeNumber("bboxMode", "bboxmode") == 1
                ? IntRect::of(size)
                : IntRect::fromEdges(wholeNumber("bbox_left"), wholeNumber("bbox_top"),
                                     wholeNumber("bbox_right") + 1, wholeNumber("bbox_bottom") + 1);
        const auto pixelsOf = [&](const Frame &frame) {
            return BitMask::fromAlpha(
                frame.art.image(), std::clamp(wholeNumber("collisionTolerance", "coltolerance") + 1, 1, 255));
        };
        BitMask all(size);
        for (const Frame &frame : std::as_const(m_art.frames))
            all.unite(pixelsOf(frame), {});
        m_art.hasOneSetOfHitboxes = !isForEachFrame;
        for (Frame &frame : m_art.frames) {
            const Frame &first = m_art.frames.first();
            frame.spriteMask = !isForEachFrame && first.spriteMask
                                   ? first.spriteMask
                                   : std::make_shared<const SpriteMask>(SpriteMask{
                                       gameMakerKinds.at(kind), box, isForEachFrame ? pixelsOf(frame) : all,
                                       wholeNumber("bboxMode", "bboxmode") == 2});
            if (!isForEachFrame && &frame != &first)
                frame.hitboxes = first.hitboxes;
            else
                appendHitboxes(frame.hitboxes, "body", shapesOf(*frame.spriteMask));
        }
    }

    static std::vector<Shape> shapesOf(const SpriteMask &mask)
    {
        if (mask.box.isEmpty())
            return {};
        if (mask.type != GameMakerMask::Precise)
            return {shapeOfMask(mask.type, mask.box)};
        PlacedMask inBox(IntRect::of(mask.pixels.size()));
        inBox.fill(mask.box);
        inBox.bits.intersectWith(mask.pixels);
        return fitShapes(inBox.bits, {.tolerance = 0});
    }

    const Source &m_source;
    const Json &m_root;
    QStringList m_ids;
    Decoded m_art;
};

Result<Decoded> readGameMakerSprite(const Source &source)
{
    const Result<Json> root = Json::parse(gamemaker::withoutTrailingCommas(source.bytes));
    return root ? GameMakerSprite(source, *root).read() : root.error();
}

/// The single shape that all frames of the asset share, or an error that says why it cannot be a GameMaker
/// mask.
Result<Shape> soleShapeOf(const Asset &asset, const KindTable &kinds)
{
    std::optional<Shape> sole;
    for (const StepRef &step : stepsInFile(asset)) {
        const QList<Hitbox> hitboxes = asset.frame(step, kinds).hitboxes;
        if (hitboxes.size() != 1 || hitboxes.first().kind != u"body")
            return Error{
                Tr::tr(
                    "a GameMaker sprite has exactly one mask, of the type 'body'; this frame has %1 hitboxes")
                    .arg(countText(hitboxes.size()))}
                .about(framePlace(asset.art->frames[step.frame].name));
        if (sole && !isNearlySame(*sole, hitboxes.first().shape))
            return Error{Tr::tr("a GameMaker sprite has one mask for all frames, but its hitbox differs "
                                "between them; copy one to all frames")};
        sole = hitboxes.first().shape;
    }
    return sole.value_or(Shape());
}

Result<FileEdits> writeGameMakerSprite(const Asset &asset, const KindTable &kinds)
{
    const Result<Shape> shape = soleShapeOf(asset, kinds);
    const QString path = asset.recipe.sources.first();
    const Result<QByteArray> text = shape ? readForEditing(path) : shape.error();
    if (!text)
        return text.error();
    const std::optional<GameMakerMask> type = maskTypeOf(*shape);
    const std::optional<IntRect> box = asWholeBox(boundsOf(*shape));
    if (!type || !box)
        return Error{Tr::tr("a GameMaker mask can be set only to an upright box, an ellipse or a diamond")};
    const SpriteMask &present = *asset.art->frames.first().spriteMask;
    const GameMakerMask wanted =
        *type == GameMakerMask::Rectangle && present.type == GameMakerMask::RotatedRectangle ? present.type
                                                                                             : *type;
    QList<std::pair<const char *, qint64>> values{
        {"collisionKind|colkind", std::ranges::find(gameMakerKinds, wanted) - gameMakerKinds.begin()}};
    // Set the bounding box mode to 2 (manual). In any other mode GameMaker would recompute the box.
    if (*box != present.box)
        values += {{"bbox[Mm]ode", 2},
                   {"bbox_left", box->x},
                   {"bbox_top", box->y},
                   {"bbox_right", box->right() - 1},
                   {"bbox_bottom", box->bottom() - 1}};
    QList<TextPatch> patches;
    for (const auto &[key, value] : std::as_const(values)) {
        const QRegularExpressionMatch match =
            QRegularExpression(QStringLiteral(R"re("(?:%1)"\s*:\s*(-?[\d.]+))re").arg(QLatin1String(key)))
                .match(QString::fromLatin1(*text));
        if (!match.hasMatch())
            return Error{
                Tr::tr("it has no %1 to change; save it in GameMaker first").arg(QLatin1String(key))};
        patches.append({match.capturedStart(1), match.capturedEnd(1), QByteArray::number(value)});
    }
    return FileEdits{{{path, *text, patched(*text, patches)}}};
}

} // namespace

Importer gameMakerSprite()
{
    return {.name = Tr::tr("a GameMaker sprite"),
            .extensions = {"yy"},
            .kind = Importer::Kind::Atlas,
            .recognises =
                [](const Source &start) {
                    return start.bytes.left(4096).contains(R"("bbox_left")")
                           && start.bytes.left(64).trimmed().startsWith('{');
                },
            .read = readGameMakerSprite,
            .writeBack = writeGameMakerSprite,
            .isOfGame = true};
}

} // namespace hitlab::formats
