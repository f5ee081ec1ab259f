#include "app/workspaces/physics/walk_report.h"

#include "app/workspaces/physics/level_commands.h"
#include "core/base/text.h"

namespace hitlab {

namespace {

bool hasTilesButNoLevel(const Project &project)
{
    return std::ranges::any_of(
               project.sprites,
               [&](const Sprite &sprite) { return project.assetOf(sprite).type() == AssetType::Tileset; })
           && !project.hasLevel();
}

QString findingsOf(const Walk &walk, bool isOnChains)
{
    if (walk.stretches.empty())
        return Tr::tr(
            "The walk test found no floor to walk on. It needs a static sprite with free space above it.");
    if (walk.catches.empty() && walk.lips.empty())
        return Tr::tr(
            "The walk test moved a box along every floor in both directions, and the box never got stuck.");
    QStringList sentences;
    if (!walk.catches.empty())
        sentences += Tr::tr("Places where the walk test's box got stuck (each marked with a ring): %1.")
                         .arg(countText(std::ssize(walk.catches)));
    if (!walk.catches.empty() && !isOnChains)
        sentences += Tr::tr("In Box2D, a body can get stuck even where two shapes line up exactly. Tick "
                            "“Join ground shapes” to avoid that.");
    if (!walk.lips.empty())
        sentences += Tr::tr("Small steps that would stop a character in Godot, but not in Box2D (each marked "
                            "with a dashed ring): %1.")
                         .arg(countText(std::ssize(walk.lips)));
    return sentences.join(u' ');
}

} // namespace

void WalkReport::post(size_t next) const
{
    std::vector<Vec2> places = walk.catches;
    places.insert(places.end(), walk.lips.begin(), walk.lips.end());
    Notice notice{places.empty() && warnings.isEmpty() ? Tone::Info : Tone::Warning,
                  {findingsOf(walk, isOnChains)}};
    if (!places.empty()) {
        notice.actionText = Tr::tr("Show Problem %1 of %2")
                                .arg(countText(static_cast<qint64>(next) + 1), countText(std::ssize(places)));
        notice.action = [*this, place = places[next], after = (next + 1) % places.size()] {
            pickTilesAt(bench, place, walker.size.x / 4);
            bench.canvas.fit(Box::between(place, place).grown(3 * walker.size.y));
            post(after);
        };
    }
    if (!walk.walls.empty())
        notice.lines += Tr::tr("Walls and steps higher than a quarter of the walk test's box (each marked "
                               "with a cross): %1.")
                            .arg(countText(std::ssize(walk.walls)));
    if (hasTilesButNoLevel(bench.document.project()))
        notice.lines +=
            Tr::tr("Only the tiles on the canvas were tested. To test a whole map, import its .tmx file.");
    notice.lines += warnings;
    notice.holds = [&document = bench.document, walked = bench.document.project().assets] {
        return document.project().assets == walked;
    };
    bench.notices.post(notice);
}

} // namespace hitlab
