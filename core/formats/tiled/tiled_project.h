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

/// What a map or a tileset takes from the files around it: templates, and the defaults of classes.
class TiledProject
{
public:
    /// Reads the classes of the nearest .tiled-project in or above the folder.
    explicit TiledProject(const QString &folder);

    PropertyMap defaultsOf(const QString &className) const { return m_defaults.value(className); }
    /// Reads each file once. The result lasts as long as this object.
    Result<TiledTemplate> templateAt(const QString &path);

    /// The files that were read or looked for.
    const QStringList &files() const { return m_files; }
    /// Why the project's file cannot be read; empty if it can, or there is none.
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
