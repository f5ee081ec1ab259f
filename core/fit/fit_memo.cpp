#include "core/fit/fit_memo.h"

#include <QCryptographicHash>

namespace hitlab {

std::vector<Shape> FitMemo::fit(const BitMask &mask, const FitOptions &options,
                                const Progress &progress) const
{
    const QByteArrayView bytes(reinterpret_cast<const char *>(mask.row(0)),
                               mask.wordCount() * qsizetype{sizeof(BitMask::Word)});
    const QByteArray digest = QCryptographicHash::hash(bytes, QCryptographicHash::Blake2b_160);
    std::unique_lock listLock(m_shared->mutex);
    Entry &entry = m_shared->byDigestWidthAndOptions[{digest, mask.width(), options}];
    listLock.unlock();

    const std::scoped_lock entryLock(entry.mutex);
    if (entry.shapes)
        return *entry.shapes;
    std::vector<Shape> shapes = fitShapes(mask, options, progress);
    if (!progress.isCancelled())
        entry.shapes = shapes;
    return shapes;
}

size_t FitMemo::size() const
{
    const std::scoped_lock lock(m_shared->mutex);
    return m_shared->byDigestWidthAndOptions.size();
}

} // namespace hitlab
