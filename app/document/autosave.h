#pragma once

#include "app/document/document.h"
#include "app/document/lane.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace hitlab {

/// Keeps a copy of unsaved work in the user's data folder, at most two seconds old. A copy whose lock
/// belongs to no running program was left by a crash.
class Autosave : public QObject
{
    Q_OBJECT

public:
    struct Leftover {
        QString path;
        /// The project that it was a change to; empty for one that was never saved.
        QString origin;
        QDateTime savedAt;
        /// The digest of that project as the work started from it.
        QByteArray originDigest;
    };

    explicit Autosave(const Document &document);
    /// The window has asked about unsaved work by now, so the copy goes.
    ~Autosave() override;

    void setOrigin(const QString &projectPath, const QByteArray &digest);
    void setEnabled(bool enabled) { m_isEnabled = enabled; }

    /// Newest first.
    static QList<Leftover> leftovers();
    static void discard(const Leftover &leftover);
    /// The leftover's file becomes this program's copy, so the work is on disk at every moment.
    void adopt(const Leftover &leftover);

signals:
    void failed(const QString &message);

private:
    void update();
    void release();

    const Document &m_document;
    QString m_path;
    QString m_origin;
    QByteArray m_originDigest;
    std::unique_ptr<QLockFile> m_lock;
    /// What the copy holds.
    std::optional<Document::State> m_written;
    bool m_hasFailed = false;
    bool m_isEnabled = true;
    QTimer m_delay;
    QThreadPool m_pool;
    Lane m_lane{m_pool};
};

} // namespace hitlab
