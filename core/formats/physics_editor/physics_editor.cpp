#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/importers.h"
#include "core/formats/physics_editor/variant_stream.h"
#include "core/geometry/polygon_ops.h"
#include "core/import/page_finder.h"
#include "core/mask/pixel_rows.h"
#include "core/model/drawn_hitboxes.h"
#include "core/model/kinds.h"

#include <QRegularExpression>

namespace hitlab::formats {

// Reads PhysicsEditor's .pes files. The layout was worked out from files of versions 4 and 5, and is
// described in resources/docs/importing.md.

namespace {

/// The size limit for a .pes file. A real file needs only a few kilobytes per body, and each parsed value
/// takes many times its file size in memory.
constexpr qint64 mostPesBytes = qint64{32} << 20;

/// Converts a .pes file's parameters to Hitlab's properties. Each PhysicsEditor exporter names them
/// differently, such as filter_maskBits or collision_mask.
PropertyMap pesProperties(const Json &parameters, bool isForMatter)
{
    static const QRegularExpression trimmings("^(is|(collision)?(filter)?)|(bits|index)$");
    static const QStringList described{
        "name",           "imageFileNames", "currentImageName", "size", "anchorPointAbs",
        "anchorPointRel", "type",           "imageFileName",    "id",   "identifier"};
    static const QMap<QString, QString> ours{{"density", "density"},
                                             {"friction", "friction"},
                                             {"restitution", "restitution"},
                                             {"elasticity", "restitution"},
                                             {"bounce", "restitution"},
                                             {"static", "static"},
                                             {"sensor", "sensor"},
                                             {"category", "category"},
                                             {"categorymask", "category"},
                                             {"mask", "mask"},
                                             {"group", "group"}};
    PropertyMap properties;
    const PropertyMap given = propertiesOfObject(parameters);
    for (const auto &[name, value] : given.asKeyValueRange()) {
        const QString plain = name.toLower().remove(u'_').remove(trimmings);
        const bool *flag = std::get_if<bool>(&value);
        // PhysicsEditor has no "dynamic" setting when its Matter exporter is selected. In such a file the
        // value is left over from another exporter, so ignore it.
        if (plain == u"dynamic" && flag) {
            if (!isForMatter)
                properties["static"] = !*flag;
        } else if (value != PropertyValue(QString()) && !described.contains(name.section(u'.', 0, 0))) {
            properties[ours.value(plain, name)] = value;
        }
    }
    return properties;
}

/// The default parameters of a PhysicsEditor exporter. The file omits any parameter that has its default
/// value.
PropertyMap pesDefaults(const QString &exporter)
{
    if (exporter.contains(u"matter", Qt::CaseInsensitive))
        return {
            {"density", 0.1}, {"friction", 0.1}, {"restitution", 0.0}, {"category", 1.0}, {"mask", 255.0}};
    if (exporter.contains(u"box2d", Qt::CaseInsensitive)
        || exporter.contains(u"andengine", Qt::CaseInsensitive)
        || exporter.contains(u"libgdx", Qt::CaseInsensitive))
        return {
            {"density", 2.0}, {"friction", 0.0}, {"restitution", 0.0}, {"category", 1.0}, {"mask", 65'535.0}};
    constexpr double allBits = 0xFFFFFFFF;
    if (exporter.contains(u"cocos2d-x", Qt::CaseInsensitive))
        return {{"density", 1.0},
                {"friction", 0.7},
                {"restitution", 0.2},
                {"category", allBits},
                {"mask", allBits}};
    return {};
}

std::optional<Vec2> pesPair(const Json &value)
{
    const Json::Array &items = value.items();
    return items.size() == 2 && items[0].number() && items[1].number()
               ? std::optional(Vec2{*items[0].number(), *items[1].number()})
               : std::nullopt;
}

class PesReader
{
public:
    explicit PesReader(const Source &source)
        : m_source(source), m_reader(source.bytes), m_finder(source.path, false)
    {
    }

    Result<Decoded> read()
    {
        m_reader.skip(4);
        const auto version = m_reader.big<quint32>();
        if (version < 4 || version > 5)
            m_decoded.warnings +=
                Tr::tr("it is in version %1 of PhysicsEditor's format, and Hitlab knows only 4 and 5")
                    .arg(version);
        m_engine = readStreamString(m_reader);
        m_decoded.content = BodySet{m_engine};
        readStreamString(m_reader);
        readStreamMap(m_reader);
        const auto count = m_reader.big<quint32>();
        if (const Status few = limits::checkFrameTotals(count, 0); !few)
            return few.error();
        while (m_decoded.frames.size() < count && !m_reader.ranOut()) {
            if (const Status body = m_source.progress.isCancelled() ? Progress::cancelledError() : readBody();
                !body)
                return body.error();
        }
        if (m_reader.ranOut())
            return damage();
        m_decoded.pages.removeDuplicates();
        return m_decoded;
    }

private:
    static Error damage()
    {
        return {
            Tr::tr("its PhysicsEditor data is damaged, cut off, or of a version that Hitlab does not know")};
    }
    bool isForMatter() const { return m_engine.contains(u"matter", Qt::CaseInsensitive); }

    /// Reads a tag and the version after it.
    QByteArrayView readTag()
    {
        const QByteArrayView tag = m_reader.take(4);
        m_reader.skip(4);
        return tag;
    }

    Status readBody()
    {
        if (readTag() != "BODY")
            return damage();
        const Json body = readStreamMap(m_reader);
        Frame frame{body["name"].text().value_or(QString::number(m_decoded.frames.size()))};
        const QString place = Tr::tr("body '%1'").arg(frame.name);
        const qsizetype earlier = m_decoded.warnings.size();
        const Result<int> height = m_reader.ranOut() ? damage() : readPicture(body, frame);
        if (!height)
            return height.error().about(place);

        // The file's coordinates start at the bottom left, with y up.
        const Affine toFrame{1, 0, 0, -1, 0, static_cast<double>(*height)};
        if (const std::optional<Vec2> anchor = pesPair(body["anchorPointAbs"]);
            anchor && anchor->length() <= limits::position)
            frame.givenPivot = toFrame.map(*anchor);
        frame.properties = overlaid(pesDefaults(m_engine), pesProperties(body, isForMatter()));
        UniqueNames names;
        for (auto left = m_reader.big<quint32>(); left > 0; --left) {
            if (const Status fixture = readFixture(frame, toFrame, names); !fixture)
                return fixture.error().about(place);
        }
        for (qsizetype i = earlier; i < m_decoded.warnings.size(); ++i)
            m_decoded.warnings[i] = Error{m_decoded.warnings[i]}.about(place).message;
        m_decoded.frames.append(frame);
        return Success{};
    }

    /// Loads the body's picture into `frame`. Returns the picture height that the body's shapes were drawn
    /// for.
    Result<int> readPicture(const Json &body, Frame &frame)
    {
        const Vec2 saved = pesPair(body["size"]).value_or(Vec2{});
        const QSize size(static_cast<int>(std::clamp(saved.x, 0.0, 1e9)),
                         static_cast<int>(std::clamp(saved.y, 0.0, 1e9)));
        const Json::Array &all = body["imageFileNames"].items();
        QString written =
            body["currentImageName"].text().value_or(body["imageFileName"].text().value_or(QString()));
        written = written.isEmpty() && !all.empty() ? all.front().text().value_or(QString()) : written;

        QStringList detours;
        const Result<QString> path = m_finder.find(written, detours);
        const Result<Decoded> image = path ? decodeFile(*path, true, m_source.progress) : path.error();
        const QSize wanted = image ? image->frames.first().art.image().size() : size.expandedTo({1, 1});
        m_pixels += IntRect::of(wanted).area();
        for (const Status &fits : {limits::checkImageSize(wanted.width(), wanted.height()),
                                   limits::checkFrameTotals(0, m_pixels)}) {
            if (!fits)
                return fits.error();
        }
        frame.art = image ? image->frames.first().art : Art(clearImage(wanted));
        if (path)
            m_decoded.pages += *path;
        // The stored path may be from another machine. A file with the same name and size is taken as the
        // same picture.
        if (path && size == wanted
            && QString(written).replace(u'\\', u'/').section(u'/', -1) == QFileInfo(*path).fileName())
            detours.clear();
        m_decoded.warnings +=
            image ? detours
                  : QStringList{
                      Tr::tr("it keeps its shapes, but has no picture: %1").arg(image.error().message)};
        if (!size.isEmpty() && size != wanted)
            m_decoded.warnings +=
                Tr::tr("its image is %1 px, but it was saved for %2, so its shapes may not fit")
                    .arg(sizeText(wanted.width(), wanted.height()), sizeText(size.width(), size.height()));
        return size.isEmpty() ? wanted.height() : size.height();
    }

    Status readFixture(Frame &frame, const Affine &toFrame, UniqueNames &names)
    {
        if (readTag() != "FIXT")
            return damage();
        m_reader.skip(2);
        const Json fixture = readStreamMap(m_reader);
        const Result<std::vector<Shape>> shapes = readShapes(toFrame);
        if (!shapes)
            return shapes.error();
        const QString kind = KindTable().solidKind();
        QString name = kind;
        for (const char *key : {"id", "identifier", "label"}) {
            if (const QString given = fixture[key].text().value_or(QString()); !given.isEmpty())
                name = given;
        }
        if (shapes->empty())
            m_decoded.warnings += Tr::tr("a shape without area is left out");
        for (const Shape &shape : *shapes)
            frame.hitboxes.append(
                {names.claim(name), kind, shape, {}, pesProperties(fixture, isForMatter())});
        return Success{};
    }

    /// Reads the shapes. An outline that touches or crosses itself is split into the regions that it
    /// encloses.
    Result<std::vector<Shape>> readShapes(const Affine &toFrame)
    {
        // Take the shape's type from its tag in the stream, because the "type" parameter can say POLYGON for
        // a circle.
        const QByteArrayView tag = readTag();
        const bool isCircle = tag == "CIRC";
        Ring ring;
        for (auto left = isCircle ? 1 : m_reader.big<quint32>(); left > 0 && !m_reader.ranOut(); --left)
            ring.push_back(toFrame.map(Vec2{readStreamDouble(m_reader), readStreamDouble(m_reader)}));
        const double radius = isCircle ? readStreamDouble(m_reader) : 0;
        if (m_reader.ranOut() || (!isCircle && tag != "POLY"))
            return damage();
        if (!std::ranges::all_of(
                ring, [&](Vec2 point) { return point.length() + std::abs(radius) <= limits::hitboxReach; }))
            return Error{Tr::tr("a shape is past the limit of %1 px from the frame's corner")
                             .arg(countText(static_cast<qint64>(limits::hitboxReach)))};
        if (isCircle)
            return radius > 0 ? std::vector<Shape>{Circle{ring.front(), radius}} : std::vector<Shape>();
        ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
        if (ring.size() > 1 && ring.front() == ring.back())
            ring.pop_back();
        if (signedArea(ring) < 0)
            std::ranges::reverse(ring);
        const std::vector<Polygon> parts = ring.size() >= 3 ? validParts({ring}) : std::vector<Polygon>();
        return std::vector<Shape>(parts.begin(), parts.end());
    }

    const Source &m_source;
    ByteReader m_reader;
    PageFinder m_finder;

    qint64 m_pixels = 0;
    QString m_engine;
    Decoded m_decoded;
};

Result<Decoded> readPes(const Source &source)
{
    if (source.bytes.size() > mostPesBytes)
        return Error{
            Tr::tr("it is past the limit of %1 MiB for a PhysicsEditor project").arg(mostPesBytes >> 20)};
    return PesReader(source).read();
}

} // namespace

Importer physicsEditor()
{
    return {.name = Tr::tr("a PhysicsEditor project"),
            .extensions = {"pes"},
            .kind = Importer::Kind::BinaryAtlas,
            .recognises = [](const Source &start) { return start.bytes.startsWith("PYED"); },
            .read = readPes};
}

} // namespace hitlab::formats
