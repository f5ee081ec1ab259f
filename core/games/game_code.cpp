#include "core/games/game_code.h"
#include "core/formats/godot/scene_shapes.h"
#include "core/formats/godot/script_changes.h"
#include "core/formats/mugen/action_use.h"
#include "core/formats/mugen/roster.h"
#include <QDir>

namespace hitlab {

namespace {

bool isExplainedByStates(const mugen::ActionUses &uses, const Finding &finding)
{
    bool isAction = false;
    const auto use = uses.ofAction.find(finding.animation.toInt(&isAction));
    if (!isAction || use == uses.ofAction.end())
        return isAction && uses.isComplete;
    if (use->isStaged)
        return true;
    if (finding.isAboutAttack())
        return (uses.isComplete && !use->firstStrike) || use->hasEffect || use->isSpecial
               || (finding.problem == Problem::EarlyAttack && finding.step + 1 < use->firstStrike.value_or(1))
               || (finding.problem == Problem::LateAttack && use->endsAttack);
    return use->isInvincible || (finding.problem == Problem::OffArt && use->hasEffect)
           || (finding.problem == Problem::LostHurtBox && (use->isSpecial || use->teleports));
}

bool isIdle(const godot::Clip &clip)
{
    return clip.name.contains(u"idle", Qt::CaseInsensitive);
}

/// True if, by this time, the clip has not set a sprite's picture or place that the idle animation changes.
/// The game then still shows what the idle animation left, and Hitlab shows what the scene was saved with.
bool keepsIdlePose(const godot::Scene &scene, const godot::Clip &clip, double time)
{
    const auto idle = std::ranges::find_if(scene.clips, isIdle);
    if (idle == scene.clips.end() || clip.player != idle->player)
        return false;
    const godot::Moment shown(scene, clip, time);
    return std::ranges::any_of(idle->tracks, [&](const godot::ValueTrack &left) {
        const auto setsIt = [&](const godot::ValueTrack &track) {
            return track.node == left.node && track.property == left.property
                   && !track.valueAt(time).isNull();
        };
        const godot::Value &saved = shown.value(left.node, left.property);
        const bool differs =
            left.property == u"texture"
                ? left.values().back().toText() != saved.toText()
                : (left.property == u"position" || left.property == u"offset")
                      && (left.values().back().toVector({}) - saved.toVector({})).length() >= 4;
        return scene.node(left.node).isSprite() && differs && std::ranges::none_of(clip.tracks, setsIt);
    });
}

} // namespace

GameCode::GameCode(const QStringList &files) : m_offRoster(mugen::charactersOffRoster(files)) {}

bool GameCode::hasUnusedMask(const QString &path)
{
    const QString project = QDir::cleanPath(QFileInfo(path).absolutePath() + "/../..");
    const std::scoped_lock lock(m_mutex);
    return path.endsWith(u".yy") && !m_masks.try_emplace(project, project).first->second.isUsed(path);
}

bool GameCode::isNeverLoaded(const QString &path)
{
    if (m_offRoster.contains(QDir::cleanPath(QFileInfo(path).absoluteFilePath())))
        return true;
    const QString project = path.endsWith(u".tscn") ? godot::projectFolderOf(path) : QString();
    const std::scoped_lock lock(m_mutex);
    return !project.isEmpty() && !m_scenes.try_emplace(project, project).first->second.isUsed(path);
}

FindingFilter GameCode::explainerOf(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == u"def" || suffix == u"air")
        return std::bind_front(isExplainedByStates, mugen::actionUsesOf(path));
    return suffix == u"tscn" ? sceneExplainerOf(path) : nullptr;
}

FindingFilter GameCode::sceneExplainerOf(const QString &path)
{
    godot::GameFiles files(path);
    const Result<const godot::Document *> document = files.document(path);
    const Result<godot::Scene> scene = document ? godot::Scene::of(**document, files) : document.error();
    if (!scene)
        return nullptr;
    const godot::ScriptChanges changes(*scene, [&](const QString &name) {
        const std::scoped_lock lock(m_mutex);
        if (!m_classes.contains(files.root()))
            m_classes[files.root()] = godot::scriptClassesOf(files.root());
        return m_classes[files.root()].value(name);
    });
    QSet<QString> shifted;
    QSet<QString> replaced;
    const std::vector<godot::ShapeNode> shapes = godot::shapeNodesOf(*scene);
    for (const godot::ShapeNode &shape : shapes) {
        if (changes.shifts(shape.node))
            shifted += shape.name;
        // A script may turn this shape off and another one on, as for crouching.
        const auto standsIn = [&](const godot::ShapeNode &other) {
            return other.node != shape.node && other.kind == shape.kind && changes.switches(other.node);
        };
        if (changes.switches(shape.node) && std::ranges::any_of(shapes, standsIn))
            replaced += shape.name;
    }
    QSet<QString> unknown;
    QSet<QString> unknownAtStart;
    for (const godot::Clip &clip : scene->clips) {
        // Boxes that never move are judged on the idle animation, whichever the game plays.
        if (isIdle(clip))
            continue;
        if (!changes.mayPlay(clip) || keepsIdlePose(*scene, clip, clip.length))
            unknown += clip.name;
        if (keepsIdlePose(*scene, clip, 0))
            unknownAtStart += clip.name;
    }
    return [shifted, replaced, unknown, unknownAtStart](const Finding &finding) {
        // A mistimed box lies on the swing in another frame, so it is evidently in its place.
        return unknown.contains(finding.animation)
               || (finding.step == 0 && unknownAtStart.contains(finding.animation))
               || (shifted.contains(finding.hitbox) && !finding.isAboutTiming())
               || (replaced.contains(finding.hitbox) && !finding.isAboutAttack());
    };
}

} // namespace hitlab
