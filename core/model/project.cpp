#include "core/model/project.h"

#include "core/base/text.h"

#include <QFileInfo>

namespace hitlab {
namespace {

template <typename Item, typename Id>
const Item *findById(const QList<Item> &items, Id id)
{
    // Ids are consecutive, so the id gives the index directly until an item is removed or reordered.
    const qsizetype likely = items.isEmpty() ? 0 : static_cast<int>(id) - static_cast<int>(items.first().id);
    if (likely >= 0 && likely < items.size() && items[likely].id == id)
        return &items[likely];
    const auto found = std::ranges::find(items, id, &Item::id);
    return found == items.end() ? nullptr : &*found;
}

template <typename Item, typename Id>
Item &editById(QList<Item> &items, Id id)
{
    const Item *found = findById(items, id);
    Q_ASSERT(found);
    return items[found - items.constData()];
}

template <typename Item, typename Id>
QString freeName(const QList<Item> &items, const QString &wanted, Id owner)
{
    UniqueNames names;
    for (const Item &item : items) {
        if (item.id != owner && item.name.startsWith(wanted))
            names.claim(item.name);
    }
    return names.claim(wanted);
}

template <typename Item>
auto appendWithNewId(QList<Item> &items, Item item)
{
    item.id = newIds<decltype(item.id)>();
    item.name = freeName(items, item.name, item.id);
    items.append(std::move(item));
    return items.constLast().id;
}

void bindFrame(CheckedSprite &checked, const Asset &asset)
{
    if (asset.work.lostFrames.contains(checked.frameId)) {
        checked.frame = asset.work.lostFrames[checked.frameId].before.name;
        return;
    }
    const QList<Frame> &frames = asset.art->frames;
    if (const std::optional<int> index = asset.art->indexOf(checked.frameId)) {
        checked.frame = frames[*index].name;
        return;
    }
    // A single image's only frame is named after its file. Use that frame whatever name the check stored,
    // because the file may have been renamed.
    const bool isStill = !asset.art->isStandIn() && frames.size() == 1
                         && frames.first().name == QFileInfo(asset.recipe.sources.value(0)).fileName();
    const auto named = isStill ? frames.begin() : std::ranges::find(frames, checked.frame, &Frame::name);
    if (named != frames.end()) {
        checked.frameId = named->id;
        checked.frame = named->name;
    }
}

void bindTrack(VerdictClaim &claim, const CheckedSprite &checked, const Asset &asset)
{
    if (const Track *track = asset.work.tracks.find(claim.track))
        claim.hitbox = track->name;
    const std::optional<int> index = asset.art->indexOf(checked.frameId);
    // Point the claim at the track that now holds the hitbox of this name. The user may have redrawn the
    // hitbox, or moved it to another track, since the check was saved.
    for (const Key &key : index ? asset.keysOf({*index, checked.step}) : QList<Key>()) {
        if (asset.work.tracks.find(key.track)->name == claim.hitbox)
            claim.track = key.track;
    }
}

} // namespace

const Asset *Project::findAsset(AssetId id) const
{
    return findById(assets, id);
}

const Sprite *Project::findSprite(SpriteId id) const
{
    return findById(sprites, id);
}

const Sprite *Project::findOpponent(const Sprite &character) const
{
    const auto found = std::ranges::find(sprites, character.id, &Sprite::opponentOf);
    return found == sprites.end() ? nullptr : &*found;
}

Asset &Project::editAsset(AssetId id)
{
    return editById(assets, id);
}

Sprite &Project::editSprite(SpriteId id)
{
    return editById(sprites, id);
}

const Asset *Project::findAsset(const QString &name) const
{
    const auto found = std::ranges::find(assets, name, &Asset::name);
    return found == assets.end() ? nullptr : &*found;
}

Vec2 Project::gameScaleOf(const Asset &asset) const
{
    const GameSize &size = asset.art->gameSize;
    if (!size.screenWidth)
        return size.scale;
    const auto first = std::ranges::find_if(
        assets, [](const Asset &one) { return one.art->gameSize.screenWidth.has_value(); });
    return size.scaleBeside(first == assets.end() ? size : first->art->gameSize);
}

AssetId Project::addAsset(Asset asset)
{
    asset.addKindsTo(kinds);
    return appendWithNewId(assets, std::move(asset));
}

SpriteId Project::addSprite(Sprite sprite)
{
    return appendWithNewId(sprites, std::move(sprite));
}

void Project::removeSprites(const QList<SpriteId> &ids)
{
    sprites.removeIf([&](const Sprite &sprite) { return ids.contains(sprite.id); });
}

void Project::removeAsset(AssetId id)
{
    sprites.removeIf([id](const Sprite &sprite) { return sprite.asset == id; });
    assets.removeIf([id](const Asset &asset) { return asset.id == id; });
    exports.removeIf([id](const ExportTarget &target) { return target.assets == QList{id}; });
    for (ExportTarget &target : exports)
        target.assets.removeAll(id);
}

void Project::renameSprite(SpriteId id, const QString &name)
{
    const QString unique = freeName(sprites, name, id);
    const QString old = std::exchange(editSprite(id).name, unique);
    for (Check &check : checks) {
        for (CheckedSprite &checked : check.sprites)
            checked.sprite = checked.sprite == old ? unique : checked.sprite;
    }
}

void Project::moveClaims(FrameId frame, TrackId from, TrackId to)
{
    for (Check &check : checks) {
        for (Claim &claim : check.claims) {
            auto *verdict = std::get_if<VerdictClaim>(&claim);
            if (verdict && verdict->track == from && check.sprites[verdict->sprite].frameId == frame)
                verdict->track = to;
        }
    }
}

void Project::bindChecks()
{
    QList<Check> bound = checks;
    for (Check &check : bound) {
        for (CheckedSprite &checked : check.sprites) {
            if (const Asset *asset = findAsset(checked.asset))
                bindFrame(checked, *asset);
        }
        for (Claim &claim : check.claims) {
            auto *verdict = std::get_if<VerdictClaim>(&claim);
            const Asset *asset = verdict ? findAsset(check.sprites[verdict->sprite].asset) : nullptr;
            if (asset && !verdict->hitbox.isEmpty())
                bindTrack(*verdict, check.sprites[verdict->sprite], *asset);
        }
    }
    // Assign only if something changed, so that an unchanged list keeps sharing memory with the undo history.
    if (bound != checks)
        checks = bound;
}

QStringList Project::artFiles() const
{
    QStringList files;
    for (const Asset &asset : assets)
        files += asset.files();
    return files;
}

bool Project::hasSameAssetsAs(const Project &other) const
{
    const auto outlinesOf = [](const Asset &asset) { return asset.outlines.value.get(); };
    return assets.isSharedWith(other.assets)
           || (assets == other.assets
               && std::ranges::equal(assets, other.assets, {}, outlinesOf, outlinesOf));
}

} // namespace hitlab
