#pragma once

#include "app/document/document.h"
#include "app/document/latest_job.h"

namespace hitlab {

/// Keeps the outlines of the document's levels up to date, on a worker.
class LevelMerger : public QObject
{
    Q_OBJECT

public:
    explicit LevelMerger(Document &document);

    bool isBusy() const { return m_job.isBusy(); }

signals:
    /// Emitted when a level whose outlines could be merged before now fails to merge.
    void failed(const QString &message);

private:
    void merge();
    void take(AssetId id, const std::shared_ptr<const LevelOutlines> &outlines);

    Document &m_document;
    LatestJob m_job;
    bool m_isTaking = false;
};

} // namespace hitlab
