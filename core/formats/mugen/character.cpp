#include "core/formats/mugen/character.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/text_encoding.h"
#include "core/formats/importers.h"
#include "core/formats/mugen/sff.h"
#include "core/import/page_finder.h"
#include "core/mask/pixel_rows.h"
#include "core/model/posed_sprite.h"
#include <QDir>
#include <QRegularExpression>

namespace hitlab::mugen {

namespace {

constexpr double millisecondsPerTick = 1000.0 / 60;

/// The text in an ASCII-compatible encoding. Comments may be in any encoding, since they are ignored.
QByteArray asciiCompatible(const QByteArray &bytes)
{
    return bytes.left(8).contains('\0') ? decodeText(bytes).utf8 : bytes;
}

/// The entries of the section [Files], with their names in lower case.
QMap<QString, QString> listedFiles(const QByteArray &def)
{
    QMap<QString, QString> files;
    bool isInFiles = false;
    for (const QString &whole : QString::fromUtf8(asciiCompatible(def)).split(u'\n')) {
        const QString line = whole.section(u';', 0, 0).trimmed();
        const QString name = line.section(u'=', 0, 0).trimmed().toLower();
        if (line.startsWith(u'['))
            isInFiles = line.mid(1).trimmed().startsWith(u"files", Qt::CaseInsensitive);
        else if (isInFiles && !files.contains(name))
            files[name] = line.section(u'=', 1).trimmed().remove(u'"');
    }
    return files;
}

Result<CharacterFiles> filesOfDef(const QString &path, const QByteArray &def)
{
    const QMap<QString, QString> listed = listedFiles(def);
    if (listed.value("anim").isEmpty() || listed.value("sprite").isEmpty())
        return Error{Tr::tr("this .def is no character: its [Files] do not name a sprite and an anim"), true};
    PageFinder finder(path, false);
    QStringList unused;
    const auto find = [&](const char *name) { return finder.find(listed.value(name), unused); };
    for (const char *name : {"anim", "sprite"}) {
        if (!find(name))
            return Error{Tr::tr("there is no such file")}.about(listed[name]);
    }
    return CharacterFiles{*find("anim"), *find("sprite"),
                          !listed.value("pal1").isEmpty() && find("pal1") ? *find("pal1") : QString()};
}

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
            m_missing += name;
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
    const Result<CharacterFiles> files = filesOfCharacter(source.path, source.bytes);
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
        return sff.error().about(QFileInfo(files->sff).fileName());
    Result<Decoded> art = CharacterReader(*air, *sff).read(source.progress);
    if (art) {
        art->pages = {files->air, files->sff, files->act};
        art->pages.removeIf([&](const QString &path) { return path.isEmpty() || path == source.path; });
    }
    return art;
}

} // namespace

Result<CharacterFiles> filesOfCharacter(const QString &path, const QByteArray &bytes)
{
    const QFileInfo file(path);
    if (file.suffix().compare(u"air", Qt::CaseInsensitive) != 0)
        return filesOfDef(path, bytes);
    for (const QFileInfo &def : file.dir().entryInfoList({"*.def"}, QDir::Files)) {
        const Result<QByteArray> text = readFile(def.filePath(), limits::mugenTextBytes);
        if (const Result<CharacterFiles> files =
                text ? filesOfDef(def.absoluteFilePath(), *text) : text.error();
            files && isSameFile(files->air, path))
            return CharacterFiles{path, files->sff, files->act};
    }
    QStringList unused;
    const Result<QString> sff = PageFinder(path, false).find(file.completeBaseName() + ".sff", unused);
    if (!sff)
        return Error{Tr::tr("neither a .def that names it nor a .sff of its name lies beside it")};
    return CharacterFiles{path, *sff};
}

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
