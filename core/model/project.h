#pragma once

#include "core/model/check.h"
#include "core/model/export_target.h"
#include "core/model/posed_sprite.h"

#include "core/model/game_engine.h"
#include <QMap>

namespace hitlab {

/// One frame of an asset, by its index in the art.
struct FrameRef {
    AssetId asset{};
    int frame = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the implied "< 0" for a pointer.
    auto operator<=>(const FrameRef &) const = default;
};

/// An asset placed in the scene. Several sprites may show one asset.
struct Sprite {
    SpriteId id{};
    QString name;
    AssetId asset{};

    Pose pose;
    /// If this sprite is an opponent in the Animate workspace, the id of the character sprite that it fights.
    SpriteId opponentOf{};

    bool operator==(const Sprite &) const = default;
};

/// A JSON key in the project file that Hitlab does not recognise, such as a misspelt key. Saving writes it
/// back.
struct UnknownKey {
    /// The path of JSON keys to the object that holds this key. A list item appears in the path as its name
    /// in quotes, or else as its index.
    QStringList place;
    QString key;
    QByteArray json;

    bool operator==(const UnknownKey &) const = default;
};

/// Everything that the user edits. Copies share their data, so undo and workers take snapshots freely.
struct Project {
    QList<Asset> assets;
    /// The scene's sprites in drawing order, from back to front.
    QList<Sprite> sprites;
    OptionValues options;
    KindTable kinds;
    QList<ExportTarget> exports;
    QList<Check> checks;
    /// The game's tick rate, used to express durations and frame data in ticks.
    double ticksPerSecond = usualTicksPerSecond;
    /// The engine of the user's game, once it has been chosen.
    std::optional<GameEngine> engine;
    /// The ids (keys) of the audit findings that the user has marked as intentional.
    QStringList intendedFindings;
    /// The JavaScript source of the collision method that the user wrote in the Code panel.
    QString ownCode;
    QList<UnknownKey> unknownKeys;

    bool operator==(const Project &) const = default;

    /// Returns the asset with this id, or nullptr if there is none.
    const Asset *findAsset(AssetId id) const;
    const Sprite *findSprite(SpriteId id) const;
    const Asset *findAsset(const QString &name) const;
    const Sprite *findOpponent(const Sprite &character) const;
    /// True if the sprite is the opponent of another sprite that still exists.
    bool isOpponent(const Sprite &sprite) const
    {
        return sprite.opponentOf != SpriteId{} && findSprite(sprite.opponentOf);
    }
    /// editAsset() and editSprite() require that an item with this id exists.
    Asset &editAsset(AssetId id);
    Sprite &editSprite(SpriteId id);

    const Asset &assetOf(const Sprite &sprite) const { return *findAsset(sprite.asset); }
    /// The scale of a new sprite of this asset. Characters whose files use different units are scaled to the
    /// units of the first one.
    Vec2 gameScaleOf(const Asset &asset) const;

    /// addAsset() and addSprite() give the item a new id, and add a suffix to its name if that name is taken.
    AssetId addAsset(Asset asset);
    SpriteId addSprite(Sprite sprite);
    void removeSprites(const QList<SpriteId> &ids);
    /// Removes the asset and its sprites.
    void removeAsset(AssetId id);
    void renameSprite(SpriteId id, const QString &name);
    /// Brings the saved checks up to date after frames or tracks were renamed or replaced. A check takes over
    /// the new name of its frame or track. If the frame or track is gone, the check uses another one with the
    /// same name, if there is one.
    void bindChecks();
    /// Call this when a hitbox on `frame` moves to another track. Checks that refer to that hitbox then use
    /// the new track.
    void moveClaims(FrameId frame, TrackId from, TrackId to);

    /// True if both projects have equal assets. Unlike ==, this also compares the levels' merged outlines.
    bool hasSameAssetsAs(const Project &other) const;
    bool hasLevel() const { return std::ranges::count(assets, AssetType::Level, &Asset::type) > 0; }
    /// True if any sprite in the scene shows a level.
    bool showsLevel() const
    {
        return std::ranges::any_of(
            sprites, [this](const Sprite &sprite) { return assetOf(sprite).type() == AssetType::Level; });
    }
    QStringList artFiles() const;
};

} // namespace hitlab
