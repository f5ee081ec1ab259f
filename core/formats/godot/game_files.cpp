#include "core/formats/godot/game_files.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/text_encoding.h"
#include "core/formats/godot/binary_resource.h"
#include "core/import/importer.h"
#include "core/import/page_finder.h"
#include "core/mask/pixel_rows.h"
#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace hitlab::godot {

namespace {

/// Maps each uid in the project to its file. A picture's uid is in the .import file beside it.
QHash<QString, QString> pathsByUid(const QString &root)
{
    static const QRegularExpression ownUid(R"re(\A(?:\[gd_[^\]]*|\[remap\][^\[]*)\buid="(uid://\w+)")re");
    QHash<QString, QString> paths;
    for (const QString &path : filesBelow(root, {"*.tscn", "*.tres", "*.res", "*.import"})) {
        Result<QByteArray> text =
            path.endsWith(u".res") ? readFile(path, limits::metadataBytes) : readFileStart(path, 1024);
        if (text && isBinaryResource(*text))
            text = textOfBinaryResource(*text);
        if (const QRegularExpressionMatch match =
                ownUid.match(QString::fromUtf8(text ? text->left(1024) : QByteArray()));
            match.hasMatch())
            paths[match.captured(1)] = path.endsWith(u".import") ? path.chopped(7) : path;
    }
    return paths;
}

} // namespace

QImage Texture::cut(const IntRect &part) const
{
    const IntRect wanted = part.translated(area.topLeft());
    const IntRect seen = wanted.intersected(shown);
    if (seen == wanted)
        return image.copy(wanted.toQt());
    if (repeat != Repeat::None && shown == IntRect::of(image.size())) {
        const auto wrapped = [this](int at, int size) {
            const int place = (at % (2 * size) + 2 * size) % (2 * size);
            return repeat == Repeat::Mirrored && place >= size ? 2 * size - 1 - place : place % size;
        };
        QImage repeated = clearImage(wanted.size());
        for (int y = 0; y < wanted.height; ++y) {
            QRgb *row = writableRow(repeated, y);
            for (int x = 0; x < wanted.width; ++x)
                row[x] = image.pixel(wrapped(wanted.x + x, shown.width), wrapped(wanted.y + y, shown.height));
        }
        return repeated;
    }
    // QImage::copy() fills the area outside the source image with transparent pixels.
    const QImage inner = image.copy(seen.isEmpty() ? QRect(-1, -1, 1, 1) : seen.toQt());
    return inner.copy(wanted.translated(-seen.topLeft()).toQt());
}

QString projectFolderOf(const QString &path)
{
    QDir folder = QFileInfo(path).absoluteDir();
    while (!folder.exists("project.godot") && folder.cdUp()) {
    }
    return folder.exists("project.godot") ? folder.path() : QString();
}

GameFiles::GameFiles(const QString &path) : m_root(projectFolderOf(path))
{
    if (m_root.isEmpty())
        m_root = QFileInfo(path).absolutePath();
    static const QRegularExpression versionFour(R"(^config_version\s*=\s*[5-9])",
                                                QRegularExpression::MultilineOption);
    const Result<QByteArray> settings = readFileStart(m_root + "/project.godot", 4096);
    m_isGodot4 = settings && versionFour.match(QString::fromUtf8(*settings)).hasMatch();
}

Result<const Document *> GameFiles::setText(const QString &path, const QByteArray &text)
{
    m_documents.insert_or_assign(path, Document::parse(path, text, m_isGodot4));
    return document(path);
}

Result<const Document *> GameFiles::document(const QString &path)
{
    if (!m_documents.contains(path)) {
        m_paths += path;
        const Result<QByteArray> bytes = readFile(path, limits::metadataBytes);
        const QByteArray text = bytes && !isBinaryResource(*bytes) && bytes->contains('\0')
                                    ? decodeText(*bytes).utf8
                                : bytes ? *bytes
                                        : QByteArray();
        const Status whole = bytes ? checkNoMergeConflict(text) : bytes.error();
        m_documents.emplace(path, whole ? Document::parse(path, text, m_isGodot4) : whole.error());
    }
    const Result<std::shared_ptr<const Document>> &found = m_documents.at(path);
    return found ? Result<const Document *>(found->get()) : found.error();
}

QString GameFiles::pathOf(const Section &external)
{
    const QString key = external.document->path + u'\n' + external.attribute(u"path").toText();
    if (!m_foundPaths.contains(key))
        m_foundPaths.insert(key, findPath(external));
    return m_foundPaths.value(key);
}

QString GameFiles::findPath(const Section &external)
{
    const QString written = external.attribute(u"path").toText();
    const bool isFromRoot = written.startsWith(u"res://");
    const QDir folder(isFromRoot ? m_root : QFileInfo(external.document->path).absolutePath());
    const QString relative = isFromRoot ? written.mid(6) : written;
    QString path = QDir::cleanPath(folder.filePath(relative));
    if (QFileInfo::exists(path))
        return path;
    // A game that was made on Windows may have a path in the wrong letter case.
    QStringList unused;
    const Result<QString> found = PageFinder(folder.filePath("project.godot"), false).find(relative, unused);
    if (found && found->compare(path, Qt::CaseInsensitive) == 0)
        return *found;
    // Look the file up by its uid, which stays the same when the file is moved.
    const QString uid = external.attribute(u"uid").toText();
    if (!uid.isEmpty() && m_isGodot4 && !m_pathOfUid)
        m_pathOfUid = pathsByUid(m_root);
    return m_pathOfUid ? m_pathOfUid->value(uid, path) : path;
}

const Section *GameFiles::resource(const Value &reference)
{
    const Section *section = reference.document ? reference.document->sectionOf(reference) : nullptr;
    if (!section || section->tag == u"sub_resource")
        return section;
    const Result<const Document *> file = document(pathOf(*section));
    if (!file)
        warn(file.error().about(section->attribute(u"path").toText()).message);
    return file ? (*file)->mainResource() : nullptr;
}

QString GameFiles::scriptText(const Value &reference)
{
    const Section *script = reference.document ? reference.document->sectionOf(reference) : nullptr;
    if (!script)
        return {};
    return script->tag == u"ext_resource" ? scriptText(pathOf(*script)) : (*script)["script/source"].toText();
}

QString GameFiles::scriptText(const QString &path)
{
    if (!m_scripts.contains(path)) {
        const Result<QByteArray> text = readFileStart(path, 1 << 18);
        m_scripts[path] = text ? QString::fromUtf8(*text) : QString();
    }
    return m_scripts[path];
}

QString GameFiles::sourceOfImported(const QString &loadPath) const
{
    // Godot names an imported file after the source picture, plus the MD5 of that picture's path.
    const QString name = QFileInfo(loadPath).fileName();
    for (const QString &path : filesBelow(m_root, {name.section(u'-', 0, -2)})) {
        const QByteArray digest = QCryptographicHash::hash(
            "res://" + QDir(m_root).relativeFilePath(path).toUtf8(), QCryptographicHash::Md5);
        if (name.contains(QLatin1String(digest.toHex())))
            return path;
    }
    return {};
}

QImage GameFiles::picture(const QString &path)
{
    if (!m_pictures.contains(path)) {
        m_paths += path;
        Result<Decoded> decoded = decodeFile(path, true, {});
        m_pixels += decoded ? IntRect::of(decoded->frames.first().art.size()).area() : 0;
        if (const Status fits = limits::checkFrameTotals(1, m_pixels); !fits)
            decoded = fits.error();
        if (!decoded) {
            m_pictureError = Tr::tr("its picture %1 is left out: %2")
                                 .arg(QDir(m_root).relativeFilePath(path), decoded.error().message);
            warn(m_pictureError);
        }
        m_pictures[path] = decoded ? decoded->frames.first().art.image() : QImage();
    }
    return m_pictures[path];
}

QImage GameFiles::embeddedPicture(const Section &image)
{
    const QString key = image.document->path + u'#' + image.attribute(u"id").toText();
    if (m_pictures.contains(key))
        return m_pictures[key];
    const Value &data = image["data"];
    QByteArray bytes = QByteArray::fromBase64(
        data[u"data"].type == Value::Type::Call ? data[u"data"].toText().toLatin1() : QByteArray());
    for (const double byte : data[u"data"].numbers)
        bytes += static_cast<char>(static_cast<int>(std::clamp(byte, 0.0, 255.0)));
    const int depth = static_cast<int>(QStringList{"RGB8", "RGBA8"}.indexOf(data[u"format"].toText())) + 3;
    const int width = data[u"width"].toInt(0);
    const int height = data[u"height"].toInt(0);
    if (depth < 3 || width <= 0 || height <= 0 || !limits::checkImageSize(width, height)
        || bytes.size() < qsizetype{width} * height * depth) {
        warn(Tr::tr("a picture inside it is left out, because it is not plain RGB8 or RGBA8"));
        return m_pictures[key] = {};
    }
    return m_pictures[key] =
               QImage(reinterpret_cast<const uchar *>(bytes.constData()), width, height,
                      qsizetype{width} * depth, depth == 4 ? QImage::Format_RGBA8888 : QImage::Format_RGB888)
                   .convertToFormat(QImage::Format_ARGB32);
}

Texture GameFiles::texture(const Value &reference, int depth)
{
    const auto whole = [](const QImage &image) {
        return Texture{image, IntRect::of(image.size()), IntRect::of(image.size())};
    };
    const Section *named = reference.document ? reference.document->sectionOf(reference) : nullptr;
    if (named && named->tag == u"ext_resource" && !pathOf(*named).endsWith(u".tres")
        && !pathOf(*named).endsWith(u".res"))
        return whole(picture(pathOf(*named)));
    const Section *section = depth < limits::godotNesting ? resource(reference) : nullptr;
    if (!section)
        return {};
    if (const QString imported = (*section)["load_path"].toText(); !imported.isEmpty()) {
        if (!m_pictures.contains(imported)) {
            const QString source = sourceOfImported(imported);
            const QImage image = picture(source.isEmpty() ? QString(m_root + imported.mid(5)) : source);
            m_pictures[imported] = image;
        }
        return whole(m_pictures[imported]);
    }
    if (section->type() == u"CanvasTexture")
        return texture((*section)["diffuse_texture"], depth + 1);
    if (const Section *image = resource((*section)["image"]))
        return whole(embeddedPicture(*image));
    if (section->type() != u"AtlasTexture") {
        warn(Tr::tr("a texture of the type %1 is left out, because Godot draws it while the game runs")
                 .arg(section->type()));
        return {};
    }
    const Texture atlas = texture((*section)["atlas"], depth + 1);
    const auto wholePixels = [](const Box &box) {
        const auto near = [](double value) {
            return static_cast<int>(std::clamp(std::round(value), -1e5, 1e5));
        };
        return IntRect{near(box.left), near(box.top), near(box.width()), near(box.height())};
    };
    const IntRect given = wholePixels((*section)["region"].toBox());
    const IntRect margin = wholePixels((*section)["margin"].toBox());
    const IntRect region = given.isEmpty() ? atlas.area : given.translated(atlas.area.topLeft());
    return {atlas.image,
            {region.x - margin.x, region.y - margin.y, region.width + margin.width,
             region.height + margin.height},
            region.intersected(atlas.shown)};
}

Repeat GameFiles::importedRepeat(const Value &reference)
{
    const Section *named = reference.document ? reference.document->sectionOf(reference) : nullptr;
    if (!named || named->tag != u"ext_resource")
        return Repeat::None;
    const QString path = pathOf(*named) + ".import";
    if (!m_repeats.contains(path)) {
        static const QRegularExpression flag("^flags/repeat=(?:(1|true)|2)",
                                             QRegularExpression::MultilineOption);
        const Result<QByteArray> text = readFileStart(path, 4096);
        const QRegularExpressionMatch match = flag.match(QString::fromUtf8(text ? *text : QByteArray()));
        m_repeats[path] = !match.hasMatch()      ? Repeat::None
                          : match.hasCaptured(1) ? Repeat::Tiled
                                                 : Repeat::Mirrored;
    }
    return m_repeats[path];
}

void GameFiles::warn(const QString &warning)
{
    constexpr qsizetype most = 100;
    if (m_warnings.size() < most && !m_warnings.contains(warning))
        m_warnings += warning;
}

} // namespace hitlab::godot
