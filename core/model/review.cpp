#include "core/model/review.h"

#include "core/base/text.h"

namespace hitlab {
namespace {

bool isStillBare(const Asset &asset, FrameId id)
{
    const std::optional<int> index = asset.art->indexOf(id);
    return index && asset.keysOf(*index).isEmpty();
}

} // namespace

QList<ReviewItem> reviewItems(const Asset &asset)
{
    using enum ReviewItem::Cause;
    const Work &work = asset.work;
    QMap<int, ReviewItem> guessed;
    for (const FrameId id : work.guesses.keys()) {
        if (const std::optional<int> index = asset.art->indexOf(id))
            guessed[*index] = {Guessed, id};
    }
    QList<ReviewItem> items = guessed.values();
    for (const auto &[id, lost] : work.lostFrames.asKeyValueRange())
        items.append({Lost, id, lost.isAccepted});
    for (const FrameId id : work.newFrames) {
        if (isStillBare(asset, id))
            items.append({New, id});
    }
    return items;
}

bool hasReviewItems(const Asset &asset)
{
    const Work &work = asset.work;

    return !work.guesses.isEmpty() || !work.lostFrames.isEmpty()
           || std::ranges::any_of(work.newFrames, [&](FrameId id) { return isStillBare(asset, id); });
}

QString reviewText(const Asset &asset, const ReviewItem &item)
{
    if (item.cause == ReviewItem::Cause::Lost)
        return Tr::tr("The art no longer has the frame '%1'. Its work is kept aside.")
            .arg(asset.work.lostFrames[item.frame].before.name);

    const FrameMemory now = asset.art->memoryOf(*asset.art->indexOf(item.frame));
    if (item.cause == ReviewItem::Cause::New)
        return Tr::tr("The frame '%1' is new, and has no hitbox.").arg(now.name);

    const Guess guess = asset.work.guesses[item.frame];
    if (guess.before.fingerprint.hash.isEmpty() || guess.before.fingerprint.hash == now.fingerprint.hash)
        return Tr::tr(
                   "The frame '%1' has changed its size from %2 to %3 px, so its work may be out of place.")
            .arg(now.name, sizeText(guess.before.size.width(), guess.before.size.height()),
                 sizeText(now.size.width(), now.size.height()));
    if (guess.before.name == now.name && guess.offset.isNull())
        return Tr::tr("The frame '%1' looks redrawn. Its work has stayed.").arg(now.name);
    if (guess.before.name == now.name)
        return Tr::tr("The frame '%1' looks redrawn, and its work was moved by %2.")
            .arg(now.name, pointText(guess.offset.x(), guess.offset.y()));
    if (guess.offset.isNull())
        return Tr::tr("The work of the frame '%1' went to the redrawn frame '%2'.")
            .arg(guess.before.name, now.name);
    return Tr::tr("The work of the frame '%1' went to the redrawn frame '%2', and was moved by %3.")
        .arg(guess.before.name, now.name, pointText(guess.offset.x(), guess.offset.y()));
}

QStringList reviewWarnings(const Asset &asset)
{
    QMap<ReviewItem::Cause, QList<ReviewItem>> open;
    for (const ReviewItem &item : reviewItems(asset)) {
        if (!item.isAccepted)
            open[item.cause].append(item);
    }
    QStringList warnings;
    for (const QList<ReviewItem> &items : std::as_const(open)) {
        const QString first = reviewText(asset, items.first());
        warnings += items.size() == 1 ? Tr::tr("%1 needs review. %2").arg(asset.name, first)
                                      : Tr::tr("%1 needs review. %2 Frames like this: %3.")
                                            .arg(asset.name, first, countText(items.size()));
    }
    return warnings;
}

void accept(Asset &asset, const ReviewItem &item)
{
    if (item.cause == ReviewItem::Cause::Guessed)
        asset.work.guesses.remove(item.frame);
    else if (item.cause == ReviewItem::Cause::New)
        asset.work.newFrames.removeAll(item.frame);
    else if (asset.work.lostFrames.contains(item.frame))
        asset.work.lostFrames[item.frame].isAccepted = true;
}

} // namespace hitlab
