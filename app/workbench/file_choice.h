#pragma once

// File dialogs that open in the last folder used, and the list of recent files.

#include <QStringList>

class QWidget;

namespace hitlab {

QStringList chooseFilesToOpen(QWidget &parent, const QString &title, const QString &filter);
/// Empty when cancelled. A name typed without an extension gets that of `suggestedName`.
QString chooseFileToSave(QWidget &parent, const QString &title, const QString &filter,
                         const QString &suggestedName);

/// Empty when cancelled.
QString chooseFolder(QWidget &parent, const QString &title);

/// Newest first.
QStringList recentFiles();
void addRecentFile(const QString &path);

} // namespace hitlab
