#include "app/panels/physics/test_runner.h"

#include "core/base/text.h"
#include "core/render/hitbox_painter.h"

namespace hitlab {

TestRunner::TestRunner(const Workbench &bench) : QObject(&bench.canvas), m_bench(bench)
{
    m_timer.setInterval(8);
    m_timer.setTimerType(Qt::PreciseTimer);
    // After a stall it carries on, and does not race to catch up.
    connect(&m_timer, &QTimer::timeout, this,
            [this] { advance(static_cast<double>(std::min<qint64>(m_clock.restart(), 100))); });
    connect(&bench.document, &Document::changed, this, [this](const Changes &changes) {
        if (m_bench.document.state().view.workspace != Workspace::Physics
            || m_bench.document.project().sprites.isEmpty())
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
        m_drop.reset();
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
        tr("Preparing the test"),
        [this, scene = Scene(state), settings = WorldSettings{state.pixelsPerMeter(), m_mergesGround},
         walker = m_walker, test = m_test, round = ++m_round](const Progress &progress) {
            const TestWorld world = prepareWorld(scene, settings, progress.stage(0, 0.5));
            return [=, this,
                    walk = test == Test::Walk ? walkOver(world, walker, progress.stage(0.5, 1)) : Walk{}] {
                if (round != m_round)
                    return;
                std::tie(m_scene, m_world, m_walk, m_ticks) = std::tuple(scene, world, walk, 0);
                m_drop.reset();
                if (test == Test::Drop)
                    m_drop.emplace(world);
                if (!std::exchange(m_isInHand, true)) {
                    m_bench.tools.lend(this);
                    if (m_drop)
                        m_bench.canvas.reveal(world.room);
                }
                m_bench.canvas.showInstead(m_scene);
                if (test == Test::Walk)
                    reportWalk(world.warnings);
                else
                    m_bench.notices.postProblems({}, world.warnings);
                m_clock.start();
                m_timer.start();
            };
        });
}

void TestRunner::reportWalk(const QStringList &warnings)
{
    Notice notice{m_walk.catches.empty() && warnings.isEmpty() ? Tone::Info : Tone::Warning};
    if (m_walk.stretches.empty()) {
        notice.lines += tr("The walker found no floor. It runs on static sprites only, where it has room.");
    } else if (m_walk.catches.empty()) {
        notice.lines += tr("The walker ran along every floor, both ways, and caught nowhere in Box2D.");
    } else {
        notice.lines += m_mergesGround ? tr("Places where the walker caught, which are ringed: %1.")
                                             .arg(countText(std::ssize(m_walk.catches)))
                                       : tr("Places where the walker caught, which are ringed: %1. Where two "
                                            "shapes meet flush, only chains help.")
                                             .arg(countText(std::ssize(m_walk.catches)));
        notice.actionText = tr("Zoom to the First");
        notice.action = [&canvas = m_bench.canvas, first = m_walk.catches.front(),
                         reach = 2 * m_walker.size.y] {
            canvas.fit(Box::between(first, first).grown(reach));
        };
    }
    if (!m_walk.walls.empty())
        notice.lines += tr("Walls and steps over a quarter of its size, which have a cross: %1.")
                            .arg(countText(std::ssize(m_walk.walls)));
    const Project &project = m_bench.document.project();
    if (std::ranges::any_of(project.sprites,
                            [&](const Sprite &sprite) {
                                const Asset &asset = project.assetOf(sprite);
                                return !asset.art->tilesets.isEmpty()
                                       && !asset.recipe.settings.layers.makesLevel;
                            })
        && std::ranges::none_of(project.assets,
                                [](const Asset &asset) { return asset.recipe.settings.layers.makesLevel; }))
        notice.lines += tr(
            "It ran only on the tiles on the canvas. To walk a map, add it as a level from the Sprite menu.");
    notice.lines += warnings;
    m_bench.notices.post(notice);
}

void TestRunner::advance(double milliseconds)
{
    const qint64 before = m_ticks;
    const bool isMoving = m_drop && !m_drop->isAtRest();
    m_remainder += milliseconds;
    while (m_remainder >= DropTest::tickMilliseconds) {
        m_remainder -= DropTest::tickMilliseconds;
        ++m_ticks;
        if (isMoving)
            m_drop->step();
    }
    if (m_ticks != before && isMoving) {
        m_drop->pose(m_scene);
        m_bench.canvas.showInstead(m_scene);
    } else if (m_ticks != before && !m_walk.stretches.empty()) {
        m_bench.canvas.viewport()->update();
    }
}

ToolHint TestRunner::hover(const ToolEvent & /*event*/)
{
    return m_drop ? ToolHint{Qt::OpenHandCursor,
                             tr("Grab a body and throw it. Escape stops the test, and puts everything back.")}
                  : ToolHint{Qt::ArrowCursor, tr("Escape stops the walker.")};
}

void TestRunner::press(const ToolEvent &event)
{
    if (m_drop)
        m_drop->grab(event.world);
}

void TestRunner::drag(const ToolEvent &event)
{
    if (m_drop)
        m_drop->pull(event.world);
}

void TestRunner::release(const ToolEvent & /*event*/)
{
    if (m_drop)
        m_drop->release();
}

void TestRunner::paint(const MarkPainter &marks, const Document::State & /*shown*/) const
{
    if (m_drop) {
        QPainterPath outside;
        outside.addRect(marks.painter().window());
        outside.addRect(QRectF(QPointF(marks.toView(m_world.room.topLeft()).x(), -1),
                               marks.toView({m_world.room.right, m_world.room.bottom}))
                            .intersected(marks.painter().window()));
        marks.painter().fillPath(outside, QColor(110, 118, 130, 150));
    }
    paintPieces(marks);
    paintWalk(marks);
    if (const std::optional<Vec2> grip = m_drop ? m_drop->grip() : std::nullopt)
        marks.cross(*grip, Qt::white);
}

void TestRunner::paintPieces(const MarkPainter &marks) const
{
    // A level's pieces would take longer to draw than a tick lasts.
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
    // One walker runs each of the stretches, over and over.
    for (const Ring &stretch : m_walk.stretches) {
        const Vec2 sole = stretch[m_ticks % stretch.size()];
        const QRectF box(marks.toView(sole - Vec2{m_walker.size.x / 2, m_walker.size.y}),
                         marks.toView(sole + Vec2{m_walker.size.x / 2, 0}));
        marks.painter().fillRect(box, QColor(61, 139, 255, 150));
    }
    for (const Vec2 place : m_walk.walls)
        marks.cross(place, QColor(255, 190, 60));
    for (const Vec2 place : m_walk.catches) {
        QPainterPath ring;
        ring.addEllipse(marks.toView(place), 9, 9);
        marks.stroke(ring, QColor(255, 90, 60), 2.5);
    }
}

} // namespace hitlab
