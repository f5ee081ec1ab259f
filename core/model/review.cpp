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

QString reviewedName(const Asset &asset, const ReviewItem &item)
{
    const std::optional<int> index = asset.art->indexOf(item.frame);
    return index ? asset.art->frames[*index].name : asset.work.lostFrames[item.frame].before.name;
}

QString reviewText(const Asset &asset, const ReviewItem &item)
{
    if (item.cause == ReviewItem::Cause::Lost && asset.work.lostFrames[item.frame].wasDisplaced)
        return Tr::tr("The work that was on the frame '%1' has lost its place, and is kept aside.")
            .arg(reviewedName(asset, item));
    if (item.cause == ReviewItem::Cause::Lost)
        return Tr::tr("The art no longer has the frame '%1'. Its work is kept aside.")
            .arg(asset.work.lostFrames[item.frame].before.name);

    const FrameMemory now = asset.art->memoryOf(*asset.art->indexOf(item.frame));
    if (item.cause == ReviewItem::Cause::New)
        return Tr::tr("The frame '%1' is new, and has no hitbox.").arg(now.name);

    const Guess guess = asset.work.guesses[item.frame];
    const bool isSamePicture = guess.before.fingerprint.hash == now.fingerprint.hash;
    if (isSamePicture && !now.fingerprint.hash.isEmpty()
        && (guess.before.size == now.size || !now.fingerprint.box.isEmpty()))
        return Tr::
            tr("The work of the frame that was '%1' is now on '%2', but other frames have the same picture.")
                .arg(guess.before.name, now.name);
    if (guess.before.fingerprint.hash.isEmpty()
        && asset.art->corrections.value(asset.art->indexOf(item.frame).value_or(-1)).isMirrored)
        return Tr::tr("The frame '%1' is now mirrored, as its atlas asks, so its work may be out of place.")
            .arg(now.name);
    if (guess.before.fingerprint.hash.isEmpty() || isSamePicture)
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
        return Tr::tr("The work of the frame that was '%1' is now on '%2', which looks redrawn.")
            .arg(guess.before.name, now.name);
    return Tr::
        tr("The work of the frame that was '%1' is now on '%2', which looks redrawn, and was moved by %3.")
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
        constexpr qsizetype mostNamed = 5;
        QStringList others;
        for (const ReviewItem &item : items.mid(1, mostNamed))
            others += u'\'' + reviewedName(asset, item) + u'\'';

        const QString first = reviewText(asset, items.first());
        if (others.isEmpty())
            warnings += Tr::tr("%1 needs review. %2").arg(asset.name, first);
        else if (items.size() <= mostNamed + 1)
            warnings += Tr::tr("%1 needs review. %2 Likewise %3.").arg(asset.name, first, others.join(u", "));
        else
            warnings +=
                Tr::tr("%1 needs review. %2 Likewise %3, and %4 more.")
                    .arg(asset.name, first, others.join(u", "), countText(items.size() - mostNamed - 1));
    }
    const qsizetype unsure =
        open.value(ReviewItem::Cause::Guessed).size() + open.value(ReviewItem::Cause::Lost).size();
    if (std::holds_alternative<GridSlicing>(asset.recipe.settings.slicing) && unsure > 2)
        warnings += Tr::tr("%1: if the sheet's cells have changed their size, set the new grid under Sprite "
                           "> Slice and Key, and the work will follow.")
                        .arg(asset.name);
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
