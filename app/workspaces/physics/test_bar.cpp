#include "app/workspaces/physics/test_bar.h"

#include "app/style/widgets.h"
#include "app/workspaces/physics/test_runner.h"
#include "core/base/limits.h"
#include "core/base/text.h"

#include "app/style/controls.h"
#include "core/export/exporter.h"
#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>

namespace hitlab {

namespace {

/// The engine of the project's last export that has physics.
PhysicsEngine engineOfExports(const Project &project)
{
    PhysicsEngine engine = PhysicsEngine::Box2D;
    for (const ExportTarget &target : project.exports) {
        if (const Result<const Exporter *> format = findExporter(target.format); format && (*format)->physics)
            engine = *(*format)->physics;
    }
    return engine;
}

/// It follows the project's exports until the user chooses.
QComboBox *newEngineChoice(const Workbench &bench, TestRunner &runner)
{
    QComboBox *engines =
        newChoice("physicsEngine", Tr::tr("The engine whose gravity, friction and bounce the drop test has"));
    engines->addItems({Tr::tr("As in Box2D"), Tr::tr("As in Godot"), Tr::tr("As in Phaser")});
    // In a narrow window it gives way to the fields.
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
    add({ActionId::WalkTest, Tr::tr("Test &Walker"), {QKeySequence(Tr::tr("Shift+D"))}}, Test::Walk);
}

QWidget *newTestBar(const Workbench &bench)
{
    auto &runner = bench.registry.panel<TestRunner>();
    auto *bar = new QWidget;
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 2, 4, 2);
    row->setSpacing(4);
    row->addWidget(new PlainLabel(PlainLabel::Overflow::Vanish, Tone::Muted,
                                  Tr::tr("Worst fit first. Double-click one to edit it.")),
                   1);
    const auto addField = [&](const char *id, const QString &name, const QString &label, double least,
                              double most, double value) {
        auto *field = new NumberField(name, least, most, 2);
        field->setObjectName(id);
        field->showValue(value);
        row->addWidget(new QLabel(label));
        row->addWidget(field);
        return field;
    };

    row->addWidget(newEngineChoice(bench, runner));
    NumberField *scale = addField("worldScale", Tr::tr("The game's scale, for masses and the tests"),
                                  Tr::tr("Pixels per metre"), 1, limits::maxPixelsPerMeter,
                                  bench.document.state().pixelsPerMeter());
    QObject::connect(scale, &NumberField::valueChanged, bar, [bench](double value) {
        bench.document.changeView([value](View &view) { view.pixelsPerMeter = value; });
    });
    QObject::connect(&bench.document, &Document::changed, scale,
                     [bench, scale] { scale->showValue(bench.document.state().pixelsPerMeter()); });

    auto *chains = new QCheckBox(Tr::tr("Ground as chains"));
    chains->setObjectName("groundAsChains");
    chains->setToolTip(
        Tr::tr("Merge the static sprites into loops, as a level that is exported with chains"));
    chains->setFocusPolicy(Qt::TabFocus);
    QObject::connect(chains, &QCheckBox::toggled, &runner, &TestRunner::setMergesGround);
    row->addSpacing(8);
    row->addWidget(chains);
    row->addSpacing(8);

    const Walker usual;
    const std::array fields{addField("walkerWidth", Tr::tr("The walker's width in pixels"), Tr::tr("Walker"),
                                     2, 1024, usual.size.x),
                            addField("walkerHeight", Tr::tr("The walker's height in pixels"), Tr::tr("by"), 2,
                                     1024, usual.size.y),
                            addField("walkerSpeed", Tr::tr("The walker's speed in pixels a second"),
                                     Tr::tr("px, at"), 10, 4000, usual.speed)};
    row->addWidget(new QLabel(Tr::tr("px/s")));
    for (const NumberField *field : fields)
        QObject::connect(field, &NumberField::valueChanged, &runner, [&runner, fields] {
            runner.setWalker({{fields[0]->value(), fields[1]->value()}, fields[2]->value()});
        });
    // Until the user types another size, the walker suits the first level.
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
