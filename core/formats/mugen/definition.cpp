#include "core/formats/mugen/definition.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/base/text_encoding.h"
#include "core/import/page_finder.h"
#include <QDir>
#include <QRegularExpression>

namespace hitlab::mugen {

namespace {

using Entries = QMap<QString, QString>;

constexpr double usualScreenWidth = 320;

/// The entries of a section such as [Files], with their names in lower case. The first of a name counts.
Entries entriesOf(const QByteArray &text, QLatin1String section)
{
    Entries entries;
    bool isInSection = false;
    for (const QString &whole : QString::fromUtf8(asciiCompatible(text)).replace(u'\r', u'\n').split(u'\n')) {
        const QString line = whole.section(u';', 0, 0).trimmed();
        const QString name = line.section(u'=', 0, 0).trimmed().toLower();
        if (line.startsWith(u'['))
            isInSection = line.mid(1).trimmed().startsWith(section, Qt::CaseInsensitive);
        else if (isInSection && !entries.contains(name))
            entries[name] = line.section(u'=', 1).trimmed().remove(u'"');
    }
    return entries;
}

/// The number at the start of an entry, as a multiple of `usual`. It is 1 if the entry is missing, and also,
/// with a warning, if it is no scale that a sprite can have.
double factorOf(const Entries &entries, const QString &name, double usual, QStringList &warnings)
{
    static const QRegularExpression number(R"(^[-+]?\d*\.?\d*)");
    const QString text = entries.value(name);
    const double factor = text.isEmpty() ? 1 : number.match(text).captured().toDouble() / usual;
    if (factor >= limits::minScale && factor <= limits::maxScale)
        return factor;
    warnings +=
        Tr::tr("'%1 = %2' is ignored, because Hitlab cannot show a sprite at that size").arg(name, text);
    return 1;
}

Result<Definition> readDefinition(const QString &path, const QByteArray &def)
{
    const Entries listed = entriesOf(def, QLatin1String("files"));
    if (listed.value("anim").isEmpty() || listed.value("sprite").isEmpty())
        return Error{Tr::tr("this .def is no character: its [Files] do not name a sprite and an anim"), true};
    PageFinder finder(path, false);
    const auto find = [&](const char *name) {
        QStringList unused;
        const Result<QString> found =
            listed.value(name).isEmpty() ? Result<QString>(QString()) : finder.find(listed[name], unused);
        return found ? *found : QString();
    };
    for (const char *name : {"anim", "sprite"}) {
        if (find(name).isEmpty())
            return Error{Tr::tr("there is no such file")}.about(listed[name]);
    }
    Definition definition{
        .air = find("anim"), .sff = find("sprite"), .act = find("pal1"), .cns = find("cns")};
    QStringList &warnings = definition.warnings;
    const Result<QByteArray> constants = readFile(definition.cns, limits::mugenTextBytes);
    if (!constants && !listed.value("cns").isEmpty())
        warnings +=
            Tr::tr("the character's scale is taken as 1, because %1 cannot be read").arg(listed["cns"]);
    const Entries size = constants ? entriesOf(*constants, QLatin1String("size")) : Entries();
    definition.size = {
        .scale = {factorOf(size, "xscale", 1, warnings), factorOf(size, "yscale", 1, warnings)},
        .screenWidth =
            usualScreenWidth
            * factorOf(entriesOf(def, QLatin1String("info")), "localcoord", usualScreenWidth, warnings)};
    return definition;
}

} // namespace

Result<Definition> definitionOf(const QString &path, const QByteArray &bytes)
{
    const QFileInfo file(path);
    if (file.suffix().compare(u"air", Qt::CaseInsensitive) != 0)
        return readDefinition(path, bytes);
    for (const QFileInfo &def : file.dir().entryInfoList({"*.def"}, QDir::Files)) {
        const Result<QByteArray> text = readFile(def.filePath(), limits::mugenTextBytes);
        if (Result<Definition> definition =
                text ? readDefinition(def.absoluteFilePath(), *text) : text.error();
            definition && isSameFile(definition->air, path)) {
            definition->air = path;
            return definition;
        }
    }
    QStringList unused;
    const Result<QString> sff = PageFinder(path, false).find(file.completeBaseName() + ".sff", unused);
    if (!sff)
        return Error{Tr::tr("neither a .def that names it nor a .sff of its name lies beside it")};
    return Definition{.air = path, .sff = *sff};
}

QByteArray asciiCompatible(const QByteArray &bytes)
{
    return bytes.left(8).contains('\0') ? decodeText(bytes).utf8 : bytes;
}

} // namespace hitlab::mugen
