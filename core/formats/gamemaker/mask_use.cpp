#include "core/formats/gamemaker/mask_use.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/formats/gamemaker/yy.h"
#include <QDir>
#include <QRegularExpression>

namespace hitlab::gamemaker {

namespace {

/// Only this much of each object file is searched for sprite names.
constexpr qint64 searchedBytes = qint64{1} << 20;

QByteArray startOf(const QString &path)
{
    const Result<QByteArray> bytes = readFileStart(path, searchedBytes);
    return bytes ? *bytes : QByteArray();
}

QSet<QString> capturesIn(const QString &code, const QRegularExpression &pattern)
{
    QSet<QString> captures;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(code))
        captures += match.captured(1);
    return captures;
}

} // namespace

MaskUse::MaskUse(const QString &projectFolder)
{
    for (const QFileInfo &object :
         QDir(projectFolder + "/objects").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))
        addObject(object.filePath());
}

void MaskUse::addObject(const QString &folder)
{
    static const QRegularExpression word(R"(\b([A-Za-z_]\w*))");
    static const QRegularExpression maskInCode(R"(\bmask_index\s*=\s*([A-Za-z_]\w*))");
    static const QRegularExpression drawn(R"(\bdraw_sprite\w*\s*\(\s*([A-Za-z_]\w*))");
    const QDir files(folder);
    const Result<Json> object =
        Json::parse(withoutTrailingCommas(startOf(files.filePath(files.dirName() + ".yy"))));
    if (!object)
        return;
    QString code;
    for (const QFileInfo &event : files.entryInfoList({"*.gml"}, QDir::Files))
        code += QString::fromUtf8(startOf(event.filePath())) + u'\n';
    m_onlyShown += capturesIn(code, drawn);
    QSet<QString> shown = capturesIn(code.remove(drawn), word);
    QSet<QString> masks = capturesIn(code, maskInCode);
    if (const std::optional<QString> sprite = (*object)["spriteId"]["name"].text())
        shown += *sprite;
    if (const std::optional<QString> mask = (*object)["spriteMaskId"]["name"].text())
        masks += *mask;
    m_colliding += masks;
    (masks.isEmpty() || masks.contains("sprite_index") ? m_colliding : m_onlyShown) += shown;
}

bool MaskUse::isOverruled(const QString &spriteName) const
{
    return m_onlyShown.contains(spriteName) && !m_colliding.contains(spriteName);
}

} // namespace hitlab::gamemaker
