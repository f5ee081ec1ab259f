#pragma once

#include "core/edits/pivot_edits.h"
#include "core/model/scene.h"

namespace hitlab {

/// Identifies a cell of the track sheet: one track at one step of the current sprite's animation. A cell can
/// be selected even if it holds no keyframe. Edits skip such a cell.
struct KeyRef {
    AssetId asset{};
    TrackId track{};
    FrameId frame{};
    /// Tells apart the steps of an animation that shows the same frame several times: 0 for the frame's first
    /// appearance, 1 for its second, and so on.
    int repeat = 0;

    bool operator==(const KeyRef &) const = default;
};

/// Identifies a vertex of a polygon. Ring 0 is the polygon's outline, and the other rings are its holes.
struct VertexRef {
    size_t ring = 0;
    size_t index = 0;

    bool operator==(const VertexRef &) const = default;
};

/// The selected vertices of one polygon. While a VertexSelection exists, commands act on its vertices and not
/// on the whole polygon. That holds even if `vertices` is empty.
struct VertexSelection {
    KeyRef polygon;
    QList<VertexRef> vertices;

    bool operator==(const VertexSelection &) const = default;
};

/// Switches that adapt the document, the canvas and the shared tools to a workspace (a mode of the window,
/// such as Compare or Animate). Each workspace supplies its own values.
struct ViewRules {
    /// True if only one character and its opponent are shown ("on stage"). The character stays selected and
    /// cannot be moved.
    bool stagesOneCharacter = false;
    /// True if a hitbox is edited as a track, which is the same hitbox across many frames. One edit can then
    /// change several frames, and hidden or locked tracks cannot be edited.
    bool editsTracks = false;
    /// True if frames can be selected in a grid. Auto-fit then applies to the selected frames instead of an
    /// animation.
    bool picksFrames = false;
    /// True if a name field opens after a box or a point has been drawn.
    bool asksForNames = false;
    /// True if the analyses test the hitboxes instead of the pixels, whichever collision method is selected.
    bool analysesHitboxes = false;
    /// True if a new export includes all assets by default. If false, it includes only the assets of the
    /// selected sprites.
    bool exportsAllAssets = false;
    /// True if the canvas shows the overlays that explain the collision methods, and the user may hide the
    /// hitboxes.
    bool showsMethodOverlays = true;
    /// True if the canvas may mark solid pixels that the selected hitbox leaves uncovered, and empty pixels
    /// that it covers.
    bool showsFitErrors = true;
    /// True if the canvas draws a ground line through the current sprite's pivot.
    bool showsGround = false;
    /// True if the selection's mass and centre of mass are shown.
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
    /// The pixels per metre that the user has chosen for computing masses and simulating falling bodies.
    /// Empty if the user has not chosen a value.
    std::optional<double> pixelsPerMeter;

    bool operator==(const View &) const = default;
};

/// The scene together with the selection.
struct EditorState : Scene {
    /// The selected sprites, in the order in which they were selected.
    QList<SpriteId> selection;
    /// The selected keyframes, in the order of selection. All belong to the current sprite's asset. When that
    /// sprite changes frame, the same tracks become selected on the new frame.
    QList<KeyRef> keys;
    /// The indices of the selected steps in the current sprite's animation, in ascending order. If empty,
    /// only the step being shown is selected.
    QList<int> entries;
    /// The hitbox kind of the current hitbox. New hitboxes, drawn or fitted, get this kind too.
    QString kind = KindTable().solidKind();
    /// Where the user wants changes to the current sprite's pivot to apply: to its asset, its animation, its
    /// frame or just this sprite.
    std::optional<PivotScope> chosenPivotScope;
    View view;
    /// The frames selected in a grid of thumbnails. Each is stored as a KeyRef whose track is unset. Cleared
    /// when other sprites are selected.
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
    /// Returns the indices of the selected steps in the current animation. The list is never empty. This
    /// function and selectedSteps() require a current sprite.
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
    /// Returns the solid pixels that the current sprite's hitboxes of this kind should cover. The hitboxes'
    /// fit is scored against these pixels. Requires a current sprite.
    std::shared_ptr<const Silhouette> scoredPixels(const QString &ofKind) const;
    /// Returns the scale for physics, in pixels per metre. It is View::pixelsPerMeter if that is set, or else
    /// the value in one of the project's saved exports, or else 32, which is usual for Box2D.
    double pixelsPerMeter() const;
    /// True if the user may edit this track. Hidden and locked tracks cannot be edited in a workspace that
    /// sets ViewRules::editsTracks.
    bool isEditable(TrackId track) const;
    /// Returns a copy of this state that has only the sprites shown on the canvas. In the Animate workspace
    /// those are the character and its opponent; in other workspaces, all sprites.
    EditorState onStage() const;
    /// Returns a reference to this track's key on the current sprite's frame. Requires a current sprite.
    KeyRef keyRef(TrackId track) const;
    /// Returns where changes to the current sprite's pivot apply: the scope that the user chose, or else the
    /// scope in which that pivot is currently set. Requires a current sprite.
    PivotScope pivotScope() const { return chosenPivotScope.value_or(pivotScopeOf(*this, *currentSprite())); }

    /// Makes the selection consistent after a change. Items that no longer exist are deselected. If the
    /// current sprite has changed frame, the keyframe selection moves to the same tracks on the new frame.
    /// `kind` is set to the current hitbox's kind. If the view shows one character, that character becomes
    /// the only selected sprite.
    void tidySelection();
};

/// The parts of an EditorState that can change.
enum class Part {
    /// The sprites, their order, names or poses.
    Sprites = 1,
    Playheads = 2,
    /// The selected sprites or keyframes, the hitbox kind for new hitboxes, or the scope chosen for pivot
    /// edits.
    Selection = 4,
    /// The list of assets, or any asset's name, source files, import settings or art.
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
    /// The assets that are new, or whose art or user edits (Asset::work) differ.
    QList<AssetId> assets;

    /// Compares two states. This is fast, because unchanged data is shared between them.
    static Changes between(const EditorState &before, const EditorState &after);
    bool touches(Parts some) const { return parts.testAnyFlags(some); }
};

} // namespace hitlab
