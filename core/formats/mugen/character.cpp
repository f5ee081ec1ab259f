#include "core/formats/mugen/character.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/text_encoding.h"
#include "core/formats/importers.h"
#include "core/formats/mugen/definition.h"
#include "core/formats/mugen/groups.h"
#include "core/formats/mugen/sff.h"
#include "core/import/foreign_formats.h"
#include "core/mask/pixel_rows.h"
#include "core/model/posed_sprite.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace hitlab::mugen {

namespace {

constexpr double millisecondsPerTick = 1000.0 / 60;

class CharacterReader
{
public:
    CharacterReader(const AirFile &air, const SffFile &sff) : m_air(air), m_sff(sff) {}

    Result<Decoded> read(const Progress &progress)
    {
        for (qsizetype done = 0; const Action &action : m_air.actions) {
            progress.report(done++, std::ssize(m_air.actions));
            if (const Status added = progress.isCancelled() ? Progress::cancelledError() : addAction(action);
                !added)
                return added.error();
        }
        m_art.saysWhatCollides = true;
        m_art.warnings += m_air.warnings;
        if (!m_missing.isEmpty())
            m_art.warnings +=
                Tr::tr("as in MUGEN, these sprites are blank, because the .sff does not have them: %1")
                    .arg(listText(m_missing, 8));
        return m_art;
    }

private:
    Frame spriteOf(int group, int image)
    {
        const auto [known, isNew] =
            m_sprites.try_emplace({group, image}, Frame{.art = m_blank, .givenPivot = Vec2{}});
        const QString name = QStringLiteral("%1,%2").arg(group).arg(image);
        if (!isNew || group < 0)
            return known->second;
        if (!m_sff.has(group, image))
            m_missing += u'(' + name + u')';
        else if (const Result<SffSprite> sprite = m_sff.sprite(group, image))
            known->second = {.art = Art(sprite->image), .givenPivot = Vec2::of(sprite->axis)};
        else
            m_art.warnings += Tr::tr("the sprite %1 is left blank: %2").arg(name, sprite.error().message);
        return known->second;
    }

    /// The element's picture, with the scale and rotation that MUGEN 1.1 allows.
    Frame pictureOf(const Element &element)
    {
        Frame frame = spriteOf(element.group, element.image);
        const Pose pose{.angle = element.flipH == element.flipV ? -element.angle : element.angle,
                        .scale = {std::abs(element.scale.x), std::abs(element.scale.y)},
                        .flipH = element.scale.x < 0,
                        .flipV = element.scale.y < 0};
        if (pose == Pose() || !checkPose(pose, frame.art.size()))
            return frame;
        const PosedSprite posed({}, frame, 1, pose);
        if (const IntRect area = posed.pixelBox();
            !area.isEmpty() && limits::checkImageSize(area.width, area.height))
            frame = {.art = Art(poseImage(frame.art.image(), posed.sampler(), area)),
                     .givenPivot = -Vec2::of(area.topLeft())};
        return frame;
    }

    void addHitboxes(Frame &frame, const Element &element) const
    {
        UniqueNames names;
        for (size_t type = 0; type < clsnKinds.size(); ++type) {
            if (element.blocks.at(type) < 0)
                continue;
            for (const ClsnBox &clsn : m_air.blocks[element.blocks.at(type)].boxes) {
                if (const Box box = axisToFrame(element, frame.pivot()).mapBox(Box::of(clsn.box));
                    !box.isEmpty() && checkShape(box))
                    frame.hitboxes.append({names.claim(clsnKinds.at(type)), clsnKinds.at(type), box});
            }
        }
    }

    Status addAction(const Action &action)
    {
        Animation animation{QString::number(action.number)};
        for (size_t index = 0; index < action.elements.size() && animation.loops; ++index) {
            const Element &element = action.elements[index];
            if (element.ticks == 0 && (index + 1 < action.elements.size() || !animation.steps.isEmpty()))
                continue;
            if (index >= action.loopStart && animation.loopStart == 0 && action.loopStart > 0)
                animation.loopStart = static_cast<int>(animation.steps.size());
            animation.loops = element.ticks >= 0;
            const double duration =
                std::min(std::max(element.ticks, 1) * millisecondsPerTick, limits::frameDuration);
            animation.steps.append({static_cast<int>(m_art.frames.size()),
                                    duration,
                                    {Vec2::of(element.offset), element.flipH, element.flipV}});
            Frame &frame = m_art.frames.emplace_back(pictureOf(element));
            frame.name = frameNameOf(action, index);
            frame.duration = qRound(duration);
            addHitboxes(frame, element);
            if (const Status fits = limits::checkFrameTotals(
                    m_art.frames.size(), m_pixels += IntRect::of(frame.art.size()).area());
                !fits)
                return fits.error();
        }
        m_art.animations += animation;
        return Success{};
    }

    const AirFile &m_air;
    const SffFile &m_sff;
    const Art m_blank{clearImage({1, 1})};
    std::map<std::pair<int, int>, Frame> m_sprites;
    QStringList m_missing;
    Decoded m_art;
    qint64 m_pixels = 0;
};

bool hasLine(const Source &start, const char *pattern)
{
    return QRegularExpression(QStringLiteral(R"(^[^\w\n;]*\[\s*)") + pattern,
                              QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption)
        .match(QString::fromLatin1(asciiCompatible(start.bytes.left(65'536))))
        .hasMatch();
}

Result<Decoded> readCharacter(const Source &source)
{
    const Result<Definition> files = definitionOf(source.path, source.bytes);
    if (!files)
        return files.error();
    const Result<QByteArray> text =
        files->air == source.path ? source.bytes : readFile(files->air, limits::mugenTextBytes);
    const Status whole = text ? checkNoMergeConflict(asciiCompatible(*text)) : text.error();
    const Result<AirFile> air = whole ? parseAir(asciiCompatible(*text)) : whole.error();
    if (!air)
        return air.error().about(QFileInfo(files->air).fileName());
    const Result<QByteArray> act = readFileStart(files->act, 1024);
    const Result<QByteArray> bytes = readFile(files->sff, limits::imageFileBytes);
    const Result<SffFile> sff = bytes ? SffFile::open(*bytes, act ? *act : QByteArray()) : bytes.error();
    if (!sff)
        return (bytes ? foreignFormatError(files->sff, *bytes, {}) : std::nullopt)
            .value_or(sff.error())
            .about(QFileInfo(files->sff).fileName());
    Result<Decoded> art = CharacterReader(*air, *sff).read(source.progress);
    if (art) {
        art->gameSize = files->size;
        art->warnings += files->warnings;
        art->pages = {files->air, files->sff, files->act, files->cns};
        art->pages.removeIf([&](const QString &path) { return path.isEmpty() || path == source.path; });
    }
    return art;
}

} // namespace

QString frameNameOf(const Action &action, size_t element)
{
    return QStringLiteral("%1/%2").arg(action.number).arg(element);
}

Affine axisToFrame(const Element &element, Vec2 pivot)
{
    return Affine::translation(-Vec2::of(element.offset))
        .then(Affine::scaling(element.flipH ? -1 : 1, element.flipV ? -1 : 1))
        .then(Affine::translation(pivot));
}

} // namespace hitlab::mugen

namespace hitlab::formats {

Importer mugenCharacter()
{
    return {.name = Tr::tr("a MUGEN character"),
            .extensions = {"def", "air"},
            .kind = Importer::Kind::BinaryAtlas,
            .recognises =
                [](const Source &start) {
                    return start.path.endsWith(u".air", Qt::CaseInsensitive)
                               ? mugen::hasLine(start, R"(begin\s+action)")
                               : start.path.endsWith(u".def", Qt::CaseInsensitive)
                                     && mugen::hasLine(start, R"(\w)");
                },
            .read = mugen::readCharacter,
            .writeBack = mugen::writeCharacter,
            .isOfGame = true};
}

} // namespace hitlab::formats
