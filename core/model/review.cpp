#include "core/model/review.h"

#include "core/base/text.h"
#include "core/model/file_conflicts.h"

namespace hitlab {
namespace {

bool isStillBare(const Asset &asset, FrameId id)
{
    const std::optional<int> index = asset.art->indexOf(id);
    return index && asset.keysOf(*index).isEmpty() && asset.work.frames.value(id).steps.isEmpty();
}

/// The names of the tracks that automatic tracking marked as uncertain on this frame, or on an animation step
/// that shows it.
QStringList unsureTracks(const Work &work, FrameId id)
{
    QStringList names;
    for (const Key &key : work.frames.value(id).allKeys()) {
        if (key.origin == KeyOrigin::Unsure)
            names += work.tracks.find(key.track)->name;
    }
    names.removeDuplicates();
    return names;
}

QStringList lostAnimations(const Asset &asset)
{
    QStringList names = asset.art->isStandIn() ? QStringList() : asset.work.animationsWithWork();
    names.removeIf([&](const QString &name) {
        return std::ranges::count(asset.work.animations, name, &OwnAnimation::name) > 0
               || asset.art->animationIndices.contains(name);
    });
    return names;
}

QString guessText(const Guess &guess, const FrameMemory &now, const QString &label)
{
    const bool isSamePicture = guess.before.fingerprint.hash == now.fingerprint.hash;
    const QString offset = pointText(guess.offset.x(), guess.offset.y());
    if (isSamePicture && !now.fingerprint.hash.isEmpty()
        && (guess.before.size == now.size || !now.fingerprint.box.isEmpty()))
        return Tr::
            tr("The hitboxes of the old frame '%1' are now on %2, but other frames have the same picture.")
                .arg(guess.before.name, label);
    if (guess.before.fingerprint.hash.isEmpty() && guess.before.size == now.size)
        return Tr::
            tr("The picture of %1 is now mirrored, as its atlas asks, so its hitboxes may be out of place.")
                .arg(label);
    if (guess.before.fingerprint.hash.isEmpty() || isSamePicture)
        return Tr::tr("The picture of %1 has changed its size from %2 to %3 px, so its hitboxes may be out "
                      "of place.")
            .arg(label, sizeText(guess.before.size.width(), guess.before.size.height()),
                 sizeText(now.size.width(), now.size.height()));
    if (guess.before.name == now.name && guess.offset.isNull())
        return Tr::tr("The picture of %1 looks redrawn. Its hitboxes were kept.").arg(label);
    if (guess.before.name == now.name)
        return Tr::tr("The picture of %1 looks redrawn, and its hitboxes were moved by %2.")
            .arg(label, offset);
    if (guess.offset.isNull())
        return Tr::tr("The hitboxes of the old frame '%1' are now on %2, which looks redrawn.")
            .arg(guess.before.name, label);
    return Tr::tr(
               "The hitboxes of the old frame '%1' are now on %2, which looks redrawn, and were moved by %3.")
        .arg(guess.before.name, label, offset);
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
    QMap<int, ReviewItem> conflicts;
    QMap<int, ReviewItem> unsure;
    work.frames.forEach([&](FrameId id, const FrameWork &) {
        const std::optional<int> index = asset.art->indexOf(id);
        if (index && !fileConflicts(asset, *index).isEmpty())
            conflicts[*index] = {Conflict, id};
        if (index && !unsureTracks(work, id).isEmpty())
            unsure[*index] = {Unsure, id};
    });
    items += conflicts.values() + unsure.values();
    for (const QString &name : lostAnimations(asset))
        items.append({.cause = LostAnimation, .animation = name});
    return items;
}

QString reviewCauseId(ReviewItem::Cause cause)
{
    static const QStringList ids{"guessed", "lost", "new", "conflict", "unsure", "lost-animation"};
    return ids[static_cast<int>(cause)];
}

QString reviewedName(const Asset &asset, const ReviewItem &item)
{
    if (item.cause == ReviewItem::Cause::LostAnimation)
        return item.animation;
    const std::optional<int> index = asset.art->indexOf(item.frame);
    return index ? asset.art->frames[*index].name : asset.work.lostFrames[item.frame].before.name;
}

QString reviewText(const Asset &asset, const ReviewItem &item)
{
    if (item.cause == ReviewItem::Cause::Lost && asset.work.lostFrames[item.frame].wasDisplaced)
        return Tr::tr("The hitboxes that were on '%1' are no longer attached to any frame. They are kept "
                      "until you review them.")
            .arg(reviewedName(asset, item));
    if (item.cause == ReviewItem::Cause::Lost)
        return Tr::tr("The art no longer has the frame '%1'. Its hitboxes are kept until you review them.")
            .arg(asset.work.lostFrames[item.frame].before.name);

    if (item.cause == ReviewItem::Cause::LostAnimation)
        return Tr::tr("The art no longer has the animation '%1'. The hitboxes and properties that were set "
                      "in it alone are not used.")
            .arg(item.animation);
    const int index = *asset.art->indexOf(item.frame);
    const QString label = frameLabel(asset.animations(), index, reviewedName(asset, item));
    if (item.cause == ReviewItem::Cause::Conflict)
        return Tr::tr("On %1, these hitboxes were changed both here and in the art's file: %2. Your version "
                      "is in use.")
            .arg(label, fileConflicts(asset, index).join(u", "));
    if (item.cause == ReviewItem::Cause::Unsure)
        return Tr::tr("On %1, Follow the Art may have misplaced %2.")
            .arg(label, unsureTracks(asset.work, item.frame).join(u", "));
    if (item.cause == ReviewItem::Cause::New)
        return Tr::tr("The picture of %1 is new, and has no hitbox.").arg(label);
    return guessText(asset.work.guesses[item.frame], asset.art->memoryOf(index), label);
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
        for (const ReviewItem &item : items.mid(1, mostNamed)) {
            const std::optional<int> index = asset.art->indexOf(item.frame);
            others += index ? frameLabel(asset.animations(), *index, reviewedName(asset, item))
                            : QString(u'\'' + reviewedName(asset, item) + u'\'');
        }

        const QString first = reviewText(asset, items.first());
        if (others.isEmpty())
            warnings += Tr::tr("%1 needs review. %2").arg(asset.name, first);
        else if (items.size() <= mostNamed + 1)
            warnings += Tr::tr("%1 needs review. %2 The same goes for %3.")
                            .arg(asset.name, first, others.join(u"; "));
        else
            warnings +=
                Tr::tr("%1 needs review. %2 The same goes for %3, and %4 more.")
                    .arg(asset.name, first, others.join(u"; "), countText(items.size() - mostNamed - 1));
    }
    const qsizetype unsure =
        open.value(ReviewItem::Cause::Guessed).size() + open.value(ReviewItem::Cause::Lost).size();
    if (std::holds_alternative<GridSlicing>(asset.recipe.settings.slicing) && unsure > 2)
        warnings += Tr::tr("%1: if the sheet's cell size has changed, set the new grid with Sprite > Slice "
                           "Sprite Sheet, and the hitboxes will move to match.")
                        .arg(asset.name);
    return warnings;
}

void accept(Asset &asset, const ReviewItem &item)
{
    Work &work = asset.work;
    const auto trust = [](QList<Key> &keys) {
        for (Key &key : keys)
            key.origin = key.origin == KeyOrigin::Unsure ? KeyOrigin::Followed : key.origin;
    };
    switch (item.cause) {
    case ReviewItem::Cause::Guessed:
        work.guesses.remove(item.frame);
        break;
    case ReviewItem::Cause::Lost:
        if (work.lostFrames.contains(item.frame))
            work.lostFrames[item.frame].isAccepted = true;
        break;
    case ReviewItem::Cause::New:
        work.newFrames.removeAll(item.frame);
        break;
    case ReviewItem::Cause::Conflict:
        if (const std::optional<int> index = asset.art->indexOf(item.frame))
            settleConflicts(asset, *index, ConflictSide::User);
        break;
    case ReviewItem::Cause::Unsure:
        work.editFrame(item.frame, [&](FrameWork &own) {
            trust(own.keys);
            for (StepWork &step : own.steps)
                trust(step.keys);
        });
        break;
    case ReviewItem::Cause::LostAnimation:
        work.moveAnimationWork(item.animation, {});
    }
}

} // namespace hitlab
