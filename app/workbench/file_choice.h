#pragma once

// File dialogs that open in the last folder used, and the list of recent files.

#include <QStringList>

class QWidget;

namespace hitlab {

QStringList chooseFilesToOpen(QWidget &parent, const QString &title, const QString &filter);
/// Asks for a file to save to. Returns an empty path if the user cancels. A name typed without an extension
/// gets the extension of `suggestedName`. The dialog opens in `folder`, or else in the folder used last.
QString chooseFileToSave(QWidget &parent, const QString &title, const QString &filter,
                         const QString &suggestedName, const QString &folder = {});

/// Asks for a folder. Returns an empty path if the user cancels.
QString chooseFolder(QWidget &parent, const QString &title);

/// The recently opened files, newest first.
QStringList recentFiles();
void addRecentFile(const QString &path);

} // namespace hitlab
