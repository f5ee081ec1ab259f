#pragma once

#include "core/base/xml.h"
#include "core/model/properties.h"
#include <QHash>
#include <map>

namespace hitlab {

/// An object template, from a .tx or a .tj file.
struct TiledTemplate {
    XmlElement object;
    /// For a tile object: the real path of its tileset's file, and the number of that tileset's tile 0.
    QString tileset;
    qint64 firstId = 0;
};

/// Loads the data that a map or a tileset gets from other files: object templates and class defaults.
class TiledProject
{
public:
    /// Reads the classes of the nearest .tiled-project in or above the folder.
    explicit TiledProject(const QString &folder);

    PropertyMap defaultsOf(const QString &className) const { return m_defaults.value(className); }
    /// Returns the template at `path`, reading each file only once. The result stays valid as long as this
    /// object.
    Result<TiledTemplate> templateAt(const QString &path);

    /// The files that were read or looked for.
    const QStringList &files() const { return m_files; }
    /// Why the Tiled project file cannot be read. Empty if it was read, or if there is no such file.
    const QString &error() const { return m_error; }

private:
    Result<TiledTemplate> readTemplate(const QString &path);

    QHash<QString, PropertyMap> m_defaults;
    std::map<QString, Result<TiledTemplate>> m_templates;
    std::vector<XmlDocument> m_documents;
    QStringList m_files;
    QString m_error;
};

} // namespace hitlab
