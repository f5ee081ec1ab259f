#include "core/formats/tiled/tiled_project.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/base/text_encoding.h"
#include "core/formats/tiled/json_tileset.h"
#include "core/formats/tiled/tiled_properties.h"
#include "core/model/drawn_hitboxes.h"
#include <QDir>

namespace hitlab {

namespace {

Result<QByteArray> readTextFile(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::metadataBytes);
    return bytes ? Result<QByteArray>(decodeText(*bytes).utf8) : bytes;
}

/// Finds the nearest Tiled project file in or above the folder. The search stops at the top of a repository,
/// so that another game's classes are not used.
QString nearestProjectFile(QDir folder)
{
    do {
        if (const QStringList names = folder.entryList({"*.tiled-project"}, QDir::Files, QDir::Name);
            !names.isEmpty())
            return folder.filePath(names.first());
    } while (!folder.exists(".git") && folder.cdUp());
    return {};
}

} // namespace

TiledProject::TiledProject(const QString &folder)
{
    const QString path = nearestProjectFile(QDir(folder));
    if (path.isEmpty())
        return;
    m_files += path;
    const Result<QByteArray> text = readTextFile(path);
    const Result<Json> json = text ? Json::parse(*text) : text.error();
    if (!json) {
        m_error = json.error().about(path).message;
        return;
    }
    for (const Json &type : (*json)["propertyTypes"].items()) {
        Json::Object members;
        for (const Json &member : type["members"].items())
            members.push_back({tiledText(member["name"]), member["value"]});
        m_defaults[tiledText(type["name"])] = withUsualTypes(propertiesOfObject(members));
    }
}

Result<TiledTemplate> TiledProject::templateAt(const QString &path)
{
    if (!m_templates.contains(path)) {
        m_files += path;
        const Result<TiledTemplate> read = readTemplate(path);
        m_templates.emplace(
            path,
            read ? read : read.error().about(Tr::tr("its template %1").arg(QFileInfo(path).fileName())));
    }
    return m_templates.at(path);
}

Result<TiledTemplate> TiledProject::readTemplate(const QString &path)
{
    const Result<QByteArray> text = readTextFile(path);
    if (!text)
        return text.error();
    TiledTemplate found;
    if (XmlDocument::rootNameOf(*text).isEmpty()) {
        const Result<Json> json = Json::parse(*text);
        if (!json)
            return json.error();
        m_documents.push_back(tileFromJsonLayer(Json::Object{{"objects", Json::Array{(*json)["object"]}}}));
        if ((*json)["object"].isObject())
            found = {m_documents.back().root().child("objectgroup").child("object"),
                     tiledText((*json)["tileset"]["source"]),
                     tiledText((*json)["tileset"]["firstgid"]).toUInt()};
    } else {
        Result<XmlDocument> xml = XmlDocument::parse(*text);
        if (!xml)
            return xml.error();
        const XmlElement root = m_documents.emplace_back(std::move(*xml)).root();
        found = {root.child("object"), root.child("tileset").attribute("source"),
                 root.child("tileset").attribute("firstgid").toUInt()};
    }
    if (!found.object)
        return Error{Tr::tr("it holds no object")};
    if (!found.tileset.isEmpty())
        found.tileset = realPath(QFileInfo(path).dir().filePath(found.tileset));
    return found;
}

} // namespace hitlab
