#include "app/document/autosave.h"

#include "core/base/files.h"
#include "core/project/project_file.h"

#include "app/document/user_folders.h"
#include <QUuid>

namespace hitlab {
namespace {

QDir recoveryFolder()
{
    return {userDataFolder() + "/recovery"};
}

/// Takes the lock for this autosave file. Returns null if another program holds it.
std::unique_ptr<QLockFile> lockOf(const QString &path)
{
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

Autosave::Autosave(const Document &document) : m_document(document)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(2000);
    connect(&m_delay, &QTimer::timeout, this, &Autosave::update);
    const auto soon = [this] {
        if (!m_document.isModified())
            release();
        else if (!m_delay.isActive())
            m_delay.start();
    };
    connect(&document, &Document::changed, this, [this] {
        if (m_document.isModified() && !m_delay.isActive())
            m_delay.start();
    });
    connect(&document.history(), &QUndoStack::indexChanged, this, soon);
    connect(&document.history(), &QUndoStack::cleanChanged, this, soon);
}

Autosave::~Autosave()
{
    release();
}

void Autosave::setOrigin(const QString &projectPath, const QByteArray &digest)
{
    m_origin = projectPath;
    m_originDigest = digest;
}

void Autosave::update()
{
    if (!m_isEnabled || !m_document.isModified() || (m_written && m_written->project == m_document.project()))
        return;
    if (m_path.isEmpty()) {
        recoveryFolder().mkpath(".");
        m_path = recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128) + ".hitlab");
        m_lock = lockOf(m_path);
    }
    m_written = m_document.state();
    m_lane.submit([this, scene = *m_written, path = m_path, origin = m_origin, digest = m_originDigest] {
        const Result<QByteArray> text = projectToText(scene, QFileInfo(realPath(path)).dir());
        Status status = text ? writeFile(path + ".origin", origin.toUtf8()) : text.error();
        if (status)
            status = writeFile(path + ".digest", digest);
        if (status)
            status = writeFile(path, *text);
        QMetaObject::invokeMethod(this, [this, status] {
            if (!std::exchange(m_hasFailed, !status) && !status)
                emit failed(tr("Autosave failed, so please save soon. %1").arg(status.error().message));
        });
    });
}

void Autosave::release()
{
    m_delay.stop();
    m_lane.dropWaiting();
    m_pool.waitForDone();
    if (!m_path.isEmpty())
        discard({std::exchange(m_path, {})});
    m_lock.reset();
    m_written.reset();
}

QList<Autosave::Leftover> Autosave::leftovers()
{
    QList<Leftover> found;
    for (const QFileInfo &file : recoveryFolder().entryInfoList({"*.hitlab"}, QDir::Files, QDir::Time)) {
        if (!lockOf(file.filePath()))
            continue;
        const Result<QByteArray> origin = readFileStart(file.filePath() + ".origin", 65'536);
        const Result<QByteArray> digest = readFileStart(file.filePath() + ".digest", 256);
        found.append({file.filePath(), origin ? QString::fromUtf8(*origin) : QString(), file.lastModified(),
                      digest ? *digest : QByteArray()});
    }
    return found;
}

void Autosave::discard(const Leftover &leftover)
{
    for (const char *ending : {"", ".origin", ".digest"})
        QFile::remove(leftover.path + ending);
}

void Autosave::adopt(const Leftover &leftover)
{
    release();
    m_lock = lockOf(leftover.path);
    m_path = m_lock ? leftover.path : QString();
    m_delay.start();
}

} // namespace hitlab
