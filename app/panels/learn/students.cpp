#include "app/panels/learn/students.h"
#include "app/document/user_folders.h"
#include "core/base/files.h"
#include "core/base/natural_order.h"
#include "core/base/outputs.h"
#include "core/lessons/migrate/released_work.h"
#include <QCryptographicHash>
#include <QDir>
#include <QSettings>
#include <QUuid>

namespace hitlab {

namespace {

constexpr auto unclaimedCodeKey = "learn/code";

QDir workbookFolder()
{
    return {userDataFolder() + "/students"};
}

/// Returns the path of the file that stores a student's progress. Letter case is ignored: "Ann" and "ann" are
/// one student.
QString workbookPath(const QString &name)
{
    return workbookFolder().filePath(
        QCryptographicHash::hash(name.toCaseFolded().toUtf8(), QCryptographicHash::Sha1).toHex() + ".json");
}

Result<Workbook> readWorkbook(const QString &path)
{
    constexpr qint64 mostBytes = 256 << 20;
    const Result<QByteArray> bytes = readFile(path, mostBytes);
    const Result<Json> json = bytes ? Json::parse(*bytes) : bytes.error();
    return json ? workbookFromJson(*json) : json.error();
}

} // namespace

QStringList Students::names()
{
    QStringList found;
    for (const QFileInfo &file : workbookFolder().entryInfoList({"*.json"}, QDir::Files)) {
        if (const Result<Workbook> workbook = readWorkbook(file.filePath()))
            found += workbook->student;
    }
    std::ranges::sort(found, naturalLess);
    return found;
}

void Students::choose(const QString &name)
{
    const QString typed = std::exchange(m_hasTypedCode, false) ? ownCode() : QString();
    m_current = name.simplified();
    if (!typed.isEmpty() && ownCode().isEmpty()) {
        keepOwnCode(typed);
        QSettings().remove(unclaimedCodeKey);
    }
    emit currentChanged();
}

void Students::giveName(const QString &name)
{
    Workbook unnamed = workbook();
    const bool isKept = change(name.simplified(), [&](Workbook &named) {
        named.ownCode = named.ownCode.isEmpty() ? unnamed.ownCode : named.ownCode;
        // Copy the progress made without a name into the named student's records, except for lessons which
        // that student has already solved. If the student had already answered a lesson's question, keep that
        // first answer.
        for (const auto &[id, record] : unnamed.records.asKeyValueRange()) {
            const LessonRecord earlier = named.records.value(id);
            if (earlier.isSolved || !record.answer)
                continue;
            named.records[id] = record;
            if (earlier.answer)
                named.records[id].answer = earlier.hasPredictedRight() ? record.rightAnswer : earlier.answer;
        }
    });
    if (!isKept)
        return;
    QFile::remove(workbookPath({}));
    choose(name);
}

Workbook Students::workbook() const
{
    const QString name = m_current.value_or(QString());
    const Result<Workbook> read = readWorkbook(workbookPath(name));
    return read ? *read : Workbook{name};
}

bool Students::change(const QString &name, const std::function<void(Workbook &)> &edit)
{
    const QString path = workbookPath(name);
    const Result<Workbook> read = readWorkbook(path);
    Workbook changed = read ? *read : Workbook{name};
    edit(changed);
    if (changed.id.isEmpty())
        changed.id = QUuid::createUuid().toString(QUuid::Id128);

    workbookFolder().mkpath(".");
    if (!read && QFileInfo::exists(path)) {
        // The existing workbook cannot be read, so use writeOutput(), which keeps a backup of it.
        const Result<QStringList> backups = writeOutput(path, toJson(changed).toText());
        emit failed(backups ? (QStringList{read.error().about(path).message} + *backups).join(u'\n')
                            : backups.error().message);
        return bool(backups);
    }
    const Status written = writeFile(path, toJson(changed).toText());
    if (!written)
        emit failed(written.error().message);
    return bool(written);
}

void Students::keep(const Lesson &lesson, const LessonRecord &record)
{
    change(m_current.value_or(QString()), [&](Workbook &changed) { changed.keep(lesson, record); });
}

void Students::forgetWork()
{
    QFile::remove(workbookPath(m_current.value_or(QString())));
    choose({});
}

QString Students::ownCode() const
{
    return m_current ? workbook().ownCode : QSettings().value(unclaimedCodeKey).toString();
}

void Students::keepOwnCode(const QString &code)
{
    m_hasTypedCode = !m_current;
    if (m_current)
        change(*m_current, [&](Workbook &changed) { changed.ownCode = code; });
    else
        QSettings().setValue(unclaimedCodeKey, code);
}

void Students::adoptReleasedWork(const QList<Lesson> &lessons)
{
    for (const Lesson &lesson : lessons) {
        const std::optional<LessonRecord> record = releasedRecord(lesson);
        const auto adopt = [&](Workbook &changed) {
            if (changed.records.isEmpty() && changed.ownCode.isEmpty())
                changed.ownCode = QSettings().value(unclaimedCodeKey).toString();
            if (!changed.recordOf(lesson).answer)
                changed.keep(lesson, *record);
        };
        if (record && change(releasedStudent(), adopt))
            removeReleasedRecord(lesson);
    }
}

} // namespace hitlab
