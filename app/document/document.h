#pragma once

#include "core/model/project.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace hitlab {

/// The open project, its selection and its undo history. Every change goes through here.
class Document : public QObject
{
    Q_OBJECT

public:
    /// All that an undo step restores.
    struct State {
        Project project;
        /// In the order of selection.
        QList<SpriteId> selection;
        /// An index into the hitboxes of the current sprite's frame, or -1.
        int hitbox = -1;
        /// That hitbox's kind, and the one for hitboxes drawn or fitted next.
        QString kind = KindTable().solidKind();

        bool operator==(const State &) const = default;
        /// The sprite selected last, or nullptr.
        const Sprite *currentSprite() const;
        const Hitbox *currentHitbox() const;
    };
    using Change = std::function<void(State &)>;
    /// Whether an edit joins the step before it, when that has the same text and selection.
    enum class Merge { No, WithSame };

    const State &state() const { return m_state; }
    const Project &project() const { return m_state.project; }
    const QList<SpriteId> &selection() const { return m_state.selection; }
    const Sprite *currentSprite() const { return m_state.currentSprite(); }
    /// Counts up with each change, of the selection too.
    quint64 revision() const { return m_revision; }
    const QUndoStack &history() const { return m_history; }
    bool isModified() const { return !m_history.isClean(); }
    void setModified(bool modified);

    /// Starts afresh, with no history.
    void reset(const State &state);
    void select(const QList<SpriteId> &selection);
    void selectHitbox(int index);

    /// One undo step. A change that breaks a limit is dropped and reported through refused().
    bool edit(const QString &text, const Change &change, Merge merge = Merge::No);
    void undo();
    void redo();

    /// Changes the project without an undo step, as playback does. It is skipped if it breaks a limit.
    void adjust(const std::function<void(Project &)> &change);
    /// The same in every state that undo and redo can reach, as for art that changed on disk.
    void amendHistory(const std::function<void(Project &)> &change);

    /// A gesture shows its changes at once and becomes one undo step. Any other edit cancels it.
    void beginGesture();
    bool isInGesture() const { return m_gestureStart.has_value(); }
    /// The change applies to the state in which the gesture began. One that breaks a limit is skipped.
    void updateGesture(const Change &change);
    void commitGesture(const QString &text);
    void cancelGesture();

signals:
    void changed();
    void refused(const QString &reason);

private:
    class Step;

    void setState(State state);

    State m_state;
    std::optional<State> m_gestureStart;
    quint64 m_revision = 0;
    QUndoStack m_history;
};

} // namespace hitlab
