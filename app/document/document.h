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
    /// Whether an edit joins the step before it, when that has the same text and selection.
    enum class Merge { No, WithSame };

    const State &state() const { return m_state; }
    const Project &project() const { return m_state.project; }
    const QList<SpriteId> &selection() const { return m_state.selection; }
    const Sprite *currentSprite() const { return m_state.currentSprite(); }
    /// Counts up with each change, of the selection and the playheads too.
    quint64 revision() const { return m_revision; }
    const QUndoStack &history() const { return m_history; }
    bool isModified() const { return !m_history.isClean(); }
    void setModified(bool modified);

    /// Starts afresh, with no history.
    void reset(const State &state);
    void select(const QList<SpriteId> &selection);
    /// Selects these tracks on the current sprite's frame.
    void selectTracks(const QList<TrackId> &tracks);
    /// Selects these tracks on these places of the current sprite's animation, and shows one of the places.
    void selectCells(const QList<TrackId> &tracks, const QList<int> &entries, int shownEntry);
    /// Of the current hitbox. With nothing, the hitbox itself is selected again.
    void selectVertices(const std::optional<QList<VertexRef>> &vertices);
    /// Picks these frames, and selects a sprite of `shown`, which is one of them. Art without a sprite gets
    /// one.
    void pickFrames(const QList<FrameRef> &frames, FrameRef shown);
    void chooseKind(const QString &kind);
    void changeView(const std::function<void(View &)> &change);
    void choosePivotScope(PivotScope scope);

    /// One undo step. A change that breaks a limit is dropped and reported through refused().
    bool edit(const QString &text, const Change &change, Merge merge = Merge::No);
    void undo();
    void redo();

    /// Takes over the playheads of the changed scene, without an undo step. It is skipped if a sprite would
    /// break a limit, and while a gesture holds the frames.
    void movePlayheads(const std::function<void(Scene &)> &change);
    /// Changes the present state and every one that undo and redo can reach, as for art that changed on disk.
    void amendHistory(const std::function<void(Scene &)> &change);

    /// Gives a level newly merged outlines, without an undo step. Those of a map that has been read anew
    /// since are dropped.
    void setOutlines(AssetId level, const std::shared_ptr<const LevelOutlines> &outlines);
    /// The scene, with its sprites on the frames that they showed when it was last arranged. Stepping through
    /// a staged character's frames is left out, or two people who worked on one character could never merge
    /// their projects.
    Scene sceneToSave() const;

    /// Whether playback goes on during a gesture. Work on a frame needs that frame to stay.
    enum class Frames { MayPlay, Held };
    /// A gesture shows its changes at once and becomes one undo step. Any other edit cancels it.
    void beginGesture(Frames frames = Frames::MayPlay);
    bool isInGesture() const { return m_gestureStart.has_value(); }
    /// The change applies to the state in which the gesture began. One that breaks a limit is skipped.
    void updateGesture(const Change &change);
    void commitGesture(const QString &text);
    void cancelGesture();
    /// Runs `action` now, or once no gesture is under way, so that work which ends in the background cancels
    /// no drag.
    void runOutsideGestures(QObject *receiver, const std::function<void()> &action);

    /// Calls a member of `receiver` after each change to one of these parts.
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
    /// Another project has taken the place of the last, before changed() says how they differ.
    void wasReset();
    void gestureEnded();

private:
    class Step;

    /// The view stays, unless another is given.
    void setState(State state, const std::optional<View> &view = {});
    /// Goes to one end of an undo step from the other.
    void restore(const State &target, const State &other);

    State m_state;
    std::optional<State> m_gestureStart;
    QMap<SpriteId, Playhead> m_restingPlayheads;
    Frames m_gestureFrames = Frames::MayPlay;
    quint64 m_revision = 0;
    QUndoStack m_history;
};

} // namespace hitlab
