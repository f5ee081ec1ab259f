#include "app/document/check_edits.h"

#include "core/analysis/checks.h"
#include "core/base/text.h"

namespace hitlab::edits {

Document::Change addCheck(const Check &check)
{
    return [check](Document::State &state) {
        state.project.checks.append(check);
        renameCheck(state.project.checks.size() - 1, check.name)(state);
    };
}

Document::Change renameCheck(qsizetype index, const QString &name)
{
    return [index, name](Document::State &state) {
        QList<Check> &checks = state.project.checks;
        UniqueNames names;
        for (qsizetype other = 0; other < checks.size(); ++other) {
            if (other != index)
                names.claim(checks[other].name);
        }
        checks[index].name = names.claim(name);
    };
}

void showCheck(Document::State &state, const Check &check)
{
    Project &project = state.project;
    QList<SpriteId> shown;
    for (const CheckedSprite &checked : check.sprites) {
        const Result<PinnedSprite> pinned = spriteOfCheck(project, checked);
        if (!pinned)
            continue;
        const Sprite *wanted = &pinned->sprite;
        const auto isFree = [&](const Sprite &sprite) {
            return sprite.asset == wanted->asset && !shown.contains(sprite.id);
        };
        const QList<Sprite> sprites = project.sprites;
        auto found = std::ranges::find_if(
            sprites, [&](const Sprite &sprite) { return isFree(sprite) && sprite.name == wanted->name; });
        if (found == sprites.end())
            found = std::ranges::find_if(sprites, isFree);
        shown.append(found == sprites.end() ? project.addSprite(*wanted) : found->id);
        project.editSprite(shown.last()).pose = wanted->pose;
        state.showStep(shown.last(), pinned->step);
    }
    state.selection = shown;
    project.options = check.options;
}

} // namespace hitlab::edits
