#include "app/workspaces/physics/test_bar.h"

#include "app/style/widgets.h"
#include "app/workspaces/physics/test_runner.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include "app/style/controls.h"
#include "app/workspaces/physics/body_grid.h"
#include "core/export/exporter.h"
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>
#include <QWidgetAction>

namespace hitlab {

namespace {

/// Returns the physics engine of the project's last saved export that has one, or else Box2D.
PhysicsEngine engineOfExports(const Project &project)
{
    PhysicsEngine engine = PhysicsEngine::Box2D;
    for (const ExportTarget &target : project.exports) {
        if (const Result<const Exporter *> format = findExporter(target.format); format && (*format)->physics)
            engine = *(*format)->physics;
    }
    return engine;
}

/// The combo box for the physics engine. It tracks the engine of the project's exports until the user picks
/// one.
QComboBox *newEngineChoice(const Workbench &bench, TestRunner &runner)
{
    QComboBox *engines = newChoice(
        "physicsEngine", Tr::tr("Use this engine's default gravity, friction and bounce in the drop test"));
    engines->addItems({Tr::tr("Box2D"), Tr::tr("Godot"), Tr::tr("Phaser")});
    // Let the combo box shrink in a narrow window, to leave room for the fields.
    engines->setMinimumWidth(engines->sizeHint().height());
    QObject::connect(engines, &QComboBox::currentIndexChanged, &runner,
                     [&runner](int index) { runner.setEngine(static_cast<PhysicsEngine>(index)); });
    QObject::connect(&bench.document, &Document::changed, engines,
                     [bench, engines, last = PhysicsEngine::Box2D](const Changes &changes) mutable {
                         if (const PhysicsEngine engine = changes.touches(Part::Exports)
                                                              ? engineOfExports(bench.document.project())
                                                              : last;
                             std::exchange(last, engine) != engine)
                             engines->setCurrentIndex(static_cast<int>(engine));
                     });
    return engines;
}

} // namespace

void addTestActions(const Workbench &bench, QMenu &menu)
{
    using Test = TestRunner::Test;
    auto *runner = bench.registry.addPanel(new TestRunner(bench));
    const auto add = [&](const ActionSpec &spec, Test test) {
        QAction *action = bench.registry.addAction(menu, spec, [bench, runner, test] {
            bench.registry.showWorkspace(WorkspaceId::Physics);
            runner->start(runner->test() == test ? Test::None : test);
        });
        action->setCheckable(true);
        QObject::connect(runner, &TestRunner::testChanged, action,
                         [action, runner, test] { action->setChecked(runner->test() == test); });
        bench.enableWhile(action, [bench] {
            return !bench.document.project().sprites.isEmpty() && !bench.window.parentWidget();
        });
    };
    add({ActionId::DropTest, Tr::tr("&Drop Test"), {Qt::Key_D}}, Test::Drop);
    add({ActionId::WalkTest, Tr::tr("&Walk Test"), {QKeySequence(Tr::tr("Shift+D"))}}, Test::Walk);
}

QWidget *newTestBar(const Workbench &bench)
{
    auto &runner = bench.registry.panel<TestRunner>();
    auto *bar = new QWidget;
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 2, 4, 2);
    row->setSpacing(4);
    auto *sort = new QToolButton;
    sort->setObjectName("sortBodies");
    sort->setText(Tr::tr("Sort"));
    sort->setToolTip(Tr::tr("Sort the grid so that the shapes that fit their art worst come first"));
    sort->setFocusPolicy(Qt::TabFocus);
    QObject::connect(sort, &QToolButton::clicked, bar,
                     [bench] { bench.registry.panel<BodyGrid>().sortAgain(); });
    row->addWidget(sort);
    row->addWidget(
        new PlainLabel(PlainLabel::Overflow::Vanish, Tone::Muted, Tr::tr("Double-click to edit a shape.")),
        1);
    auto *settings = new QWidget;
    auto *form = new QFormLayout(settings);
    auto *opener = new QToolButton;
    opener->setObjectName("testSettings");
    opener->setText(Tr::tr("Test Settings") + "  ");
    opener->setFocusPolicy(Qt::TabFocus);
    opener->setPopupMode(QToolButton::InstantPopup);
    opener->setMenu(new QMenu(opener));
    auto *holder = new QWidgetAction(opener);
    holder->setDefaultWidget(settings);
    opener->menu()->addAction(holder);
    row->addWidget(opener);
    const auto addField = [&](const char *id, const QString &name, const QString &label, double least,
                              double most, double value) {
        auto *field = new NumberField(name, least, most, 2);
        field->setObjectName(id);
        field->showValue(value);
        field->setMinimumWidth(90);
        form->addRow(label, field);
        return field;
    };

    form->addRow(Tr::tr("Use defaults of"), newEngineChoice(bench, runner));
    NumberField *scale = addField("worldScale",
                                  Tr::tr("The game's scale in pixels per metre. It affects the mass of each "
                                         "body and the speed of the physics tests"),
                                  Tr::tr("Pixels per metre"), 1, limits::maxPixelsPerMeter,
                                  bench.document.state().pixelsPerMeter());
    QObject::connect(scale, &NumberField::valueChanged, bar, [bench](double value) {
        bench.document.changeView([value](View &view) { view.pixelsPerMeter = value; });
    });
    QObject::connect(&bench.document, &Document::changed, scale,
                     [bench, scale] { scale->showValue(bench.document.state().pixelsPerMeter()); });

    auto *chains = new QCheckBox(Tr::tr("Join ground shapes"));
    chains->setObjectName("groundAsChains");
    chains->setToolTip(Tr::tr("Merge the static sprites into chain shapes, so that moving bodies cannot get "
                              "stuck on the seams between them"));
    chains->setFocusPolicy(Qt::TabFocus);
    QObject::connect(chains, &QCheckBox::toggled, &runner, &TestRunner::setMergesGround);
    row->insertWidget(row->count() - 1, chains);

    const Walker usual;
    const std::array fields{
        addField("walkerWidth",
                 Tr::tr("The width of the box that the walk test moves along the floors, in pixels"),
                 Tr::tr("Walk test width"), 2, 1024, usual.size.x),
        addField("walkerHeight",
                 Tr::tr("The height of the box that the walk test moves along the floors, in pixels"),
                 Tr::tr("Walk test height"), 2, 1024, usual.size.y),
        addField(
            "walkerSpeed",
            Tr::tr("The speed of the box that the walk test moves along the floors, in pixels per second"),
            Tr::tr("Walk test speed"), 10, 4000, usual.speed)};

    for (const NumberField *field : fields)
        QObject::connect(field, &NumberField::valueChanged, &runner, [&runner, fields] {
            runner.setWalker({{fields[0]->value(), fields[1]->value()}, fields[2]->value()});
        });
    // Size the simulated player (the walker) to suit the project's first level, and scale its speed to match.
    // Stop doing so once the user edits those values.
    QObject::connect(
        &bench.document, &Document::changed, bar,
        [&document = bench.document, &runner, fields, usual, suited = usual](const Changes &changes) mutable {
            const QList<Asset> &assets = document.project().assets;
            if (!changes.touches(Part::Art) || runner.walker() != suited)
                return;
            const auto level = std::ranges::find(assets, AssetType::Level, &Asset::type);
            suited = usual;
            if (level != assets.end()) {
                const Vec2 size = level->art->level()->playerSize();
                suited.size = {std::clamp(size.x, 2.0, 1024.0), std::clamp(size.y, 2.0, 1024.0)};
                suited.speed = std::min(usual.speed * suited.size.x / usual.size.x, 4000.0);
            }
            fields[0]->showValue(suited.size.x);
            fields[1]->showValue(suited.size.y);
            fields[2]->showValue(suited.speed);
            if (suited != runner.walker())
                runner.setWalker(suited);
        });
    return bar;
}

} // namespace hitlab
