#include "app/document/document.h"

#include "app/document/key_commands.h"
#include "app/document/sprite_edits.h"
#include "core/base/limits.h"

namespace hitlab {

namespace {

/// Saves memory by making `project` share its implicitly shared data with `other` wherever the two are equal.
/// Without this, amendHistory() would leave every undo state with a full copy of all hitboxes and other
/// edits.
void shareWork(Project &project, const Project &other)
{
    if (project.assets == other.assets) {
        project.assets = other.assets;
        return;
    }
    for (Asset &asset : project.assets) {
        if (const Asset *twin = other.findAsset(asset.id))
            asset.work.shareWith(twin->work);
    }
}

/// If the sprite selection differs from that in `before`, resets what belonged to the old selection: the
/// scope chosen for pivot edits, and the selected animation steps. The selected thumbnails and keyframes are
/// cleared too, unless they also differ from `before`, which means that the caller has just selected them.
void forgetChoices(Document::State &state, const Document::State &before)
{
    if (state.selection == before.selection)
        return;
    state.chosenPivotScope.reset();
    state.entries.clear();
    if (state.picked == before.picked)
        state.picked.clear();
    if (state.keys == before.keys)
        state.keys.clear();
}

/// Copies each level's collision outlines from `before` into `project`. The outlines are derived data, merged
/// from the level's tile shapes in the background, so an edit or an undo must not replace them.
void keepOutlines(Project &project, const Project &before)
{
    for (const Asset &old : project.assets.isSharedWith(before.assets) ? QList<Asset>() : before.assets) {
        const Asset *level = old.outlines.value ? project.findAsset(old.id) : nullptr;
        if (level && level->type() == AssetType::Level && level->outlines.value != old.outlines.value)
            project.editAsset(old.id).outlines = old.outlines;
    }
}

} // namespace

/// The only type of undo command. It stores the whole state before and after an edit.
class Document::Step final : public QUndoCommand
{
public:
    Step(Document &document, const QString &text, State before, State after, Merge merge)
        : QUndoCommand(text), m_document(document), m_before(std::move(before)), m_after(std::move(after)),
          m_merge(merge)
    {
    }

    void undo() override { m_document.restore(m_before, m_after); }
    void redo() override { m_document.restore(m_after, m_before); }
    int id() const override { return m_merge == Merge::WithSame ? 1 : -1; }

    void amend(const std::function<void(Scene &)> &change) const
    {
        change(m_before);
        change(m_after);
    }

    bool mergeWith(const QUndoCommand *command) override
    {
        const auto *next = static_cast<const Step *>(command);
        if (next->text() != text() || next->m_before.selection != m_after.selection
            || next->m_before.keys != m_after.keys || next->m_before.entries != m_after.entries
            || next->m_before.picked != m_after.picked)
            return false;
        // Keep edits to hitboxes as separate undo steps if the user moved to another frame between them.
        if (next->m_before.playheads != m_after.playheads
            && Changes::between(m_before, m_after).touches(Part::Work))
            return false;
        m_after = next->m_after;
        setObsolete(m_before.project == m_after.project);
        return true;
    }

private:
    Document &m_document;
    // These are mutable because QUndoStack gives only const access to its commands.
    mutable State m_before;
    mutable State m_after;
    Merge m_merge;
};

void Document::setModified(bool modified)
{
    if (modified)
        m_history.resetClean();
    else
        m_history.setClean();
}

void Document::selectTracks(const QList<TrackId> &tracks)
{
    State state = m_state;
    state.keys.clear();
    state.entries.clear();
    for (const TrackId track : currentSprite() ? tracks : QList<TrackId>())
        state.keys.append(state.keyRef(track));
    setState(state);
}

void Document::selectCells(const QList<TrackId> &tracks, const QList<int> &entries, int shownEntry)
{
    cancelGesture();
    State state = m_state;
    edits::selectCells(state, tracks, entries, shownEntry);
    if (state.checkPoses())
        setState(state);
}

void Document::selectVertices(const std::optional<QList<VertexRef>> &vertices)
{
    State state = m_state;
    const std::optional<Hitbox> hitbox = state.currentHitbox();
    state.vertices.reset();
    if (vertices && hitbox)
        state.vertices = {state.keyRef(hitbox->track), *vertices};
    setState(state);
}

void Document::pickFrames(const QList<FrameRef> &frames, FrameRef shown)
{
    cancelGesture();
    if (std::ranges::count(project().sprites, shown.asset, &Sprite::asset) == 0)
        edit(tr("Add Sprite"), [&](State &state) { edits::placeSideBySide(state, {shown}); });
    State state = m_state;
    state.keys.clear();
    state.selection.clear();
    state.picked.clear();
    const Sprite *current = nullptr;
    for (const Sprite &sprite : project().sprites) {
        const FrameRef own{sprite.asset, m_state.frameIndexOf(sprite)};
        if (frames.contains(own))
            state.selection.append(sprite.id);
        if (own == shown || (!current && own.asset == shown.asset))
            current = &sprite;
    }
    if (!current)
        return;
    state.selection.removeOne(current->id);
    state.selection.append(current->id);
    state.showFrame(current->id, shown.frame);
    for (const FrameRef frame : frames)
        state.picked.append({frame.asset, {}, project().findAsset(frame.asset)->frameId(frame.frame)});
    if (state.checkPoses())
        setState(state);
}

void Document::chooseKind(const QString &kind)
{
    State state = m_state;
    state.keys.clear();
    state.kind = kind;
    setState(state);
}

void Document::changeView(const std::function<void(View &)> &change)
{
    cancelGesture();
    View view = m_state.view;
    change(view);
    setState(m_state, view);
}

void Document::choosePivotScope(PivotScope scope)
{
    State state = m_state;
    state.chosenPivotScope = scope;
    setState(state);
}

void Document::reset(const State &state)
{
    m_gestureStart.reset();
    emit gestureEnded();
    m_history.clear();
    m_restingPlayheads = state.playheads;
    emit wasReset();
    setState(state);
}

void Document::select(const QList<SpriteId> &selection)
{
    State state = m_state;
    state.selection = selection;
    state.picked.clear();
    forgetChoices(state, m_state);
    setState(state);
}

bool Document::edit(const QString &text, const Change &change, Merge merge)
{
    cancelGesture();
    State after = m_state;
    change(after);
    forgetChoices(after, m_state);
    after.project.bindChecks();
    for (const Status &valid :
         {after.checkPoses(), limits::checkKindCount(after.project.kinds.kinds().size())}) {
        if (!valid) {
            emit refused(valid.error().message);
            return false;
        }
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

void Document::movePlayheads(const std::function<void(Scene &)> &change)
{
    if (m_gestureStart && m_gestureFrames == Frames::Held)
        return;
    State moved = m_state;
    change(moved);
    State state = m_state;
    state.playheads = moved.playheads;
    if (const Sprite *sprite = currentSprite();
        sprite
        && state.playheads.value(sprite->id).animation != m_state.playheads.value(sprite->id).animation)
        state.entries.clear();
    if (!state.checkPoses())
        return;
    if (m_gestureStart)
        m_gestureStart->playheads = state.playheads;
    setState(state);
}

void Document::amendHistory(const std::function<void(Scene &)> &change)
{
    // Cancel any drag that is editing a frame. `change` may replace the art, and the drag's coordinates would
    // then refer to the old picture.
    if (m_gestureFrames == Frames::Held)
        cancelGesture();
    // Remember the last input and output of `change`, to avoid computing the same result twice. One undo
    // step's "after" scene is usually the next step's "before" scene.
    std::optional<std::pair<Scene, Scene>> last;
    const auto amend = [&](Scene &scene) {
        if (last && last->first == scene) {
            scene = last->second;
            return;
        }
        const Scene before = scene;
        change(scene);
        if (last)
            shareWork(scene.project, last->second.project);
        last = {before, scene};
    };
    for (int i = 0; i < m_history.count(); ++i)
        static_cast<const Step *>(m_history.command(i))->amend(amend);
    if (m_gestureStart)
        amend(*m_gestureStart);
    State state = m_state;
    amend(state);
    setState(state);
}

void Document::beginGesture(Frames frames)
{
    cancelGesture();
    m_gestureFrames = frames;
    m_gestureStart = m_state;
}

void Document::updateGesture(const Change &change)
{
    if (!m_gestureStart)
        return;
    State state = *m_gestureStart;
    change(state);
    if (state.checkPoses())
        setState(state);
}

void Document::commitGesture(const QString &text)
{
    const std::optional<State> before = std::exchange(m_gestureStart, std::nullopt);
    emit gestureEnded();
    if (!before || before->project == project())
        return;
    State after = m_state;
    after.project.bindChecks();
    m_history.push(new Step(*this, text, *before, after, Merge::No));
}

void Document::cancelGesture()
{
    if (const std::optional<State> before = std::exchange(m_gestureStart, std::nullopt)) {
        setState(*before);
        emit gestureEnded();
    }
}

void Document::runOutsideGestures(QObject *receiver, const std::function<void()> &action)
{
    if (!isInGesture()) {
        action();
        return;
    }
    connect(
        this, &Document::gestureEnded, receiver,
        [this, receiver, action] { runOutsideGestures(receiver, action); },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void Document::restore(const State &target, const State &other)
{
    // Decide which frame each sprite shows after the undo or redo. A sprite normally stays on its present
    // frame. It jumps to the frame recorded in `target` in two cases, so that the user sees what changed: the
    // edit itself switched that sprite's frame, or it is the current sprite and the edit changed its asset or
    // was made with keyframes selected.
    const Sprite *current = target.currentSprite();
    const bool isAboutAFrame =
        current
        && (!target.keys.isEmpty() || Changes::between(other, target).assets.contains(current->asset));
    State state = target;
    for (const Sprite &sprite : target.project.sprites) {
        const Playhead now = m_state.playheads.value(sprite.id);
        const Playhead then = target.playheads.value(sprite.id);
        if (now != then && then == other.playheads.value(sprite.id)
            && !(isAboutAFrame && sprite.id == current->id)
            && target.project.assetOf(sprite).art->indexOf(now.frame))
            state.playheads[sprite.id] = now;
    }
    setState(state.checkPoses() ? state : target);
}

void Document::setState(State state, const std::optional<View> &view)
{
    state.view = view.value_or(m_state.view);
    keepOutlines(state.project, project());
    state.tidySelection();
    const Changes changes = Changes::between(m_state, state);
    if (!changes.parts)
        return;
    m_state = std::move(state);
    if (!m_state.view.rules.stagesOneCharacter && changes.touches(Part::Sprites | Part::Playheads))
        m_restingPlayheads = m_state.playheads;
    ++m_revision;
    emit changed(changes);
}

void Document::setOutlines(AssetId level, const std::shared_ptr<const LevelOutlines> &outlines)
{
    const Asset *asset = project().findAsset(level);
    if (!asset || asset->art->level() != outlines->level || asset->outlines.value == outlines)
        return;
    m_state.project.editAsset(level).outlines.value = outlines;
    ++m_revision;
    emit changed({Part::Work, {level}});
}

Scene Document::sceneToSave() const
{
    Scene scene{m_state.project, m_state.playheads};
    for (const Sprite &sprite : project().sprites) {
        const auto resting = m_restingPlayheads.constFind(sprite.id);
        if (resting != m_restingPlayheads.cend() && !project().isOpponent(sprite)
            && project().assetOf(sprite).art->indexOf(resting->frame))
            scene.playheads[sprite.id] = *resting;
    }
    return scene.checkPoses() ? scene : Scene{m_state.project, m_state.playheads};
}

} // namespace hitlab
