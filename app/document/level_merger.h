#pragma once

#include "app/document/document.h"
#include "app/document/latest_job.h"

namespace hitlab {

/// Rebuilds the merged collision outlines of the document's levels on a worker thread whenever they are out
/// of date.
class LevelMerger : public QObject
{
    Q_OBJECT

public:
    LevelMerger(Document &document, QObject *parent);

signals:
    /// Emitted when merging a level's outlines fails after it had previously succeeded.
    void failed(const QString &message);

private:
    void merge();
    void take(AssetId id, const std::shared_ptr<const LevelOutlines> &outlines);

    Document &m_document;
    LatestJob m_job{this};
    bool m_isTaking = false;
};

} // namespace hitlab
