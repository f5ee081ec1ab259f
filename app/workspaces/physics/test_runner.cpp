#include "app/workspaces/physics/test_runner.h"

#include "app/workspaces/physics/level_commands.h"
#include "app/workspaces/physics/walk_report.h"
#include "core/render/hitbox_painter.h"

namespace hitlab {

namespace {

/// True if the view shows any part of the level, or without a level, of a sprite that takes part in the test.
bool looksAtABody(const Canvas &canvas, const Document::State &state, const TestWorld &world)
{
    const Scene &scene = state;
    // A tile that is being edited stands beside the level, of which the view may show only an edge.
    if (state.currentSprite() && scene.project.showsLevel()
        && scene.project.assetOf(*state.currentSprite()).type() == AssetType::Tileset)
        return false;
    const Box view =
        Box::between(canvas.toWorld({0, 0}), canvas.toWorld(canvas.viewport()->rect().bottomRight()));
    return std::ranges::any_of(world.bodies, [&](const TestBody &body) {
        const Sprite *sprite = scene.project.findSprite(body.sprite);
        if (sprite && scene.project.showsLevel() && scene.project.assetOf(*sprite).type() != AssetType::Level)
            return false;
        const Box shared = sprite ? scene.posed(*sprite).boxWithHitboxes().intersected(view) : Box();
        return shared.width() > 0 && shared.height() > 0;
    });
}

} // namespace

TestRunner::TestRunner(const Workbench &bench) : QObject(&bench.canvas), m_bench(bench)
{
    m_timer.setInterval(8);
    m_timer.setTimerType(Qt::PreciseTimer);
    // Cap the elapsed time, so that the test does not race to catch up after a stall.
    connect(&m_timer, &QTimer::timeout, this,
            [this] { advance(static_cast<double>(std::min<qint64>(m_clock.restart(), 100))); });
    connect(&m_drop, &DropRunner::moved, this, [this](const Scene &scene) {
        m_scene = scene;
        m_bench.canvas.showInstead(m_scene);
    });
    connect(&bench.document, &Document::changed, this, [this](const Changes &changes) {
        if (m_bench.document.project().sprites.isEmpty())
            stop();
        else if (m_test != Test::None
                 && changes.touches(Part::Sprites | Part::Art | Part::Work | Part::Kinds | Part::View))
            prepare();
    });
}

void TestRunner::start(Test test)
{
    if (std::exchange(m_test, test) == test)
        return;
    if (test == Test::None) {
        ++m_round;
        m_timer.stop();
        m_drop.stop();
        m_walk = {};
        m_bench.canvas.showInstead(std::nullopt);
        if (std::exchange(m_isInHand, false))
            m_bench.tools.lend(nullptr);
    } else {
        m_bench.player.stopAll();
        prepare();
    }
    emit testChanged();
}

void TestRunner::deactivate()
{
    if (std::exchange(m_isInHand, false))
        stop();
}

void TestRunner::setMergesGround(bool merges)
{
    m_mergesGround = merges;
    prepare();
}

void TestRunner::setEngine(PhysicsEngine engine)
{
    if (std::exchange(m_engine, engine) != engine && m_test == Test::Drop)
        prepare();
}

void TestRunner::setWalker(const Walker &walker)
{
    m_walker = walker;
    if (m_test == Test::Walk)
        prepare();
}

void TestRunner::prepare()
{
    if (m_test == Test::None)
        return;
    const Document::State &state = m_bench.document.state();
    m_bench.tasks.start(
        tr("Preparing the physics test"),
        [this, scene = Scene(state),
         settings = WorldSettings{state.pixelsPerMeter(), m_mergesGround, m_engine}, walker = m_walker,
         test = m_test, round = ++m_round](const Progress &progress) {
            const TestWorld world = prepareWorld(scene, settings, progress.stage(0, 0.5));
            return [=, this, drop = test == Test::Drop ? std::make_shared<DropTest>(world) : nullptr,
                    walk = test == Test::Walk ? walkOver(world, walker, progress.stage(0.5, 1)) : Walk{}] {
                if (round != m_round)
                    return;
                std::tie(m_scene, m_world, m_walk, m_ticks) = std::tuple(scene, world, walk, 0);
                m_drop.start(drop, scene);
                if (!std::exchange(m_isInHand, true)) {
                    m_bench.tools.lend(this);
                    // Bring the drop test into view, except on a level, where the user has already chosen
                    // where to look.
                    if (drop && !scene.project.showsLevel())
                        m_bench.canvas.reveal(world.room);
                    else if (!looksAtABody(m_bench.canvas, m_bench.document.state(), world))
                        m_bench.canvas.fit(world.room);
                }
                m_bench.canvas.showInstead(m_scene);
                if (test == Test::Walk)
                    WalkReport{m_bench, walk, walker, settings.mergesGround, world.warnings}.post();
                else
                    m_bench.notices.postProblems({}, world.warnings);
                m_clock.start();
                m_timer.start();
            };
        });
}

void TestRunner::advance(double milliseconds)
{
    m_remainder += milliseconds;
    const auto ticks = static_cast<qint64>(m_remainder / DropTest::tickMilliseconds);
    m_remainder -= static_cast<double>(ticks) * DropTest::tickMilliseconds;
    m_ticks += ticks;
    m_drop.advance(ticks);
    if (ticks > 0 && !m_walk.stretches.empty())
        m_bench.canvas.viewport()->update();
}

ToolHint TestRunner::hover(const ToolEvent & /*event*/)
{
    return m_drop.isRunning()
               ? ToolHint{Qt::OpenHandCursor, tr("Drag a body to throw it. Press Escape to stop the drop "
                                                 "test and put everything back.")}
               : ToolHint{Qt::ArrowCursor,
                          tr("Click the level to select a tile. Escape stops the walk test.")};
}

void TestRunner::press(const ToolEvent &event)
{
    if (m_drop.isRunning())
        m_drop.send([point = event.world](DropTest &test) { test.grab(point); });
    else
        pickTilesAt(m_bench, event.world, 0);
}

void TestRunner::drag(const ToolEvent &event)
{
    m_drop.send([point = event.world](DropTest &test) { test.pull(point); });
}

void TestRunner::release(const ToolEvent & /*event*/)
{
    m_drop.send(&DropTest::release);
}

void TestRunner::paint(const MarkPainter &marks, const Document::State & /*shown*/) const
{
    if (m_drop.isRunning()) {
        QPainterPath outside;
        outside.addRect(marks.painter().window());
        outside.addRect(QRectF(QPointF(marks.toView(m_world.room.topLeft()).x(), -1),
                               marks.toView({m_world.room.right, m_world.room.bottom}))
                            .intersected(marks.painter().window()));
        marks.painter().fillPath(outside, QColor(110, 118, 130, 150));
    }
    paintPieces(marks);
    paintWalk(marks);
    if (const std::optional<Vec2> grip = m_drop.grip())
        marks.cross(*grip, Qt::white);
}

void TestRunner::paintPieces(const MarkPainter &marks) const
{
    // Do not draw a body's convex pieces if it has more than this many, as a level may. Drawing them would
    // take longer than a simulation tick.
    constexpr size_t mostPieces = 400;
    for (const TestBody &body : m_world.bodies) {
        const Sprite *sprite = m_scene.project.findSprite(body.sprite);
        const Affine toWorld =
            sprite ? Affine::rotation(sprite->pose.angle).then(Affine::translation(sprite->pose.position))
                   : Affine();
        QPainterPath pieces;
        for (const EngineHitbox &one : body.hitboxes) {
            for (size_t part = 0;
                 part < one.parts.size() && one.parts.size() * body.hitboxes.size() <= mostPieces; ++part)
                pieces.addPath(shapePath(marks, mapped(one.parts[part], toWorld)));
        }
        strokeQuickly(marks.painter(), pieces, QPen(QColor(255, 255, 255, 170), 1));
    }
}

void TestRunner::paintWalk(const MarkPainter &marks) const
{
    // Animate the simulated player. Each continuous stretch of its recorded walk gets one box, which moves
    // along that stretch and then starts again.
    for (const Ring &stretch : m_walk.stretches) {
        const Vec2 sole = stretch[m_ticks % stretch.size()];
        const QRectF box(marks.toView(sole - Vec2{m_walker.size.x / 2, m_walker.size.y}),
                         marks.toView(sole + Vec2{m_walker.size.x / 2, 0}));
        marks.painter().fillRect(box, QColor(61, 139, 255, 150));
    }
    for (const Vec2 place : m_walk.walls)
        marks.cross(place, QColor(255, 190, 60));
    const auto ring = [&](const std::vector<Vec2> &places, Qt::PenStyle style) {
        for (const Vec2 place : places) {
            QPainterPath circle;
            circle.addEllipse(marks.toView(place), 9, 9);
            marks.stroke(circle, QColor(255, 90, 60), 2.5, style);
        }
    };
    ring(m_walk.catches, Qt::SolidLine);
    ring(m_walk.lips, Qt::DashLine);
}

} // namespace hitlab
