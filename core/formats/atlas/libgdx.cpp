// Reads the .atlas text of libGDX and Spine, in the old syntax (xy, size, orig, offset) and the new one
// (bounds, offsets). Indentation and the order of keys mean nothing.

#include "core/base/limits.h"
#include "core/formats/atlas/atlas.h"
#include "core/formats/importers.h"

#include <QRegularExpression>
#include <QStringTokenizer>

namespace hitlab::formats {
namespace {

class LibgdxParser
{
public:
    Result<Atlas> parse(const QString &text)
    {
        int lineNumber = 0;
        for (const QStringView line : qTokenize(text, u'\n')) {
            ++lineNumber;
            if (const Status read = readLine(line.trimmed()); !read)
                return read.error().about(Tr::tr("line %1").arg(lineNumber));
        }
        finishRegion();

        for (const QString &name : std::as_const(m_indexedNames)) {
            if (const QMultiMap<int, int> &frames = m_indexed[name]; frames.size() > 1)
                m_atlas.rest.animations.append({name, stepsOf(frames.values())});
        }
        return std::move(m_atlas);
    }

private:
    struct OpenRegion {
        AtlasRegion region;
        bool hasCorner = false;
        bool hasSize = false;
        /// The pixels trimmed from the left and the bottom of the frame.
        QPoint trimmed;
        int index = -1;
    };

    Status readLine(QStringView line)
    {
        const qsizetype colon = line.indexOf(u':');
        // A line with a colon before the first page is either a header entry or a page's name (a Windows path
        // has a colon). Treat it as a header entry if it has no dot, since a file name has one.
        const bool isHeaderEntry = m_atlas.pages.isEmpty() && colon > 1 && !line.contains(u'.');
        if (!line.isEmpty() && colon >= 0 && (!m_expectsPage || isHeaderEntry))
            return readEntry(line.first(colon).trimmed(), line.sliced(colon + 1).trimmed());

        finishRegion();
        if (!line.isEmpty() && m_expectsPage)
            m_atlas.pages.append({line.toString()});
        else if (!line.isEmpty())
            m_open = OpenRegion{{line.toString(), static_cast<int>(m_atlas.pages.size()) - 1}};
        m_expectsPage = line.isEmpty();
        return limits::checkFrameTotals(std::max(m_atlas.regions.size(), m_atlas.pages.size()), 0);
    }

    Status readEntry(QStringView key, QStringView value)
    {
        if (key == u"rotate" && m_open)
            readRotation(*m_open, value);
        if (key == u"origin" && m_open)
            m_open->region.doubts.append(Tr::tr("its origin is not taken as its pivot"));
        if (key == u"scale" && !m_atlas.pages.isEmpty())
            m_atlas.pages.last().scale = value.toString();
        if (key == u"pma" && !m_atlas.pages.isEmpty())
            m_atlas.pages.last().premultiplied = value == u"true";

        static const QHash<QString, int> counts{{"xy", 2},     {"size", 2},    {"orig", 2}, {"offset", 2},
                                                {"bounds", 4}, {"offsets", 4}, {"index", 1}};
        const int count = counts.value(key.toString());
        if (count == 0 || m_atlas.pages.isEmpty())
            return Success{};
        const QList<QStringView> parts = value.left(200).split(u',');
        std::array<int, 4> numbers{};
        bool valid = parts.size() == count;
        for (int i = 0; valid && i < count; ++i) {
            numbers.at(i) = parts[i].trimmed().toInt(&valid);
            valid = valid && numbers.at(i) >= -500'000'000 && numbers.at(i) <= 500'000'000;
        }
        if (!valid)
            return Error{Tr::tr("%1 takes %2 whole numbers, not '%3'")
                             .arg(key, QString::number(count), value.left(200))};

        // A frame name that contains a colon is misread as a key and a value, as it is in libGDX. Report an
        // error, because that frame's position would otherwise overwrite the previous frame's position.
        if ((key == u"xy" || key == u"bounds") && (!m_open || m_open->hasCorner))
            return Error{Tr::tr("this %1 follows no frame name; a name may not hold a colon").arg(key)};
        if (m_open)
            applyEntry(key, numbers);
        else if (key == u"size")
            m_atlas.pages.last().declaredSize = {numbers[0], numbers[1]};
        return Success{};
    }

    void applyEntry(QStringView key, const std::array<int, 4> &numbers)
    {
        AtlasRegion &region = m_open->region;
        const QPoint first(numbers[0], numbers[1]);
        const QSize last = key == u"bounds" || key == u"offsets" ? QSize(numbers[2], numbers[3])
                                                                 : QSize(numbers[0], numbers[1]);
        if (key == u"xy" || key == u"bounds") {
            region.corner = first;
            m_open->hasCorner = true;
        }
        if (key == u"size" || key == u"bounds") {
            region.size = last;
            m_open->hasSize = true;
        }
        if (key == u"offset" || key == u"offsets")
            m_open->trimmed = first;
        if (key == u"orig" || key == u"offsets")
            region.fullSize = last;
        if (key == u"index")
            m_open->index = numbers[0];
    }

    /// The file's degrees are counter-clockwise.
    static void readRotation(OpenRegion &open, QStringView value)
    {
        static const QHash<QString, int> angles{{"false", 0}, {"0", 0},    {"true", 270}, {"90", 270},
                                                {"180", 180}, {"270", 90}, {"-90", 90}};
        const QString word = value.left(200).toString().toLower();
        open.region.storedAngle = angles.value(word);
        if (!angles.contains(word))
            open.region.doubts.append(
                Tr::tr("its rotate is not true, false or a quarter turn, and is ignored"));
    }

    void finishRegion()
    {
        std::optional<OpenRegion> open = std::exchange(m_open, std::nullopt);
        if (!open)
            return;
        AtlasRegion &region = open->region;
        if (!open->hasCorner || !open->hasSize)
            region.fault = Error{Tr::tr("it has no bounds, nor xy and size; the file may be cut off")}.about(
                framePlace(region.name));
        if (region.fullSize.isEmpty())
            region.fullSize = region.size;
        region.offset = {open->trimmed.x(),
                         std::clamp(region.fullSize.height() - region.size.height() - open->trimmed.y(),
                                    -1'000'000'000, 1'000'000'000)};

        if (open->index >= 0) {
            if (!m_indexed.contains(region.name))
                m_indexedNames.append(region.name);
            m_indexed[region.name].insert(open->index, static_cast<int>(m_atlas.regions.size()));
            region.name += '_' + QString::number(open->index);
        }
        m_atlas.regions.append(region);
    }

    Atlas m_atlas;
    bool m_expectsPage = true;
    std::optional<OpenRegion> m_open;
    /// For each region name, a map from the regions' "index" values in the file to their indices in m_atlas.
    /// Regions that share a name form an animation.
    QHash<QString, QMultiMap<int, int>> m_indexed;
    QStringList m_indexedNames;
};

Result<Atlas> parseLibgdx(const QByteArray &text)
{
    static const QRegularExpression lineEnd(R"(\r{1,2}\n|\r)");
    return LibgdxParser().parse(QString::fromUtf8(text).replace(lineEnd, "\n"));
}

bool startsLikeLibgdx(const Source &start)
{
    static const QRegularExpression entry(
        R"([\r\n][ \t]*((size|xy|bounds)[ \t]*:[ \t]*\d+[ \t]*,|(filter|format|repeat)[ \t]*:[ \t]*\w))");
    return !start.bytes.contains('\0') && !start.bytes.trimmed().startsWith('<')
           && entry.match(QString::fromUtf8(start.bytes.left(2048))).hasMatch();
}

} // namespace

Importer libgdx()
{
    return {.name = Tr::tr("a libGDX or Spine atlas"),
            .extensions = {"atlas", "atlas.txt", "pack"},
            .kind = Importer::Kind::Atlas,
            .recognises = startsLikeLibgdx,
            .read = readAtlasWith<parseLibgdx>};
}

} // namespace hitlab::formats
