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
    /// The sprite that it stands opposite to in the Animate workspace, if any.
    SpriteId opponentOf{};

    bool operator==(const Sprite &) const = default;
};

/// A key of the project's file that Hitlab does not read, such as a misspelt one. It is saved again.
struct UnknownKey {
    /// The keys that lead to its object. An item of a list stands there by its name in quotes, or else by its
    /// index.
    QStringList place;
    QString key;
    QByteArray json;

    bool operator==(const UnknownKey &) const = default;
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
    /// The game's rate, for durations and frame data in ticks.
    double ticksPerSecond = usualTicksPerSecond;
    /// The engine of the user's game, once it has been chosen.
    std::optional<GameEngine> engine;
    /// The keys of the audit's findings that the user has marked as intended.
    QStringList intendedFindings;
    /// The JavaScript of the user's own method, from the Code panel.
    QString ownCode;
    QList<UnknownKey> unknownKeys;

    bool operator==(const Project &) const = default;

    /// nullptr when there is none.
    const Asset *findAsset(AssetId id) const;
    const Sprite *findSprite(SpriteId id) const;
    const Asset *findAsset(const QString &name) const;
    const Sprite *findOpponent(const Sprite &character) const;
    /// False once the sprite that it stood opposite to is gone.
    bool isOpponent(const Sprite &sprite) const
    {
        return sprite.opponentOf != SpriteId{} && findSprite(sprite.opponentOf);
    }
    /// Require an asset or a sprite with this id.
    Asset &editAsset(AssetId id);
    Sprite &editSprite(SpriteId id);

    const Asset &assetOf(const Sprite &sprite) const { return *findAsset(sprite.asset); }

    /// The asset or sprite gets a new id, and a suffix if its name is taken.
    AssetId addAsset(Asset asset);
    SpriteId addSprite(Sprite sprite);
    void removeSprites(const QList<SpriteId> &ids);
    /// The asset's sprites go with it.
    void removeAsset(AssetId id);
    void renameSprite(SpriteId id, const QString &name);
    /// Updates the names by which checks know their frames and tracks. A check whose frame or track is gone
    /// takes the one of the same name, if there is one.
    void bindChecks();
    /// For a key that has gone to another track: the checks' claims about it on that frame go along.
    void moveClaims(FrameId frame, TrackId from, TrackId to);

    bool hasLevel() const { return std::ranges::count(assets, AssetType::Level, &Asset::type) > 0; }
    /// Whether a level has a sprite too.
    bool showsLevel() const
    {
        return std::ranges::any_of(
            sprites, [this](const Sprite &sprite) { return assetOf(sprite).type() == AssetType::Level; });
    }
    QStringList artFiles() const;
};

} // namespace hitlab
