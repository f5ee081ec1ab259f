#include "core/formats/mugen/definition.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/mugen/groups.h"
#include "core/import/page_finder.h"
#include <QDir>
#include <QRegularExpression>

namespace hitlab::mugen {

namespace {

constexpr double usualScreenWidth = 320;

/// The number at the start of an entry, as a multiple of `usual`. It is 1 if the entry is missing, and also,
/// with a warning, if it is no scale that a sprite can have.
double factorOf(const Group &group, const QString &name, double usual, QStringList &warnings)
{
    static const QRegularExpression number(R"(^[-+]?\d*\.?\d*)");
    const QString text = group.value(name);
    const double factor = text.isEmpty() ? 1 : number.match(text).captured().toDouble() / usual;
    if (factor >= limits::minScale && factor <= limits::maxScale)
        return factor;
    warnings +=
        Tr::tr("'%1 = %2' is ignored, because Hitlab cannot show a sprite at that size").arg(name, text);
    return 1;
}

Result<Definition> readDefinition(const QString &path, const QByteArray &def)
{
    const QList<Group> groups = groupsOf(def);
    const Group listed = groupNamed(groups, u"files");
    if (listed.value(u"anim").isEmpty() || listed.value(u"sprite").isEmpty())
        return Error{Tr::tr("this .def is no character: its [Files] do not name a sprite and an anim"), true};
    PageFinder finder(path, false);
    const auto find = [&](QStringView name) {
        QStringList unused;
        const QString written = listed.value(name);
        const Result<QString> found = written.isEmpty() ? written : finder.find(written, unused);
        return found ? *found : QString();
    };
    for (const char16_t *name : {u"anim", u"sprite"}) {
        if (find(name).isEmpty())
            return Error{Tr::tr("there is no such file")}.about(listed.value(name));
    }
    Definition definition{
        .air = find(u"anim"), .sff = find(u"sprite"), .act = find(u"pal1"), .cns = find(u"cns")};
    static const QRegularExpression stateFile(R"(\A(cmd|st\d*)\z)");
    for (const auto &[name, written] : listed.entries) {
        if (name.contains(stateFile) && !written.isEmpty())
            definition.states += find(name);
    }
    // The common states are usually the engine's, and not in the character's folder.
    if (const QString common = find(u"stcommon"); !common.isEmpty() && !definition.states.isEmpty())
        definition.states += common;
    definition.states.removeDuplicates();
    QStringList &warnings = definition.warnings;
    const Result<QByteArray> constants = readFile(definition.cns, limits::mugenTextBytes);
    if (!constants && !listed.value(u"cns").isEmpty())
        warnings += Tr::tr("the character's scale is taken as 1, because %1 cannot be read")
                        .arg(listed.value(u"cns"));
    const Group size = constants ? groupNamed(groupsOf(*constants), u"size") : Group();
    definition.size = {
        .scale = {factorOf(size, "xscale", 1, warnings), factorOf(size, "yscale", 1, warnings)},
        .screenWidth = usualScreenWidth
                       * factorOf(groupNamed(groups, u"info"), "localcoord", usualScreenWidth, warnings)};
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

} // namespace hitlab::mugen
