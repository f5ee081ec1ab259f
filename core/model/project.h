#pragma once

#include "core/model/check.h"
#include "core/model/export_target.h"
#include "core/model/posed_sprite.h"

#include <QMap>

namespace hitlab {

enum class SpriteId : int {};

/// An asset placed in the scene. Several sprites may show one asset.
struct Sprite {
    SpriteId id{};
    QString name;
    AssetId asset{};
    int frame = 0;
    /// The one that the timeline plays; empty for all frames.
    QString animation;
    Pose pose;

    bool operator==(const Sprite &) const = default;
};

/// Everything that the user edits. Copies share their data, so undo and workers take snapshots freely.
struct Project {
    QList<Asset> assets;
    /// Back to front.
    QList<Sprite> sprites;
    OptionValues options;
    KindTable kinds;
    QList<ExportTarget> exports;
    QList<Check> checks;

    bool operator==(const Project &) const = default;

    /// nullptr when there is none.
    const Asset *findAsset(AssetId id) const;
    const Sprite *findSprite(SpriteId id) const;
    /// The id exists.
    Asset &editAsset(AssetId id);
    Sprite &editSprite(SpriteId id);

    const Asset &assetOf(const Sprite &sprite) const { return *findAsset(sprite.asset); }
    PosedSprite posed(const Sprite &sprite) const;
    const Frame &frameOf(const Sprite &sprite) const { return assetOf(sprite).frames[sprite.frame]; }
    Frame &editFrameOf(const Sprite &sprite) { return editAsset(sprite.asset).frames[sprite.frame]; }

    /// Both give the item a new id, and a suffix if its name is taken.
    AssetId addAsset(Asset asset);
    SpriteId addSprite(Sprite sprite);
    void removeSprites(const QList<SpriteId> &ids);
    /// Its sprites go with it.
    void removeAsset(AssetId id);
    void renameSprite(SpriteId id, const QString &name);
    /// Gives the asset of that id newly read frames, and keeps what the user has set. Hitboxes, mask
    /// edits and sprites stay with the frame of the same name.
    void replaceArt(const Asset &fresh);

    QStringList artFiles() const;
    /// Fails, naming the sprite, when a pose is past the limits.
    Status checkPoses() const;
};

} // namespace hitlab
