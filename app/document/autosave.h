#pragma once

#include "app/document/document.h"
#include "app/document/lane.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace hitlab {

/// Keeps a copy of unsaved changes in the user's data folder, at most two seconds old. If no running program
/// holds a copy's lock, that copy was left by a crash.
class Autosave : public QObject
{
    Q_OBJECT

public:
    struct Leftover {
        QString path;
        /// The path of the project that was being edited. Empty if that project was never saved.
        QString origin;
        QDateTime savedAt;
        /// The digest of the project file at `origin`, taken when the unsaved changes began.
        QByteArray originDigest;
    };

    explicit Autosave(const Document &document);
    /// Deletes the autosave copy, because the window has already asked about unsaved work.
    ~Autosave() override;

    void setOrigin(const QString &projectPath, const QByteArray &digest);
    void setEnabled(bool enabled) { m_isEnabled = enabled; }

    /// The autosave copies left by crashes, newest first.
    static QList<Leftover> leftovers();
    static void discard(const Leftover &leftover);
    /// Takes over a crash's leftover file as this program's autosave file, so that the recovered changes are
    /// never missing from disk.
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
    /// The state that was last written to the autosave copy.
    std::optional<Document::State> m_written;
    bool m_hasFailed = false;
    bool m_isEnabled = true;
    QTimer m_delay;
    QThreadPool m_pool;
    Lane m_lane{m_pool};
};

} // namespace hitlab
