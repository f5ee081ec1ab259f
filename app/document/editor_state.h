#pragma once

#include "core/edits/pivot_edits.h"
#include "core/model/scene.h"

namespace hitlab {

/// Identifies one track at one step of the current sprite's animation. It can be selected where the track has
/// no key; edits then skip it.
struct KeyRef {
    AssetId asset{};
    TrackId track{};
    FrameId frame{};
    /// How many earlier steps of the animation show the same frame, as in StepId.
    int repeat = 0;

    bool operator==(const KeyRef &) const = default;
};

/// A corner of a polygon. Ring 0 is its outline.
struct VertexRef {
    size_t ring = 0;
    size_t index = 0;

    bool operator==(const VertexRef &) const = default;
};

/// The selected vertices of one polygon. While this selection exists, even if empty, commands act on the
/// vertices and not on the polygon.
struct VertexSelection {
    KeyRef polygon;
    QList<VertexRef> vertices;

    bool operator==(const VertexSelection &) const = default;
};

/// How the document, the canvas and the shared tools behave. Each workspace gives its own rules.
struct ViewRules {
    /// True if only one character and its opponent are shown ("on stage"). The character stays selected and
    /// cannot be moved.
    bool stagesOneCharacter = false;
    /// True if hitboxes are edited as tracks. An edit can then cover several frames, and hidden or locked
    /// tracks cannot be edited.
    bool editsTracks = false;
    /// True if frames can be selected in a grid. Auto-fit then applies to the selected frames instead of an
    /// animation.
    bool picksFrames = false;
    /// True if a name field opens after a box or a point has been drawn.
    bool asksForNames = false;
    /// The analyses use the hitboxes instead of the pixels, whichever method is selected.
    bool analysesHitboxes = false;
    /// A new export starts with all assets, and not only with those of the selected sprites.
    bool exportsAllAssets = false;
    /// The canvas shows the overlays that explain the methods, and the user may hide the hitboxes.
    bool showsMethodOverlays = true;
    /// True if the canvas may mark the pixels that the selected hitbox misses or covers wrongly.
    bool showsFitErrors = true;
    /// The canvas draws a ground line through the current sprite's pivot.
    bool showsGround = false;
    /// The mass and the centre of mass of the selection are shown.
    bool showsMass = false;

    bool operator==(const ViewRules &) const = default;
};

/// The settings for viewing the project. They are not saved, and undo does not change them.
struct View {
    ViewRules rules;
    /// The sprite that was last shown as the character in the Animate workspace.
    SpriteId character{};
    QList<TrackId> hiddenTracks;
    QList<TrackId> lockedTracks;
    /// The scale that the user has chosen for masses and the drop test.
    std::optional<double> pixelsPerMeter;

    bool operator==(const View &) const = default;
};

/// The scene together with the selection.
struct EditorState : Scene {
    /// The selected sprites, in the order in which they were selected.
    QList<SpriteId> selection;
    /// The selected keys, in the order of selection. All belong to the current sprite's asset. When that
    /// sprite changes frame, the selection moves to the new frame.
    QList<KeyRef> keys;
    /// The selected positions in the current sprite's animation, ascending. Empty means just the position
    /// shown.
    QList<int> entries;
    /// The hitbox kind of the current hitbox. New hitboxes, drawn or fitted, get this kind too.
    QString kind = KindTable().solidKind();
    /// The scope (asset, animation, frame or sprite) that the user has chosen for edits to the current
    /// sprite's pivot.
    std::optional<PivotScope> chosenPivotScope;
    View view;
    /// The frames selected in a grid, as keys without a track. Cleared when other sprites are selected.
    QList<KeyRef> picked;
    /// The selected vertices, which always belong to the current hitbox.
    std::optional<VertexSelection> vertices;

    bool operator==(const EditorState &) const = default;

    /// The sprite selected last, or nullptr.
    const Sprite *currentSprite() const;
    /// The most recently selected hitbox that exists on the current sprite's frame.
    std::optional<Hitbox> currentHitbox() const;
    /// The most recently selected key (a hitbox or a point) that exists on the current sprite's frame.
    std::optional<Key> currentKey() const;
    /// The track of currentKey(), or else the track selected last, or nullptr.
    const Track *currentTrack() const;
    /// The tracks of the selected keys, without duplicates, in the order of selection.
    QList<TrackId> selectedTracks() const;
    /// The selected positions in the animation, never empty. This and selectedSteps() require a current
    /// sprite.
    QList<int> selectedEntries() const;
    QList<StepRef> selectedSteps() const;
    /// Returns the animation step that a selected key is on. Empty if the key's frame no longer exists.
    std::optional<StepRef> stepOfKey(const KeyRef &key) const;
    /// Returns the current sprite if the view shows one character (ViewRules::stagesOneCharacter), or else
    /// nullptr.
    const Sprite *stagedCharacter() const
    {
        return view.rules.stagesOneCharacter ? currentSprite() : nullptr;
    }
    /// The frames that commands act on: those picked in a grid, or else those that the selected sprites show.
    /// No duplicates.
    QList<FrameRef> subjects() const;
    /// Returns the pixels against which the fit of the current sprite's hitboxes of this kind is scored.
    /// Requires a current sprite.
    std::shared_ptr<const Silhouette> scoredPixels(const QString &ofKind) const;
    /// The physics scale: the value chosen in the view, or else the value in a saved export, or else Box2D's
    /// usual 32.
    double pixelsPerMeter() const;
    /// False for a hidden or locked track, while the view edits tracks.
    bool isEditable(TrackId track) const;
    /// This state with only the sprites that the canvas shows: all, or the staged character and its opponent.
    EditorState onStage() const;
    /// Returns a reference to this track's key on the current sprite's frame. Requires a current sprite.
    KeyRef keyRef(TrackId track) const;
    /// The pivot scope that the user chose, or else the scope that supplies the current sprite's pivot.
    /// Requires a current sprite.
    PivotScope pivotScope() const { return chosenPivotScope.value_or(pivotScopeOf(*this, *currentSprite())); }

    /// Deselects whatever no longer exists, moves the selected keys to the frame shown, and updates `kind` to
    /// match. A staged character becomes the only selected sprite.
    void tidySelection();
};

/// The parts of an EditorState that can change.
enum class Part {
    /// The sprites, their order, names or poses.
    Sprites = 1,
    Playheads = 2,
    /// The selected sprites or keys, the current kind or the pivot's scope.
    Selection = 4,
    /// The list of assets, or any asset's name, recipe or art.
    Art = 8,
    /// What the user has added to an asset, such as hitboxes, animations and pivots.
    Work = 16,
    Kinds = 32,
    /// The options of the collision methods, or the user's game engine.
    Options = 64,
    Exports = 128,
    Checks = 256,
    /// The view settings in EditorState::view.
    View = 512,
    /// The project's ticks per second.
    Rate = 1024,
    /// The code of the user's own collision method.
    Code = 2048,
};
Q_DECLARE_FLAGS(Parts, Part)
Q_DECLARE_OPERATORS_FOR_FLAGS(Parts)

/// What differs between two states.
struct Changes {
    Parts parts;
    /// The assets whose art or work differs, and those that are new.
    QList<AssetId> assets;

    /// Compares two states. This is fast, because unchanged data is shared between them.
    static Changes between(const EditorState &before, const EditorState &after);
    bool touches(Parts some) const { return parts.testAnyFlags(some); }
};

} // namespace hitlab
