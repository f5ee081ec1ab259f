#include "app/panels/hitboxes/vertex_actions.h"
#include "app/document/vertex_commands.h"
#include "app/style/widgets.h"
#include "core/base/limits.h"
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>

namespace hitlab {

namespace {

void selectAllVertices(Document &document)
{
    const Polygon polygon = asPolygon(document.state().currentHitbox().value_or(Hitbox()).shape);
    QList<VertexRef> all;
    for (size_t ring = 0; ring < polygon.ringCount(); ++ring) {
        for (size_t index = 0; index < polygon.ring(ring).size(); ++index)
            all.append({ring, index});
    }
    document.selectVertices(all);
}

/// Asks for an X and a Y. A typed coordinate is set on all selected vertices; an untouched one is left
/// unchanged.
void askForVertexPosition(const Workbench &bench)
{
    const Vec2 shown = edits::selectedVertexPositions(bench.document.state()).back();
    auto *dialog = new QDialog(&bench.window);
    dialog->setObjectName("vertexDialog");
    dialog->setWindowTitle(Tr::tr("Vertex Position"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto *form = new QFormLayout(dialog);
    form->addRow(new PlainLabel(PlainLabel::Overflow::Wrap, Tone::Muted,
                                Tr::tr("The position is in pixels from the frame's top left corner.")));
    const auto typed = std::make_shared<std::array<std::optional<double>, 2>>();
    for (size_t axis = 0; axis < typed->size(); ++axis) {
        const QString name = axis == 0 ? "X" : "Y";
        auto *field = new NumberField(name, -limits::hitboxReach, limits::hitboxReach, 2);
        field->setObjectName("vertex" + name);
        field->showValue(axis == 0 ? shown.x : shown.y);
        field->setKeyboardTracking(true);
        QObject::connect(field, &NumberField::valueChanged, dialog,
                         [typed, axis](double value) { typed->at(axis) = value; });
        form->addRow(name, field);
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, dialog, [bench, typed] {
        bench.document.edit(
            Tr::tr("Move Vertices"), edits::placeVertices([typed](Vec2 point) {
                return Vec2{typed->front().value_or(point.x), typed->back().value_or(point.y)};
            }));
    });
    dialog->open();
}

void showHitboxMenu(const Workbench &bench, const QPoint &onScreen)
{
    using enum ActionId;
    const Document::State &state = bench.document.state();
    if (!state.currentHitbox())
        return;
    auto *menu = new QMenu(&bench.canvas);
    menu->setObjectName("hitboxMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const ActionId id : state.vertices
                                 ? QList{PlaceVertices, FlattenVertices, AlignVertices, StraightenVertices,
                                         SelectVertices, Delete}
                                 : QList{SelectVertices, ToPolygon, Grow, Shrink, CopyAll, Duplicate, Delete})
        menu->addAction(&bench.registry.action(id));
    menu->popup(onScreen);
}

} // namespace

void addVertexActions(const Workbench &bench, QMenu &parent)
{
    Document &document = bench.document;
    QMenu &menu = *parent.addMenu(Tr::tr("Ver&tices"));
    const auto hasAtLeast = [&document](qsizetype count) {
        return [&document, count] {
            return document.state().vertices && document.state().vertices->vertices.size() >= count;
        };
    };
    bench.enableWhile(
        bench.registry.addAction(menu, {ActionId::SelectVertices, Tr::tr("Select &All Vertices")},
                                 [&document] { selectAllVertices(document); }),
        [&document] {
            return std::holds_alternative<Polygon>(document.state().currentHitbox().value_or(Hitbox()).shape);
        });
    bench.enableWhile(
        bench.registry.addAction(
            menu, {ActionId::PlaceVertices, Tr::tr("Set &Position…"), {}, Tr::tr("vertex coordinates")},
            [bench] { askForVertexPosition(bench); }),
        hasAtLeast(1));
    bench.enableWhile(bench.addEdit(menu, {ActionId::FlattenVertices, Tr::tr("&Flatten to One Height")},
                                    edits::alignVertices(Qt::Horizontal)),
                      hasAtLeast(2));
    bench.enableWhile(bench.addEdit(menu, {ActionId::AlignVertices, Tr::tr("Align &Vertically")},
                                    edits::alignVertices(Qt::Vertical)),
                      hasAtLeast(2));
    bench.enableWhile(bench.addEdit(menu, {ActionId::StraightenVertices, Tr::tr("Put on a Straight &Line")},
                                    edits::straightenVertices),
                      hasAtLeast(3));
    QObject::connect(&bench.canvas, &Canvas::menuRequested, &menu,
                     [bench](const QPoint &onScreen) { showHitboxMenu(bench, onScreen); });
}

} // namespace hitlab
