#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QStringList>

namespace hitlab {

/// Identifies the source art of an exported file. It is left empty for output that is not an asset's export,
/// such as a saved picture, a report or a helper script.
struct FileOrigin {
    /// The path of the art's first file; empty for pasted art.
    QString art;
    /// The asset's name.
    QString asset;
    QString format;
    /// The prefix of the asset's exported file names.
    QString baseName;

    bool operator==(const FileOrigin &) const = default;
};

/// Records what Hitlab last wrote into a folder. The record is a hidden file in that folder, so that it is
/// moved and checked out together with the files.
class WrittenFiles
{
public:
    struct Entry {
        QByteArray digest;
        FileOrigin origin;
    };

    /// Loads the folder's record. A missing or damaged record is treated as empty, which at worst causes
    /// extra backups.
    explicit WrittenFiles(const QString &folder);

    /// The entries, by path relative to the folder. Files that no longer exist are left out.
    const QMap<QString, Entry> &entries() const { return m_entries; }
    /// True if the file `name` may be overwritten without a backup. `digest` is the hash of its present
    /// content, which must match what Hitlab last wrote there. `origin` is the art now being exported. The
    /// result is false if the file was exported from different art that still exists.
    bool isOwn(const QString &name, const QByteArray &digest, const FileOrigin &origin) const;

    void record(const QString &name, const Entry &entry) { m_entries[name] = entry; }
    Status save() const;
    QString path() const;

private:
    QString m_folder;
    QMap<QString, Entry> m_entries;
};

/// True if `art` and `earlier`, the art file of a previous export, are two different files. False if
/// `earlier` no longer exists: it is then assumed to have been moved to `art`, which may overwrite its
/// exported files.
bool isOtherArt(const QString &earlier, const QString &art);

} // namespace hitlab
