#include "app/document/sprite_edits.h"

#include "core/edits/track_edits.h"
#include "core/import/import.h"

namespace hitlab::edits {

namespace {

/// Copies the hitboxes and other edits of `still`, a single-image asset, to a frame of `heir`. That frame
/// must show the same picture and have no edits of its own. Returns false if there is no such frame.
bool takeStillWork(Asset &heir, const Asset &still)
{
    const auto twin = std::ranges::find_if(heir.art->frames, [&](const Frame &frame) {
        return frame.art.image() == still.art->frames.first().art.image()
               && heir.work.frames.value(frame.id) == FrameWork();
    });
    if (still.frameCount() > 1 || twin == heir.art->frames.end())
        return false;
    FrameWork work = still.work.frames.value(still.frameId(0));
    work.pivot = still.ownPivot(0);
    work.properties = overlaid(still.work.properties, work.properties);
    for (Key &key : work.keys) {
        const Track &track = *still.work.tracks.find(key.track);
        key.track = heir.work.tracks.idFor(track.name, track.kind);
        key.properties = overlaid(track.properties, key.properties);
    }
    heir.work.frames.set(twin->id, work);
    return true;
}

} // namespace

Document::Change eachSelectedPose(std::function<void(Pose &)> change)
{
    return [change = std::move(change)](Document::State &state) {
        for (const SpriteId id : std::as_const(state.selection))
            change(state.project.editSprite(id).pose);
    };
}

Document::Change moveSelected(Vec2 by)
{
    return eachSelectedPose([by](Pose &pose) { pose.position = pose.position + by; });
}

Document::Change rotateSelected(double degrees)
{
    return eachSelectedPose([degrees](Pose &pose) { pose.angle = normalizedAngle(pose.angle + degrees); });
}

void resetSelectedPoses(Document::State &state)
{
    for (const SpriteId id : std::as_const(state.selection)) {
        Sprite &sprite = state.project.editSprite(id);
        sprite.pose = {.position = sprite.pose.position.rounded(),
                       .scale = state.project.gameScaleOf(state.project.assetOf(sprite))};
    }
}

double normalizedAngle(double degrees)
{
    const double angle = std::remainder(degrees, 360.0) + 0.0;
    return angle == -180 ? 180 : angle;
}

void duplicateSelected(Document::State &state)
{
    const Box box = boxAround(state, state.selection).value_or(Box{});
    const double offset = std::ceil(std::min(box.width(), box.height()) / 4);
    for (SpriteId &id : state.selection) {
        Sprite copy = *state.project.findSprite(id);
        copy.name = state.project.assetOf(copy).name;
        copy.opponentOf = {};
        copy.pose.position = copy.pose.position + Vec2{offset, offset};
        const Playhead playhead = state.playheads.value(id);
        id = state.project.addSprite(copy);
        state.playheads[id] = playhead;
    }
}

void addMirroredOpponent(Document::State &state)
{
    if (!state.currentSprite())
        return;
    Sprite opponent = *state.currentSprite();
    const Box box = state.posed(opponent).box();
    Pose &pose = opponent.pose;
    const double mirror = facingSign(state.project.assetOf(opponent), pose, state.project.kinds) < 0
                              ? std::floor(box.left)
                              : std::ceil(box.right);
    pose.position.x = 2 * mirror - pose.position.x;
    pose.angle = normalizedAngle(-pose.angle);
    pose.flipH = !pose.flipH;
    opponent.name = QStringLiteral("opponent");
    opponent.opponentOf = state.project.isOpponent(opponent) ? SpriteId{} : opponent.id;
    const Playhead playhead = state.playheads.value(opponent.id);
    state.selection = {state.project.addSprite(opponent)};
    state.playheads[state.selection.last()] = playhead;
}

void deleteSelected(Document::State &state)
{
    state.project.removeSprites(state.selection);
}

void bringSelectedToFront(Document::State &state)
{
    std::stable_partition(state.project.sprites.begin(), state.project.sprites.end(),
                          [&](const Sprite &s) { return !state.selection.contains(s.id); });
}

void sendSelectedToBack(Document::State &state)
{
    std::stable_partition(state.project.sprites.begin(), state.project.sprites.end(),
                          [&](const Sprite &s) { return state.selection.contains(s.id); });
}

void placeSideBySide(Document::State &state, const QList<FrameRef> &frames)
{
    Project &project = state.project;
    const auto sizeOf = [&](FrameRef one) {
        const Asset &asset = *project.findAsset(one.asset);
        const Vec2 scale = project.gameScaleOf(asset);
        return Affine::scaling(scale.x, scale.y).mapBox(asset.extent(one.frame)).roundedOutward().size();
    };
    const std::optional<Box> scene = boxAround(state, allSprites(project));
    // Wrap a large number of sprites into rows, so that they all fit in the view.
    const auto perRow =
        static_cast<qsizetype>(std::max(4.0, std::ceil(std::sqrt(1.5 * static_cast<double>(frames.size())))));
    double middle = scene ? std::round(scene->center().y) : 0;
    for (qsizetype first = 0; first < frames.size(); first += perRow) {
        const QList<FrameRef> row = frames.mid(first, perRow);
        int rowHeight = 0;
        for (const FrameRef one : row)
            rowHeight = std::max(rowHeight, sizeOf(one).height());
        const double gap = std::max(4, rowHeight / 8);
        const double halfHeight = std::ceil(rowHeight / 2.0);
        middle += first > 0 ? halfHeight + gap : 0;

        double left =
            scene ? std::ceil(scene->right) + gap : -std::floor(sizeOf(frames.first()).width() / 2.0);
        for (const FrameRef one : row) {
            const Asset &asset = *project.findAsset(one.asset);
            const Frame &shown = asset.art->frames[one.frame];
            const Vec2 corner{left, middle - std::floor(sizeOf(one).height() / 2.0)};
            left += sizeOf(one).width() + gap;
            const Vec2 scale = project.gameScaleOf(asset);
            const Vec2 pivot = asset.pivot(one.frame);
            const Pose pose{.position = corner + Vec2{pivot.x * scale.x, pivot.y * scale.y}, .scale = scale};
            const bool isNamed = asset.frameCount() > 1 && shown.name != QString::number(one.frame)
                                 && (asset.type() == AssetType::BodySet
                                     || std::ranges::count(project.sprites, one.asset, &Sprite::asset) > 0);
            state.selection = {state.addSprite(
                {.name = isNamed ? assetNameOf(shown.name) : asset.name, .asset = one.asset, .pose = pose},
                one.frame)};
        }
        middle += halfHeight;
    }
}

void placeAssets(Document::State &state, const QList<AssetId> &assets)
{
    constexpr int mostBodies = 48;
    QList<FrameRef> frames;
    for (const AssetId id : assets) {
        const Asset &asset = *state.project.findAsset(id);
        if (asset.type() != AssetType::BodySet)
            frames.append({id, asset.firstVisibleFrame()});
        for (int body = 0;
             asset.type() == AssetType::BodySet && body < std::min(asset.frameCount(), mostBodies); ++body)
            frames.append({id, body});
    }
    placeSideBySide(state, frames);
}

void centerSprites(Document::State &state, const QList<SpriteId> &sprites, Vec2 middle)
{
    constexpr double gap = 4;
    const Box group = boxAround(state, sprites).value_or(Box{});
    std::vector<Box> taken;
    for (const Sprite &other : std::as_const(state.project.sprites)) {
        if (!sprites.contains(other.id) && state.project.assetOf(other).type() != AssetType::Level)
            taken.push_back(boxAround(state, {other.id}).value_or(Box{}));
    }
    std::ranges::sort(taken, {}, &Box::left);
    Vec2 by = (middle - group.center()).rounded();
    for (const Box &box : taken) {
        if (!box.intersected(group.translated(by)).isEmpty())
            by.x = std::ceil(box.right + gap - group.left);
    }
    for (const SpriteId id : sprites) {
        Pose &pose = state.project.editSprite(id).pose;
        pose.position = pose.position + by;
    }
}

void replaceAssets(Document::State &state, const QList<AssetId> &old, QList<Asset> replacements)
{
    for (const AssetId id : old) {
        const Asset *asset = state.project.findAsset(id);
        if (asset && (asset->work.frames.isEmpty() || std::ranges::any_of(replacements, [&](Asset &heir) {
                          return takeStillWork(heir, *asset);
                      })))
            state.project.removeAsset(id);
    }
    QList<AssetId> ids;
    for (const Asset &asset : std::as_const(replacements))
        ids.append(state.project.addAsset(asset));
    placeAssets(state, ids);
}

std::optional<Box> boxAround(const Scene &scene, const QList<SpriteId> &sprites)
{
    std::optional<Box> all;
    for (const SpriteId id : sprites) {
        const Sprite &sprite = *scene.project.findSprite(id);
        const Box box = scene.posed(sprite).toWorld().mapBox(
            scene.project.assetOf(sprite).extent(scene.frameIndexOf(sprite)));
        all = all.value_or(box).united(box);
    }
    return all;
}

QList<SpriteId> allSprites(const Project &project)
{
    QList<SpriteId> ids;
    for (const Sprite &sprite : project.sprites)
        ids.append(sprite.id);
    return ids;
}

void playFirstAnimation(Document::State &state)
{
    const Sprite *sprite = state.currentSprite();
    const QList<Animation> animations =
        sprite ? state.project.assetOf(*sprite).playableAnimations() : QList<Animation>();
    if (!animations.isEmpty())
        state.showStep(sprite->id, restingAnimation(animations).stepRef(0));
}

} // namespace hitlab::edits
