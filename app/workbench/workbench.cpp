#include "app/workbench/workbench.h"

#include "app/document/sprite_edits.h"

#include <QTimer>

namespace hitlab {
namespace {

Box withMargin(const Box &box, double share)
{
    const double by = share * std::max(box.width(), box.height());
    return {box.left - by, box.top - by, box.right + by, box.bottom + by};
}

} // namespace

void Workbench::fitScene(double margin) const
{
    const Document::State staged = document.state().onStage();
    std::optional<Box> box = edits::boxAround(staged, edits::allSprites(staged.project));
    if (!box)
        return;
    // A hitbox that the audit points to may lie far off its picture.
    if (const std::optional<Hitbox> hitbox = document.state().currentHitbox())
        box = box->united(
            boundsOf(mapped(hitbox->shape, document.state().posed(*document.currentSprite()).toWorld())));
    canvas.fit(withMargin(*box, margin));
}

void Workbench::revealPair(double margin) const
{
    // Wait briefly, because a panel that has just opened has not yet resized the canvas.
    QTimer::singleShot(30, &canvas, [bench = *this, margin] {
        const std::optional<SpritePair> &focus = bench.evaluator.scene().focus;
        const Project &project = bench.document.project();
        if (!focus || !project.findSprite(focus->idA) || !project.findSprite(focus->idB)) {
            bench.fitScene();
            return;
        }
        const Box b = *edits::boxAround(bench.document.state(), {focus->idB});
        const Vec2 way = bench.sweeper.isActive() ? bench.sweeper.path().displacement : Vec2{};
        const Box all = edits::boxAround(bench.document.state(), {focus->idA})
                            ->united(b)
                            .united(Affine::translation(way).mapBox(b));
        bench.canvas.reveal(withMargin(all, margin));
    });
}

void Workbench::enableWhile(QAction *action, const std::function<bool()> &condition) const
{
    const auto update = [action, condition] { action->setEnabled(condition()); };
    QObject::connect(&document, &Document::changed, action, update);
    QObject::connect(&evaluator, &Evaluator::sceneEvaluated, action, update);
    update();
}

void Workbench::enableWhile(QAction *action, Parts parts, const std::function<bool()> &condition) const
{
    QObject::connect(&document, &Document::changed, action,
                     [action, parts, condition](const Changes &changes) {
                         if (changes.touches(parts))
                             action->setEnabled(condition());
                     });
    action->setEnabled(condition());
}

void Workbench::enableWithSelection(QAction *action) const
{
    enableWhile(action, [&open = document] { return !open.selection().isEmpty(); });
}

QAction *Workbench::addEdit(QMenu &menu, const ActionSpec &spec, const Document::Change &change) const
{
    return registry.addAction(menu, spec, [&open = document, text = QString(spec.text).remove(u'&'), change] {
        open.edit(text, change);
    });
}

} // namespace hitlab
