#include "app/workbench/tool_box.h"

#include "app/panels/analyse/analysis_dock.h"
#include "app/panels/animate/hitbox_panel.h"
#include "app/tools/brush_tool.h"
#include "app/tools/hitbox_tool.h"
#include "app/tools/polygon_tool.h"
#include "app/tools/probe_tool.h"
#include "app/tools/select_tool.h"
#include "app/tools/shape_tool.h"
#include "app/tools/sweep_tool.h"

namespace hitlab {

ToolBox::ToolBox(const Workbench &bench, Docks docks) : m_bench(bench), m_docks(std::move(docks)) {}

ToolBox::~ToolBox() = default;

QAction *ToolBox::add(QMenu &menu, const ActionSpec &spec, std::unique_ptr<Tool> tool,
                      Docks::PropertiesPage page)
{
    Tool *const taken = m_tools.emplace_back(std::move(tool)).get();
    return m_group.addAction(addToggle(menu, spec, false, [this, taken, page](bool chosen) {
        if (!chosen)
            return;
        m_bench.canvas.setTool(taken);
        // Or the page that comes up would take the keys into its first field.
        if (m_docks.propertyTabs->currentIndex() != static_cast<int>(page))
            m_bench.canvas.setFocus();
        m_docks.showProperties(page);
        if (page == Docks::PropertiesPage::Sprite)
            m_bench.document.selectHitbox(-1);
    }));
}

void ToolBox::choose(const QString &id) const
{
    m_bench.window.findChild<QAction *>(id)->setChecked(true);
}

void ToolBox::addSceneTools(QMenu &menu)
{
    constexpr auto page = Docks::PropertiesPage::Sprite;
    add(menu, {"tool-select", Tr::tr("&Select Tool"), {Qt::Key_V}},
        std::make_unique<SelectTool>(m_bench.document), page)
        ->setChecked(true);
    QAction *probe = add(menu, {"tool-probe", Tr::tr("Pr&obe Tool"), {Qt::Key_I}},
                         std::make_unique<ProbeTool>(m_bench.evaluator), page);
    QObject::connect(probe, &QAction::toggled, probe, [this](bool probing) {
        m_docks.showDetails(probing ? Docks::DetailsPage::Probe : Docks::DetailsPage::Method);
    });
    QObject::connect(&m_bench.evaluator, &Evaluator::probed, probe, [this, probe] {
        if (probe->isChecked() && m_bench.canvas.underMouse())
            m_docks.showDetails(Docks::DetailsPage::Probe);
    });
}

void ToolBox::addHitboxTools(QMenu &menu)
{
    constexpr auto page = Docks::PropertiesPage::Hitboxes;
    Document &document = m_bench.document;
    // A shape that has just been drawn is there to be adjusted.
    const auto edit = [this] { choose("tool-hitbox"); };
    const auto shapeTool = [&](const Shape &model) {
        return std::make_unique<ShapeTool>(document, m_options, model, edit);
    };
    const auto polygonTool = [&](PolygonTool::Makes makes) {
        return std::make_unique<PolygonTool>(document, m_options, makes, edit);
    };

    add(menu, {"tool-hitbox", Tr::tr("&Edit Hitboxes"), {Qt::Key_H}},
        std::make_unique<HitboxTool>(document, m_options), page);
    add(menu, {"tool-box", Tr::tr("Draw &Box"), {Qt::Key_B}}, shapeTool(Box{}), page);
    add(menu, {"tool-circle", Tr::tr("Draw &Circle"), {Qt::Key_C}}, shapeTool(Circle{}), page);
    add(menu, {"tool-capsule", Tr::tr("Draw Caps&ule"), {Qt::Key_U}}, shapeTool(Capsule{}), page);
    add(menu, {"tool-polygon", Tr::tr("Draw Poly&gon"), {Qt::Key_G}},
        polygonTool(PolygonTool::Makes::Polygon), page);
    add(menu, {"tool-hole", Tr::tr("Cut &Hole"), {QKeySequence(Tr::tr("Shift+G"))}},
        polygonTool(PolygonTool::Makes::Hole), page);
    // The kind that is chosen next is then that of the new shape.
    for (const char *id : {"tool-box", "tool-circle", "tool-capsule", "tool-polygon"})
        QObject::connect(menu.findChild<QAction *>(id), &QAction::triggered, &document,
                         [&document] { document.selectHitbox(-1); });
    addToggle(menu, {"snap", Tr::tr("S&nap to Pixels")}, m_options.snapToPixels,
              [this](bool snap) { m_options.snapToPixels = snap; });
    QObject::connect(m_docks.hitboxes, &HitboxPanel::hitboxPicked, m_docks.hitboxes, edit);
}

void ToolBox::addMaskTools(QMenu &menu)
{
    constexpr auto page = Docks::PropertiesPage::Sprite;
    add(menu, {"tool-brush", Tr::tr("Mask &Brush"), {Qt::Key_N}},
        std::make_unique<BrushTool>(m_bench.document, m_options, BrushTool::Mode::Paint), page);
    add(menu, {"tool-eraser", Tr::tr("Mask &Eraser"), {Qt::Key_E}},
        std::make_unique<BrushTool>(m_bench.document, m_options, BrushTool::Mode::Erase), page);
}

void ToolBox::addSweepTool(QMenu &menu, AnalysisDock &dock)
{
    constexpr auto page = AnalysisDock::Page::Sweep;
    QAction *tool =
        add(menu, {"tool-sweep", Tr::tr("&Drag Out a Path"), {Qt::Key_W}},
            std::make_unique<SweepTool>(m_bench.evaluator, m_bench.sweeper), Docks::PropertiesPage::Sprite);
    QObject::connect(tool, &QAction::toggled, &dock, [&dock](bool chosen) {
        if (chosen)
            dock.open(page);
    });
    QObject::connect(&dock, &AnalysisDock::pageChanged, tool, [this, tool, &dock] {
        if (dock.isShowing(page) != tool->isChecked())
            choose(tool->isChecked() ? "tool-select" : "tool-sweep");
    });
}

void ToolBox::addBrushSize(QToolBar &bar)
{
    auto *size = new NumberField(Tr::tr("Brush size"), 1, 512, 0);
    size->setObjectName("brushSize");
    size->setPrefix(Tr::tr("Brush "));
    size->setSuffix(Tr::tr(" px"));
    size->setMinimumWidth(size->fontMetrics().horizontalAdvance(size->prefix() + "888" + size->suffix())
                          + 32);
    size->showValue(m_options.brushSize);
    QObject::connect(size, &NumberField::valueChanged, size,
                     [this](double value) { m_options.brushSize = static_cast<int>(value); });

    QAction *holder = bar.addWidget(size);
    holder->setVisible(false);
    const auto *brush = m_bench.window.findChild<QAction *>("tool-brush");
    const auto *eraser = m_bench.window.findChild<QAction *>("tool-eraser");
    for (const QAction *tool : {brush, eraser})
        QObject::connect(tool, &QAction::toggled, holder,
                         [=] { holder->setVisible(brush->isChecked() || eraser->isChecked()); });
}

} // namespace hitlab
