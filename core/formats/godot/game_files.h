#pragma once

#include "core/formats/godot/document.h"
#include <QImage>
#include <map>

namespace hitlab::godot {

/// What a sprite shows where its region goes past the texture. The values are those of Godot 3's import flag.
enum class Repeat { None, Tiled, Mirrored };

/// A Godot texture, as used by a sprite or a tile.
struct Texture {
    QImage image;
    /// `area` is the texture's rectangle on the image. `shown` is the part of the image that the texture
    /// displays.
    IntRect area;
    IntRect shown;
    Repeat repeat = Repeat::None;

    /// Returns part of the texture. Unless it repeats, pixels outside `shown` are transparent.
    QImage cut(const IntRect &part) const;
};

/// The nearest folder above the file that contains a project.godot. Empty if there is none.
QString projectFolderOf(const QString &path);

/// Reads and caches the files of one Godot project. A file that cannot be read causes a warning.
class GameFiles
{
public:
    /// `res://` is taken to be the nearest folder above the file at `path` that contains a project.godot.
    explicit GameFiles(const QString &path);

    const QString &root() const { return m_root; }
    /// Parses `text` and uses it instead of the file's content. Invalidates the sections and values of the
    /// earlier text.
    Result<const Document *> setText(const QString &path, const QByteArray &text);
    Result<const Document *> document(const QString &path);
    /// The file that an ext_resource names.
    QString pathOf(const Section &external);
    /// Returns the section that holds the resource's properties, which may be in another file. Null if there
    /// is none.
    const Section *resource(const Value &reference);
    /// The start of a script's text. Empty if it cannot be read.
    QString scriptText(const Value &reference);
    QString scriptText(const QString &path);
    /// Loads the referenced texture. The result's image is null if there is no such texture.
    Texture texture(const Value &reference, int depth = 0);
    /// How the referenced picture repeats according to its .import file, which is where Godot 3 keeps that.
    Repeat importedRepeat(const Value &reference);

    void warn(const QString &warning);
    const QStringList &warnings() const { return m_warnings; }
    /// The warning about the last picture that could not be read, if any.
    const QString &pictureError() const { return m_pictureError; }
    /// The paths of all files that were read or looked for, except those supplied through setText().
    const QStringList &paths() const { return m_paths; }

private:
    QString findPath(const Section &external);
    QImage picture(const QString &path);
    /// The path of the picture from which Godot made the imported file `loadPath`; empty if there is none.
    QString sourceOfImported(const QString &loadPath) const;
    QImage embeddedPicture(const Section &image);

    QString m_root;
    bool m_isGodot4 = false;
    /// Maps uids to paths. Built the first time that a referenced path does not exist.
    std::optional<QHash<QString, QString>> m_pathOfUid;
    std::map<QString, Result<std::shared_ptr<const Document>>> m_documents;
    QHash<QString, QString> m_foundPaths;
    QHash<QString, QImage> m_pictures;
    QHash<QString, QString> m_scripts;
    QHash<QString, Repeat> m_repeats;
    qint64 m_pixels = 0;
    QStringList m_paths;
    QStringList m_warnings;
    QString m_pictureError;
};

} // namespace hitlab::godot
