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
    /// A level could be built until now, and no longer can.
    void failed(const QString &message);

private:
    void merge();
    void take(AssetId id, const std::shared_ptr<const LevelOutlines> &outlines);

    Document &m_document;
    LatestJob m_job;
    bool m_isTaking = false;
};

} // namespace hitlab
