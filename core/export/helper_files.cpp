#include "core/export/helper_files.h"

#include "core/base/files.h"

#include <QDir>

namespace hitlab {

namespace {

bool isHelper(const ExportFile &file)
{
    return file.origin == FileOrigin();
}

QString otherCopyOf(const ExportFile &file, const ExportPlan &plan)
{
    const QString own = QDir(plan.folder).filePath(file.name);
    QStringList copies = filesBelow(plan.helperRoot, {file.name});
    copies.removeIf([&](const QString &path) { return isSameFile(path, own); });
    return copies.value(0);
}

} // namespace

void dropHelpersOnDisk(ExportPlan &plan)
{
    plan.files.removeIf([&](const ExportFile &file) {
        const QString other =
            isHelper(file) && !plan.helperRoot.isEmpty() ? otherCopyOf(file, plan) : QString();
        if (other.isEmpty())
            return false;
        if (QFileInfo::exists(QDir(plan.folder).filePath(file.name))) {
            plan.warnings +=
                Tr::tr("%1: the game builds with only one copy of this file, so delete this one").arg(other);
            return false;
        }
        Result<QByteArray> content = readFile(other, 2 * file.bytes.size());
        if (!content || content->replace("\r\n", "\n") != file.bytes)
            plan.warnings += Tr::tr("%1: this is not the current version, and a second copy would break the "
                                    "game's build. Delete it and export again")
                                 .arg(other);
        return true;
    });
}

void dropRepeatedHelpers(QList<ExportPlan> &plans)
{
    QSet<std::pair<QString, QString>> planned;
    for (ExportPlan &plan : plans) {
        plan.files.removeIf([&](const ExportFile &file) {
            const std::pair key(plan.helperRoot, file.name);
            const bool isRepeated = isHelper(file) && !plan.helperRoot.isEmpty() && planned.contains(key);
            planned.insert(key);
            return isRepeated;
        });
    }
}

} // namespace hitlab
