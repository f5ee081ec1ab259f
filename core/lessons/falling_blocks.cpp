#include "core/lessons/falling_blocks.h"

#include "core/collision/evaluate.h"
#include "core/collision/method_list.h"
#include "core/export/posed_asset.h"

#include <numbers>

namespace hitlab {

namespace {

constexpr double safeMargin = 0.05;
constexpr double personSpeed = 5;
constexpr double spawnChance = 0.01;
constexpr double fallSpeed = 2;
constexpr double spinningFallSpeed = 1;
constexpr double spinDegrees = 0.005 * 180 / std::numbers::pi;

/// Returns a one-frame copy of the asset that is not linked to a file. A scene saved from the game then needs
/// no other files.
Asset gamePieceOf(const Asset &source)
{
    FlatAsset piece{.settings = source.recipe.settings, .frames = {source.frame(0)}};
    const QSize size = piece.frames.first().art.size();
    if (const int side = std::max(size.width(), size.height()); side > FallingBlocks::largestSprite) {
        // Shrink the art in several passes if necessary, because a Pose cannot have a scale below 1/16.
        double left = (FallingBlocks::largestSprite - 2.0) / side;
        while (left < 1) {
            piece = *posedAsset(piece, {.scale = Vec2{1, 1} * std::max(left, 1.0 / 16)});
            left *= 16;
        }
    }
    piece.frames.first().givenPivot.reset();
    return stillAsset(source.name, piece.frames.first(), piece.settings.threshold);
}

/// The distance from the sprite's position beyond which no collision method reports a hit.
double reachOf(const Frame &frame)
{
    Box box = Box::of(IntRect::of(frame.art.size()));
    for (const Hitbox &hitbox : frame.hitboxes)
        box = box.united(boundsOf(hitbox.shape));
    return box.width() + box.height();
}

} // namespace

FallingBlocks::FallingBlocks(const Setup &setup)
    : m_spins(setup.spins), m_random(setup.seed), m_scene{{.options = setup.options, .kinds = setup.kinds}},
      m_verdicts(allMethods().size(), Verdict::Miss), m_tallies(allMethods().size())
{
    const AssetId person = m_scene.project.addAsset(gamePieceOf(setup.person));
    m_scene.project.addAsset(gamePieceOf(setup.block));
    const Frame frame = m_scene.project.assets.first().frame(0);
    const Vec2 corner{std::floor((screen.width() - frame.art.size().width()) / 2.0),
                      screen.height() * (1 - safeMargin) - frame.art.size().height()};
    m_scene.project.addSprite({.name = m_scene.project.assets.first().name,
                               .asset = person,
                               .pose = {corner.rounded() + frame.pivot()}});
}

double FallingBlocks::roll()
{
    return static_cast<double>(m_random()) / 4294967296.0;
}

void FallingBlocks::spawn()
{
    const Asset &block = m_scene.project.assets.at(1);
    const Frame frame = block.frame(0);
    const Vec2 corner{std::floor(roll() * (screen.width() - frame.art.size().width())),
                      -1.0 * frame.art.size().height()};
    const Pose pose{corner + frame.pivot(), m_spins ? roll() * 360 : 0};
    m_scene.project.addSprite(
        {.name = block.name + u' ' + QString::number(++m_blocksMade), .asset = block.id, .pose = pose});
}

void FallingBlocks::tick(int direction)
{
    ++m_ticks;
    const Frame person = m_scene.project.assets.at(0).frame(0);
    double &x = m_scene.project.sprites.first().pose.position.x;
    const double left = screen.width() * safeMargin + person.pivot().x;
    const double right = screen.width() * (1 - safeMargin) - person.art.size().width() + person.pivot().x;
    x = std::clamp(x + direction * personSpeed, left, right);

    if (roll() < spawnChance)
        spawn();
    for (qsizetype i = m_scene.project.sprites.size() - 1; i > 0; --i) {
        Pose &pose = m_scene.project.sprites[i].pose;
        pose.position.y += m_spins ? spinningFallSpeed : fallSpeed;
        pose.angle = m_spins ? std::fmod(pose.angle + spinDegrees, 360.0) : 0;
        if (m_scene.posed(m_scene.project.sprites[i]).box().top > screen.height())
            m_scene.project.sprites.removeAt(i);
    }
    judge();
}

void FallingBlocks::judge()
{
    const PosedSprite person = m_scene.posed(m_scene.project.sprites.first());
    const Frame blockFrame = m_scene.project.assets.at(1).frame(0);
    const bool haveHitboxes = !person.frame().hitboxes.isEmpty() && !blockFrame.hitboxes.isEmpty();
    for (size_t method = 0; method < m_verdicts.size(); ++method)
        m_verdicts[method] =
            allMethods()[method].id == u"hitboxes" && !haveHitboxes ? Verdict::NotApplicable : Verdict::Miss;
    for (const Sprite &block : m_scene.project.sprites.mid(1)) {
        if ((block.pose.position - person.pose().position).length()
            > reachOf(person.frame()) + reachOf(blockFrame))
            continue;
        const Pair pair(person, m_scene.posed(block));
        for (size_t method = 0; method < m_verdicts.size(); ++method) {
            if (m_verdicts[method] == Verdict::Miss)
                m_verdicts[method] =
                    evaluate(allMethods()[method], pair, m_scene.project.options).outcome.verdict;
        }
    }
    const bool collides = m_verdicts.front() == Verdict::Hit;
    m_ticksInContact += collides ? 1 : 0;
    for (size_t method = 0; method < m_verdicts.size(); ++method) {
        if (isWrong(method))
            ++(collides ? m_tallies[method].falseMisses : m_tallies[method].falseHits);
    }
}

bool FallingBlocks::isWrong(size_t method) const
{
    return m_verdicts[method] != Verdict::NotApplicable && m_verdicts[method] != m_verdicts.front();
}

std::optional<SpriteId> FallingBlocks::blockOfNote(size_t method) const
{
    const PosedSprite person = m_scene.posed(m_scene.project.sprites.first());
    const QList<Sprite> blocks = m_scene.project.sprites.mid(1);
    const auto best = std::ranges::min_element(blocks, {}, [&](const Sprite &block) {
        const Pair pair(person, m_scene.posed(block));
        const bool hits =
            evaluate(allMethods()[method], pair, m_scene.project.options).outcome.verdict == Verdict::Hit;
        return std::tuple(!hits, !pair.contact().isHit(),
                          (block.pose.position - person.pose().position).length());
    });
    return best == blocks.end() ? std::nullopt : std::optional(best->id);
}

} // namespace hitlab
