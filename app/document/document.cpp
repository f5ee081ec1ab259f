#include "app/document/document.h"

namespace hitlab {

/// The only undo command: the state before and after.
class Document::Step final : public QUndoCommand
{
public:
    Step(Document &document, const QString &text, State before, State after, Merge merge)
        : QUndoCommand(text), m_document(document), m_before(std::move(before)), m_after(std::move(after)),
          m_merge(merge)
    {
    }

    void undo() override { m_document.setState(m_before); }
    void redo() override { m_document.setState(m_after); }
    int id() const override { return m_merge == Merge::WithSame ? 1 : -1; }

    void amend(const std::function<void(Project &)> &change) const
    {
        change(m_before.project);
        change(m_after.project);
    }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto *next = static_cast<const Step *>(command);
        if (next->text() != text() || next->m_before.selection != m_after.selection
            || next->m_before.hitbox != m_after.hitbox)
            return false;
        m_after = next->m_after;
        setObsolete(m_before.project == m_after.project);
        return true;
    }

private:
    Document &m_document;
    // QUndoStack hands its commands out as const only.
    mutable State m_before;
    mutable State m_after;
    Merge m_merge;
};

const Sprite *Document::State::currentSprite() const
{
    return selection.isEmpty() ? nullptr : project.findSprite(selection.last());
}

const Hitbox *Document::State::currentHitbox() const
{
    const Sprite *sprite = currentSprite();
    return sprite && hitbox >= 0 && hitbox < project.frameOf(*sprite).hitboxes.size()
               ? &project.frameOf(*sprite).hitboxes[hitbox]
               : nullptr;
}

void Document::setModified(bool modified)
{
    if (modified)
        m_history.resetClean();
    else
        m_history.setClean();
}

void Document::selectHitbox(int index)
{
    State state = m_state;
    state.hitbox = index;
    setState(state);
}

void Document::reset(const State &state)
{
    m_gestureStart.reset();
    m_history.clear();
    setState(state);
}

void Document::select(const QList<SpriteId> &selection)
{
    State state = m_state;
    state.selection = selection;
    if (selection != m_state.selection)
        state.hitbox = -1;
    setState(state);
}

bool Document::edit(const QString &text, const Change &change, Merge merge)
{
    cancelGesture();
    State after = m_state;
    change(after);
    if (after.selection != m_state.selection)
        after.hitbox = -1;
    if (const Status valid = after.project.checkPoses(); !valid) {
        emit refused(valid.error().message);
        return false;
    }
    if (after.project == project())
        setState(after);
    else
        m_history.push(new Step(*this, text, m_state, after, merge));
    return true;
}

void Document::undo()
{
    if (isInGesture())
        cancelGesture();
    else
        m_history.undo();
}

void Document::redo()
{
    cancelGesture();
    m_history.redo();
}

void Document::adjust(const std::function<void(Project &)> &change)
{
    State state = m_state;
    change(state.project);
    if (!state.project.checkPoses())
        return;
    if (m_gestureStart)
        change(m_gestureStart->project);
    setState(state);
}

void Document::amendHistory(const std::function<void(Project &)> &change)
{
    for (int i = 0; i < m_history.count(); ++i)
        static_cast<const Step *>(m_history.command(i))->amend(change);
    adjust(change);
}

void Document::beginGesture()
{
    cancelGesture();
    m_gestureStart = m_state;
}

void Document::updateGesture(const Change &change)
{
    if (!m_gestureStart)
        return;
    State state = *m_gestureStart;
    change(state);
    if (state.project.checkPoses())
        setState(state);
}

void Document::commitGesture(const QString &text)
{
    const std::optional<State> before = std::exchange(m_gestureStart, std::nullopt);
    if (before && before->project != project())
        m_history.push(new Step(*this, text, *before, m_state, Merge::No));
}

void Document::cancelGesture()
{
    if (const std::optional<State> before = std::exchange(m_gestureStart, std::nullopt))
        setState(*before);
}

void Document::setState(State state)
{
    state.selection.removeIf([&](SpriteId id) { return !state.project.findSprite(id); });
    if (const Hitbox *hitbox = state.currentHitbox())
        state.kind = hitbox->kind;
    else
        state.hitbox = -1;
    if (!state.project.kinds.has(state.kind))
        state.kind = state.project.kinds.solidKind();
    if (state == m_state)
        return;
    m_state = std::move(state);
    ++m_revision;
    emit changed();
}

} // namespace hitlab
