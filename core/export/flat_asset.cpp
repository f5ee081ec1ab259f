#include "core/export/flat_asset.h"

#include "core/base/text.h"
#include "core/edits/track_edits.h"
#include "core/export/posed_asset.h"
#include "core/level/level_warnings.h"
#include "core/level/outlines.h"
#include "core/model/review.h"

namespace hitlab {

namespace {

bool isExportedAlike(const Frame &one, const Frame &other)
{
    const auto isSamePoint = [](const NamedPoint &a, const NamedPoint &b) {
        return a.name == b.name && a.position == b.position && a.properties == b.properties;
    };
    return one.properties == other.properties && std::ranges::equal(one.hitboxes, other.hitboxes, isIdentical)
           && std::ranges::equal(one.points, other.points, isSamePoint);
}

Frame placedFrame(Frame frame, const StepPlacement &placement, int threshold)
{
    if (placement.flipH || placement.flipV) {
        const Vec2 pivot = frame.pivot();
        const Vec2 size = Vec2::of(QPoint(frame.art.size().width(), frame.art.size().height()));
        // Place the flipped frame so that it lines up with the pixel grid, which avoids resampling it.
        const Vec2 position{placement.flipH ? size.x - pivot.x : pivot.x,
                            placement.flipV ? size.y - pivot.y : pivot.y};
        frame = posedFrame({frame.name,
                            frame,
                            threshold,
                            {.position = position, .flipH = placement.flipH, .flipV = placement.flipV}});
    }
    if (placement.offset != Vec2{})
        frame.givenPivot = frame.pivot() - placement.offset;
    return frame;
}

/// One version of a frame, with the animation steps that show it. Versions of a frame share its picture, but
/// differ in their hitboxes or their placement (offset and flip).
struct FrameVariant {
    Frame frame;
    StepPlacement placement;
    QString animation;
    QList<AnimationStep *> steps;
};

/// An exported frame has only one set of hitboxes and one placement. If animation steps show the same frame
/// with different ones, this adds an extra frame for each further variant, and points those steps at it.
void addFramesForSteps(FlatAsset &flat, const Asset &asset, const KindTable &kinds)
{
    const QStringList changed = asset.work.animationsWithWork();
    std::map<int, QList<FrameVariant>> variants;
    for (Animation &animation : flat.playableAnimations) {
        const bool isChanged =
            changed.contains(animation.name) || !asset.tagProperties(animation.name).isEmpty();
        for (qsizetype entry = 0; const StepRef &ref : animation.stepRefs()) {
            AnimationStep &step = animation.steps[entry++];
            const Frame shown = isChanged ? asset.frame(ref, kinds) : flat.frames.at(step.frame);
            QList<FrameVariant> &known = variants[step.frame];
            const auto same = std::ranges::find_if(known, [&](const FrameVariant &one) {
                return one.placement == step.placement && isExportedAlike(one.frame, shown);
            });
            (same == known.end() ? known.emplace_back(FrameVariant{shown, step.placement, animation.name})
                                 : *same)
                .steps.append(&step);
        }
    }
    UniqueNames names;
    for (const Frame &frame : std::as_const(flat.frames))
        names.claim(frame.name);
    for (const auto &[index, own] : variants) {
        const auto isPlain = [](const FrameVariant &one) { return one.placement == StepPlacement(); };
        auto main = std::ranges::find_if(own, [&, &frame = flat.frames.at(index)](const FrameVariant &one) {
            return isPlain(one) && isExportedAlike(one.frame, frame);
        });
        main = main == own.end() ? std::ranges::find_if(own, isPlain) : main;
        for (const FrameVariant &variant : own) {
            if (main != own.end() && &variant == &*main) {
                flat.frames[index] = variant.frame;
                continue;
            }
            for (AnimationStep *step : variant.steps)
                step->frame = flat.frameCount();
            flat.extraFrames[flat.frameCount()] = index;
            flat.frames.append(placedFrame(variant.frame, variant.placement, flat.settings.threshold));
            flat.frames.last().name = names.claim(variant.frame.name + u'@' + variant.animation);
        }
    }
    for (Animation &animation : flat.animations)
        animation =
            flat.animation(animation.name).name.isEmpty() ? animation : flat.animation(animation.name);
}

} // namespace

FlatAsset FlatAsset::of(const Asset &asset, const KindTable &kinds)
{
    const Status whole = checkOutlines(asset);
    FlatAsset flat{.name = asset.name,
                   .sources = asset.recipe.sources,
                   .pages = asset.art->pages,
                   .settings = asset.recipe.settings,
                   .type = asset.type(),
                   .facing = facingOf(asset, kinds),
                   .saysWhatCollides =
                       asset.art->saysWhatCollides && asset.recipe.settings.layers.givesHitboxes,
                   .isTiled = hasTiles(asset),
                   .animations = asset.animations(),
                   .playableAnimations = asset.playableAnimations(),
                   .tilesets = asset.art->tilesets(),
                   .warnings = reviewWarnings(asset) + levelWarnings(asset, kinds),
                   .error = whole ? QString() : asset.outlines.value->error};
    flat.frames.reserve(asset.frameCount());
    for (int index = 0; index < asset.frameCount(); ++index) {
        flat.frames.append(asset.frame(index, kinds));
        if (isWholeCellSolid(asset, index))
            flat.wholeCells.insert(index);
    }

    if (asset.hasStepWork())
        addFramesForSteps(flat, asset, kinds);
    const BodyType usualBody = usualBodyType(asset);
    for (Frame &frame : flat.frames)
        frame.usualBody = usualBody;
    return flat;
}

void FlatAsset::dropHitboxVariants()
{
    const QList<Frame> all = frames;
    const QMap<int, int> extras = std::exchange(extraFrames, {});
    frames.resize(all.size() - extras.size());
    QMap<int, int> places;
    for (const auto &[extra, picture] : extras.asKeyValueRange()) {
        const bool isSameMask =
            all[extra].art == all[picture].art && all[extra].pivot() == all[picture].pivot();
        places[extra] = isSameMask ? picture : frameCount();
        if (!isSameMask) {
            extraFrames[frameCount()] = picture;
            frames.append(all[extra]);
        }
    }
    for (QList<Animation> *list : {&animations, &playableAnimations}) {
        for (Animation &animation : *list) {
            for (AnimationStep &step : animation.steps)
                step.frame = places.value(step.frame, step.frame);
        }
    }
}

Asset stillAsset(const QString &name, const Frame &frame, int threshold)
{
    Asset asset{.name = name, .recipe = {.pasted = frame.art.image(), .settings = {threshold}}};
    asset.setArt(shareArt({.frames = {{name, frame.art.withEdits({})}}}));
    asset.work.pivot = frame.givenPivot;
    asset.work.frames.set(asset.frameId(0), {.maskEdits = frame.art.maskEdits()});
    setHitboxes(asset, 0, frame.hitboxes);
    return asset;
}

} // namespace hitlab
