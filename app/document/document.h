#pragma once

#include "app/document/editor_state.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace hitlab {

/// The open project, its selection and its undo history. Every change goes through here.
class Document : public QObject
{
    Q_OBJECT

public:
    using State = EditorState;
    using Change = std::function<void(State &)>;
    /// Whether an edit merges into the previous undo step, if that step has the same text and selection.
    enum class Merge { No, WithSame };

    const State &state() const { return m_state; }
    const Project &project() const { return m_state.project; }
    const QList<SpriteId> &selection() const { return m_state.selection; }
    const Sprite *currentSprite() const { return m_state.currentSprite(); }
    /// A counter that increases with every change, including changes to the selection and the playheads.
    quint64 revision() const { return m_revision; }
    const QUndoStack &history() const { return m_history; }
    bool isModified() const { return !m_history.isClean(); }
    void setModified(bool modified);

    /// Replaces the state and clears the undo history.
    void reset(const State &state);
    void select(const QList<SpriteId> &selection);
    /// Selects these tracks on the current sprite's frame.
    void selectTracks(const QList<TrackId> &tracks);
    /// Selects cells in the track sheet: the rows of `tracks`, at the step indices `entries` of the current
    /// sprite's animation. The sprite then shows the step `shownEntry`.
    void selectCells(const QList<TrackId> &tracks, const QList<int> &entries, int shownEntry);
    /// Selects these vertices of the current hitbox. Pass nullopt to select the whole hitbox again.
    void selectVertices(const std::optional<QList<VertexRef>> &vertices);
    /// Selects `frames` in the grid of frame thumbnails, and displays one of them, `shown`, on the canvas. To
    /// display it, a sprite of the same asset is selected and switched to that frame. If the asset has no
    /// sprite, one is added.
    void pickFrames(const QList<FrameRef> &frames, FrameRef shown);
    void chooseKind(const QString &kind);
    void changeView(const std::function<void(View &)> &change);
    void choosePivotScope(PivotScope scope);

    /// Applies `change` as one undo step. If the result exceeds a limit, the change is discarded and
    /// refused() is emitted.
    bool edit(const QString &text, const Change &change, Merge merge = Merge::No);
    void undo();
    void redo();

    /// Changes which frame each sprite shows (its playhead), without adding an undo step. `change` runs on a
    /// copy of the scene, and everything but its changes to the playheads is discarded. Does nothing if a
    /// sprite would exceed a limit, or during a gesture begun with Frames::Held.
    void movePlayheads(const std::function<void(Scene &)> &change);
    /// Applies `change` to the current state and to every state in the undo history. Used, for example, when
    /// art changes on disk.
    void amendHistory(const std::function<void(Scene &)> &change);

    /// Gives a level newly merged outlines, without an undo step. Ignores them if the map has been reloaded
    /// since.
    void setOutlines(AssetId level, const std::shared_ptr<const LevelOutlines> &outlines);
    /// Returns the scene to write to the project file. The file records which frame each sprite shows, but
    /// ignores frame changes made in the Animate workspace. Users step through frames constantly there, so
    /// saving those changes would give two people who edit one character a merge conflict every time.
    Scene sceneToSave() const;

    /// Whether animations may keep playing during a gesture, such as a drag. A gesture that edits one frame
    /// must use Held, so that the sprite stays on that frame.
    enum class Frames { MayPlay, Held };
    /// Begins a gesture, such as a drag. A gesture shows its changes immediately and ends as one undo step.
    /// Any other edit cancels it.
    void beginGesture(Frames frames = Frames::MayPlay);
    bool isInGesture() const { return m_gestureStart.has_value(); }
    /// Applies `change` to the state from the start of the gesture, replacing the previous update. A change
    /// that exceeds a limit is ignored.
    void updateGesture(const Change &change);
    void commitGesture(const QString &text);
    void cancelGesture();
    /// Runs `action` now, or after the current gesture ends, so that a finished background job never cancels
    /// a drag.
    void runOutsideGestures(QObject *receiver, const std::function<void()> &action);

    /// Calls a member function of `receiver` whenever one of the given parts of the document changes.
    template <typename Receiver>
    void follow(Parts parts, Receiver *receiver, void (Receiver::*member)()) const
    {
        connect(this, &Document::changed, receiver, [parts, receiver, member](const Changes &changes) {
            if (changes.touches(parts))
                (receiver->*member)();
        });
    }

signals:
    void changed(const hitlab::Changes &changes);
    void refused(const QString &reason);
    /// Emitted when another project replaces the open one, just before changed().
    void wasReset();
    void gestureEnded();

private:
    class Step;

    /// Replaces the state, but keeps the current view unless `view` is given.
    void setState(State state, const std::optional<View> &view = {});
    /// Carries out an undo or a redo by restoring `target`. For an undo, `other` is the state after the
    /// undone edit. For a redo, it is the state before the edit.
    void restore(const State &target, const State &other);

    State m_state;
    std::optional<State> m_gestureStart;
    QMap<SpriteId, Playhead> m_restingPlayheads;
    Frames m_gestureFrames = Frames::MayPlay;
    quint64 m_revision = 0;
    QUndoStack m_history;
};

} // namespace hitlab
