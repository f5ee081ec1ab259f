#include "core/base/written_files.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/text_encoding.h"

#include <QDir>

namespace hitlab {

WrittenFiles::WrittenFiles(const QString &folder) : m_folder(realPath(folder))
{
    const Result<QByteArray> bytes = readFile(path(), limits::metadataBytes);
    const Result<Json> json = bytes ? Json::parse(decodeText(*bytes).utf8) : bytes.error();
    if (!json)
        return;
    const QDir root(m_folder);
    for (const auto &[name, value] : (*json)["files"].members()) {
        const auto text = [&entry = value](const char *key) { return entry[key].text().value_or(QString()); };
        const QString art =
            text("art").isEmpty() ? QString() : QDir::cleanPath(root.absoluteFilePath(text("art")));
        if (root.exists(name))
            m_entries[name] = {text("digest").toLatin1(),
                               {art, text("asset"), text("format"), text("baseName")}};
    }
}

bool WrittenFiles::isOwn(const QString &name, const QByteArray &digest, const FileOrigin &origin) const
{
    const auto entry = m_entries.constFind(name);
    return entry != m_entries.constEnd() && entry->digest == digest
           && !isOtherArt(entry->origin.art, origin.art);
}

Status WrittenFiles::save() const
{
    const QDir root(m_folder);
    Json::Object files;
    for (const auto &[name, entry] : m_entries.asKeyValueRange()) {
        const FileOrigin &origin = entry.origin;
        Json::Object members{{"digest", QString::fromLatin1(entry.digest)}};
        if (!origin.art.isEmpty())
            members.push_back(
                {"art", origin.art.startsWith(u":/") ? origin.art : root.relativeFilePath(origin.art)});
        if (!origin.format.isEmpty())
            members.insert(
                members.end(),
                {{"asset", origin.asset}, {"format", origin.format}, {"baseName", origin.baseName}});
        files.push_back({name, std::move(members)});
    }
    const QString about =
        QStringLiteral("What Hitlab last wrote here. It keeps a backup before it replaces anything else.");
    return writeFile(path(), Json(Json::Object{{"about", about}, {"files", std::move(files)}}).toText());
}

QString WrittenFiles::path() const
{
    return QDir(m_folder).filePath(".hitlab-written");
}

bool isOtherArt(const QString &earlier, const QString &art)
{
    return !earlier.isEmpty() && earlier != art && QFileInfo::exists(earlier) && !isSameFile(earlier, art);
}

} // namespace hitlab
