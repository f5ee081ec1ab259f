#include "app/document/animation_commands.h"

#include "app/document/key_commands.h"
#include "core/edits/animation_edits.h"

#include <numeric>

namespace hitlab::edits {

namespace {

Document::Change
withCurrentAnimation(std::function<void(Document::State &, Asset &, const Animation &)> change)
{
    return [change = std::move(change)](Document::State &state) {
        const Sprite *sprite = state.currentSprite();
        if (const Animation animation = sprite ? state.animationOf(*sprite) : Animation{};
            !animation.name.isEmpty())
            change(state, state.project.editAsset(sprite->asset), animation);
    };
}

QList<int> entriesOf(const Animation &animation)
{
    QList<int> entries(animation.steps.size());
    std::iota(entries.begin(), entries.end(), 0);
    return entries;
}

void playFromStart(Document::State &state, const QString &name)
{
    state.playheads[state.currentSprite()->id].animation = name;
    selectCells(state, state.selectedTracks(), {0}, 0);
}

} // namespace

void addAnimationOfSelected(Document::State &state)
{
    const Sprite *sprite = state.currentSprite();
    if (!sprite)
        return;
    const Animation source = state.animationOf(*sprite);
    const QList<int> entries = state.entries.isEmpty() ? entriesOf(source) : state.entries;
    playFromStart(state, addAnimation(state.project.editAsset(sprite->asset), QStringLiteral("animation"),
                                      source, entries));
}

Document::Change renameAnimationTo(const QString &name, const QString &wanted)
{
    return [name, wanted](Document::State &state) {
        const Sprite *sprite = state.currentSprite();
        if (sprite && !wanted.isEmpty() && !state.project.assetOf(*sprite).animation(name).name.isEmpty())
            renameAnimation(state, sprite->asset, name, wanted);
    };
}

void removeCurrentAnimation(Document::State &state)
{
    withCurrentAnimation([](Document::State &changed, const Asset &asset, const Animation &animation) {
        removeAnimation(changed, asset.id, animation.name);
        changed.entries.clear();
    })(state);
}

Document::Change moveCurrentAnimation(int places)
{
    return withCurrentAnimation([places](Document::State &, Asset &asset, const Animation &animation) {
        QStringList names;
        std::ranges::transform(asset.playableAnimations(), std::back_inserter(names), &Animation::name);
        const qsizetype from = names.indexOf(animation.name);
        if (from + places < 0 || from + places >= names.size())
            return;
        names.move(from, from + places);
        asset.work.animationOrder = names;
    });
}

Document::Change changeCurrentAnimation(std::function<void(OwnAnimation &)> change)
{
    return withCurrentAnimation(
        [change = std::move(change)](Document::State &, Asset &asset, const Animation &animation) {
            change(ownAnimation(asset, animation.name));
        });
}

Document::Change setCurrentAnimationFrames(const QList<int> &frames)
{
    return withCurrentAnimation([frames](Document::State &state, Asset &asset, const Animation &animation) {
        if (frames == animation.frames())
            return;
        setAnimationFrames(asset, animation.name, frames);
        playFromStart(state, animation.name);
    });
}

Document::Change setSelectedDurations(double milliseconds)
{
    return withCurrentAnimation(
        [milliseconds](const Document::State &state, Asset &asset, const Animation &animation) {
            setDurations(asset, animation.name, state.selectedEntries(), milliseconds);
        });
}

Document::Change moveSelectedFrames(int step)
{
    return withCurrentAnimation([step](Document::State &state, Asset &asset, const Animation &animation) {
        QList<int> selected = state.selectedEntries();
        if (selected.first() + step < 0 || selected.last() + step >= animation.steps.size())
            return;
        const int shown = state.entryOf(*state.currentSprite());
        QList<int> order = entriesOf(animation);
        if (step > 0)
            std::ranges::reverse(selected);
        for (int &entry : selected) {
            order.swapItemsAt(entry, entry + step);
            entry += step;
        }
        rearrangeAnimation(asset, animation.name, order);
        selectCells(state, state.selectedTracks(), selected, shown + step);
    });
}

void removeSelectedFrames(Document::State &state)
{
    withCurrentAnimation([](Document::State &changed, Asset &asset, const Animation &animation) {
        const QList<int> selected = changed.selectedEntries();
        QList<int> kept = entriesOf(animation);
        kept.removeIf([&](int entry) { return selected.contains(entry); });
        if (kept.isEmpty())
            return;
        rearrangeAnimation(asset, animation.name, kept);
        const int shown = std::min(selected.first(), static_cast<int>(kept.size()) - 1);
        selectCells(changed, changed.selectedTracks(), {shown}, shown);
    })(state);
}

void flipSelectedSteps(Document::State &state)
{
    withCurrentAnimation([](const Document::State &changed, Asset &asset, const Animation &animation) {
        changeSteps(asset, animation.name, changed.selectedEntries(),
                    [](OwnStep &step) { step.placement.flipH = !step.placement.flipH; });
    })(state);
}

} // namespace hitlab::edits
