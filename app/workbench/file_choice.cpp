#include "app/workbench/file_choice.h"

#include "core/base/file_names.h"

#include <QFileDialog>
#include <QSettings>

namespace hitlab {
namespace {

QStringList runInLastFolder(QFileDialog &dialog, const QString &selectedName = {}, const QString &folder = {})
{
    QSettings settings;
    dialog.setDirectory(folder.isEmpty() ? settings.value("lastFolder", QDir::currentPath()).toString()
                                         : folder);
    dialog.selectFile(selectedName);
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty())
        return {};
    settings.setValue("lastFolder", QFileInfo(dialog.selectedFiles().first()).absolutePath());
    return dialog.selectedFiles();
}

} // namespace

QStringList chooseFilesToOpen(QWidget &parent, const QString &title, const QString &filter)
{
    QFileDialog dialog(&parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return runInLastFolder(dialog);
}

QString chooseFileToSave(QWidget &parent, const QString &title, const QString &filter,
                         const QString &suggestedName, const QString &folder)
{
    QFileDialog dialog(&parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    return runInLastFolder(dialog, safeFileName(suggestedName), folder).value(0);
}

QString chooseFolder(QWidget &parent, const QString &title)
{
    QFileDialog dialog(&parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    return runInLastFolder(dialog).value(0);
}

QStringList recentFiles()
{
    return QSettings().value("recentFiles").toStringList();
}

void addRecentFile(const QString &path)
{
    constexpr int remembered = 10;
    QStringList files = recentFiles();
    files.removeAll(path);
    files.prepend(path);
    QSettings().setValue("recentFiles", files.mid(0, remembered));
}

} // namespace hitlab
