#pragma once

#include "app/document/document.h"
#include "app/document/lane.h"

#include <QDateTime>
#include <QLockFile>
#include <QTimer>

namespace hitlab {

/// Keeps an autosave file of unsaved changes in the user's data folder, at most two seconds out of date. An
/// autosave file that no running program has locked was left by a crash.
class Autosave : public QObject
{
    Q_OBJECT

public:
    struct Leftover {
        QString path;
        /// The path of the project that was being edited. Empty if that project was never saved.
        QString origin;
        QDateTime savedAt;
        /// A hash of the project file at `origin`, taken when the unsaved changes began.
        QByteArray originDigest;
    };

    explicit Autosave(const Document &document);
    /// Deletes the autosave file. By this point the window has already asked the user about any unsaved
    /// changes.
    ~Autosave() override;

    void setOrigin(const QString &projectPath, const QByteArray &digest);
    void setEnabled(bool enabled) { m_isEnabled = enabled; }

    /// Returns the autosave files left by crashes, newest first.
    static QList<Leftover> leftovers();
    static void discard(const Leftover &leftover);
    /// Continues autosaving into the file that a crash left behind, instead of starting a new file. That way
    /// the recovered changes are on disk at all times.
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
    /// The state that was last written to the autosave file.
    std::optional<Document::State> m_written;
    bool m_hasFailed = false;
    bool m_isEnabled = true;
    QTimer m_delay;
    QThreadPool m_pool;
    Lane m_lane{m_pool};
};

} // namespace hitlab
