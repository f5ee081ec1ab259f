#include "app/document/level_merger.h"

#include "core/level/outlines.h"

#include <QScopedValueRollback>

namespace hitlab {

LevelMerger::LevelMerger(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    document.follow(Part::Art | Part::Work, this, &LevelMerger::merge);
}

void LevelMerger::merge()
{
    if (m_isTaking || !m_document.project().hasLevel())
        return;
    m_job.start(
        [this, project = m_document.project()](const Progress &progress, const LatestJob::Publish &publish) {
            for (const Asset &asset : project.assets) {
                const auto outlines =
                    asset.type() == AssetType::Level ? outlinesOf(project, asset, progress) : nullptr;
                if (outlines && !progress.isCancelled())
                    publish([this, id = asset.id, outlines] { take(id, outlines); });
            }
        });
}

void LevelMerger::take(AssetId id, const std::shared_ptr<const LevelOutlines> &outlines)
{
    const Asset *before = m_document.project().findAsset(id);
    const bool wasWhole = before && checkOutlines(*before);
    {
        const QScopedValueRollback taking(m_isTaking, true);
        m_document.setOutlines(id, outlines);
    }
    if (const Status whole = wasWhole ? checkOutlines(*m_document.project().findAsset(id)) : Success{};
        !whole)
        emit failed(whole.error().message);
}

} // namespace hitlab
