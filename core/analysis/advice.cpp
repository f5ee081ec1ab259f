#include "core/analysis/advice.h"
#include "core/base/text.h"
#include "core/collision/engines/phaser_body.h"
#include "core/collision/method_list.h"
#include "core/fit/fit.h"
#include "core/mask/faint_rim.h"
#include "core/model/seen_pixels.h"

namespace hitlab {

namespace {

/// Returns the collision method that is least often wrong, among the ranking's entries that `passes` accepts.
/// Null if it accepts none.
const RankedMethod *bestOf(const Ranking &ranking, const std::function<bool(const RankedMethod &)> &passes)
{
    const auto found = std::ranges::find_if(ranking.ranked, passes);
    return found == ranking.ranked.end() ? nullptr : &*found;
}

/// Returns the ranking's entry for the collision method `id` with the options that the user has chosen.
const RankedMethod *entryOf(const Ranking &ranking, QStringView id)
{
    return bestOf(ranking,
                  [id](const RankedMethod &entry) { return entry.method->id == id && !entry.isAlternative; });
}

int choiceOf(const RankedMethod &entry)
{
    return static_cast<int>(entry.method->valueOf(entry.method->options.front(), entry.options));
}

QString choiceLabelOf(const RankedMethod &entry)
{
    return entry.method->options.front().choiceLabels[choiceOf(entry)];
}

QString worstText(const RankedMethod &entry)
{
    return numberText(entry.worst.value_or(WorstCase{}).pixels, 1);
}

/// Compares two methods in a clause, such as "collide_mask is wrong a fifth as often as collide_rect here".
QString comparisonText(const QString &name, const RankedMethod &better, const QString &otherName,
                       const RankedMethod &worse)
{
    if (better.wrong() == 0)
        return Tr::tr("%1 is never wrong here, and %2 is up to %3 px off")
            .arg(name, otherName, worstText(worse));
    return Tr::tr("%1 is wrong %2 here").arg(name, oftenText(better.wrong(), worse.wrong(), otherName));
}

Advice keepIt(GameEngine engine, const QString &name, const RankedMethod &entry)
{
    return {entry.wrong() == 0
                ? Tr::tr("In %1, keep %2: it is never wrong here.").arg(gameEngineName(engine), name)
                : Tr::tr("In %1, keep %2: nothing is wrong less often here, and it is at most %3 px off.")
                      .arg(gameEngineName(engine), name, worstText(entry)),
            entry.method};
}

Advice pygameAdvice(const RankedMethod &rect, const RankedMethod &mask)
{
    if (rect.wrong() <= mask.wrong())
        return keepIt(GameEngine::Pygame, "collide_rect", rect);
    return {
        Tr::tr("In pygame, use masks: %1.").arg(comparisonText("collide_mask", mask, "collide_rect", rect)),
        mask.method,
        Tr::tr("# In both sprites, and again whenever the image changes:")
            + "\nself.mask = pygame.mask.from_surface(self.image)\n\n" + Tr::tr("# In place of colliderect:")
            + "\nif pygame.sprite.collide_mask(a, b):\n    ...\n\n" + Tr::tr("# For a group:")
            + "\nhits = pygame.sprite.spritecollide(a, group, False, pygame.sprite.collide_mask)\n"};
}

/// Returns the name of a sprite in the pair that has a barely visible glow or shadow. Empty if neither sprite
/// has one.
QString nameOfFaintSprite(const Pair &pair)
{
    for (const PosedSprite *sprite : {&pair.a(), &pair.b()}) {
        if (findFaintRim(sprite->image(), 1))
            return sprite->name();
    }
    return {};
}

Advice scratchAdvice(const RankedMethod &touching, const Pair &pair)
{
    const QString steps =
        Tr::tr("Make the test costume: raise the sprite's alpha threshold until only what should hit is "
               "solid,\nchoose File > Export > Selected Sprite's Mask as PNG, and upload that picture as a "
               "costume named hitbox.\n\nswitch costume to (hitbox)\nif <touching (other sprite)?> then\n    "
               "broadcast (hit)\nend\nswitch costume to (normal)\n");
    if (const QString faint = nameOfFaintSprite(pair); !faint.isEmpty())
        return {Tr::tr("In Scratch, every faint pixel touches, so erase the glow of %1, or switch to a "
                       "costume without it while you test.")
                    .arg(faint),
                touching.method, steps};
    if (!touching.worst)
        return {Tr::tr("In Scratch, “touching” is never wrong here."), touching.method};
    return {Tr::tr("In Scratch, “touching” is at most %1 px off here; for a closer test, switch to a smaller "
                   "costume while you test.")
                .arg(worstText(touching)),
            touching.method, steps};
}

QString gameMakerSteps(const RankedMethod &entry)
{
    return Tr::tr("// In the Sprite Editor of both sprites, open Collision Mask, and set Type to %1.\n// The "
                  "test itself stays as it is:")
               .arg(choiceLabelOf(entry))
           + "\nif (place_meeting(x, y, obj_other)) {\n}\n";
}

Advice gameMakerAdvice(const RankedMethod &current, const RankedMethod &best, const Pair &pair)
{
    if (best.wrong() < current.wrong())
        return {Tr::tr("In GameMaker, change the Type of both collision masks: %1.")
                    .arg(comparisonText(choiceLabelOf(best), best, choiceLabelOf(current), current)),
                best.method, gameMakerSteps(best)};
    if (const QString faint = nameOfFaintSprite(pair); !faint.isEmpty())
        return {
            Tr::tr(
                "In GameMaker, keep %1, and raise the mask's Tolerance for %2, whose faint pixels collide.")
                .arg(choiceLabelOf(current), faint),
            current.method};
    return keepIt(GameEngine::GameMaker, choiceLabelOf(current), current);
}

/// Returns the Phaser code that gives both sprites this kind of physics body. Each line starts with `prefix`.
QString phaserBodyLines(const Pair &pair, methods::PhaserBodyKind kind, const QString &prefix = {})
{
    QString lines;
    for (const auto &[variable, sprite] : {std::pair("a", &pair.a()), std::pair("b", &pair.b())})
        lines += QStringLiteral("%1%2.%3; // %4\n")
                     .arg(prefix, variable, methods::PhaserBody(*sprite, kind).setUpCode(),
                          sprite->name().simplified());
    return lines;
}

Advice phaserAdvice(const Ranking &ranking, const RankedMethod &current, const RankedMethod &leastWrong,
                    const Pair &pair)
{
    // Recommend a circular body only if it is wrong at most half as often as the best box body, because a
    // circle sticks out of art that is not round.
    const RankedMethod &box = *bestOf(ranking, [&](const RankedMethod &entry) {
        return entry.method == current.method
               && static_cast<methods::PhaserBodyKind>(choiceOf(entry)) != methods::PhaserBodyKind::Circle;
    });
    const RankedMethod &best = 2 * leastWrong.wrong() <= box.wrong() ? leastWrong : box;
    if (const RankedMethod *hull = entryOf(ranking, u"hull");
        hull && 3 * best.wrong() > 2 * current.wrong() && 2 * hull->wrong() < best.wrong())
        return {Tr::tr("In Phaser, no Arcade body fits these sprites, so export them for Matter physics: %1.")
                    .arg(comparisonText(Tr::tr("a fitted shape"), *hull, choiceLabelOf(current), current)),
                current.method,
                Tr::tr("// Choose File > Export, and load the file as 'shapes'. Then:")
                    + "\nconst shape = this.cache.json.get('shapes')['"
                    + pair.a().frame().name.simplified().remove(u'\'').remove(u'\\')
                    + "'];\nconst sprite = this.matter.add.sprite(x, y, texture, null, { shape });\n"};

    const bool changes = best.wrong() < current.wrong();
    const auto kind = static_cast<methods::PhaserBodyKind>(choiceOf(changes ? best : current));
    Advice advice = keepIt(GameEngine::Phaser, choiceLabelOf(current), current);
    if (changes)
        advice.text = Tr::tr("In Phaser, change both bodies with %1: %2.")
                          .arg(kind == methods::PhaserBodyKind::Circle ? "setCircle" : "setSize",
                               comparisonText(choiceLabelOf(best), best, choiceLabelOf(current), current));
    advice.code =
        Tr::tr("// Put each line after its sprite gets a body, from physics.add or a physics group.\n"
               "// The sizes fit the frames on the canvas. Phaser uses one body for all frames.")
        + u'\n' + phaserBodyLines(pair, kind);
    const bool isCircle = kind == methods::PhaserBodyKind::Circle;
    advice.code +=
        u'\n' + (isCircle ? Tr::tr("// Or use boxes:") : Tr::tr("// Or use circles:")) + u'\n'
        + phaserBodyLines(pair, isCircle ? methods::PhaserBodyKind::Trimmed : methods::PhaserBodyKind::Circle,
                          "// ");
    if (const RankedMethod &chosen = changes ? best : current; chosen.worst)
        advice.code +=
            u'\n'
            + Tr::tr(
                  "// These bodies are still up to %1 px off. To make them smaller, erase what should not\n"
                  "// collide, such as a flame, with Hitlab's Mask Eraser, and copy these lines again.")
                  .arg(worstText(chosen))
            + u'\n';
    return advice;
}

PosedSprite withFittedHitboxes(const PosedSprite &sprite, const Progress &progress)
{
    Frame frame = sprite.frame();
    frame.hitboxes.clear();
    appendHitboxes(frame.hitboxes, sprite.kinds().solidKind(),
                   fitShapes(seenPixels(sprite.frame().art, sprite.threshold())->mask(),
                             {.shape = FitShape::Auto}, progress));
    return {sprite.name(), frame, sprite.threshold(), sprite.pose(), sprite.kinds()};
}

Advice godotAdvice(const RankedMethod &current, const Pair &pair, const OptionValues &options,
                   const Progress &progress)
{
    const Result<RankedMethod> fitted = rankMethod(
        *current.method, {withFittedHitboxes(pair.a(), progress), withFittedHitboxes(pair.b(), progress)},
        options, progress);
    const QString name = pair.haveHitboxes() ? Tr::tr("the present set of hitboxes")
                                             : Tr::tr("the polygon from Godot's editor");
    const QString steps =
        Tr::tr("# 1. Select both sprites, and choose Hitbox > Auto-Fit.\n# 2. Export them into your project, "
               "with Area2D as the root node.\n# 3. Instance the two scenes, and in the script of one:")
        + "\nfunc _ready() -> void:\n\tarea_entered.connect(func(other: Area2D) -> void: print(\"hit\"))\n";
    if (fitted && fitted->wrong() < current.wrong())
        return {Tr::tr("In Godot, use Hitlab's Auto-fit on both sprites and export them: %1.")
                    .arg(comparisonText(Tr::tr("a fitted shape"), *fitted, name, current)),
                current.method, steps};
    if (pair.haveHitboxes())
        return {Tr::tr("In Godot, use these hitboxes, which are at most %1 px off: export them, or save them "
                       "to the game.")
                    .arg(worstText(current)),
                current.method, steps};
    return keepIt(GameEngine::Godot, name, current);
}

Advice adviceForAnyEngine(const Ranking &ranking)
{
    const RankedMethod *best =
        bestOf(ranking, [](const RankedMethod &entry) { return entry.method->group == MethodGroup::Shapes; });
    const RankedMethod *box = entryOf(ranking, u"tight-box");
    if (!best || !box)
        return {};
    if (best->wrong() == box->wrong())
        return {Tr::tr("A tight box is enough here: no other shape is wrong less often."), box->method};
    return {Tr::tr("Of the shapes, %1.").arg(comparisonText(best->name, *best, box->name, *box)),
            best->method};
}

} // namespace

QString oftenText(qint64 better, qint64 worse, const QString &nameOfWorse)
{
    const double times = static_cast<double>(worse) / static_cast<double>(better);
    if (times < 1.8)
        return Tr::tr("%1 less often than %2").arg(percentText(1 - 1 / times), nameOfWorse);
    const QStringList fractions{Tr::tr("half as often as %1"), Tr::tr("a third as often as %1"),
                                Tr::tr("a quarter as often as %1"), Tr::tr("a fifth as often as %1")};
    const qint64 whole = qRound64(times);
    return whole - 2 < fractions.size() ? fractions[whole - 2].arg(nameOfWorse)
                                        : Tr::tr("1/%1 as often as %2").arg(countText(whole), nameOfWorse);
}

Advice adviceFor(std::optional<GameEngine> engine, const Ranking &ranking, const Pair &pair,
                 const OptionValues &options, const Progress &progress)
{
    if (!engine)
        return adviceForAnyEngine(ranking);
    for (const UnrankedMethod &unranked : ranking.unranked) {
        if (unranked.method->engine == engine)
            return {unranked.reason};
    }
    const RankedMethod &best =
        *bestOf(ranking, [engine](const RankedMethod &entry) { return entry.method->engine == engine; });
    const RankedMethod &current = *entryOf(ranking, best.method->id);
    switch (*engine) {
    case GameEngine::Pygame:
        return pygameAdvice(*entryOf(ranking, u"pygame-rect"), *entryOf(ranking, u"pygame-mask"));
    case GameEngine::Scratch:
        return scratchAdvice(current, pair);
    case GameEngine::GameMaker:
        return gameMakerAdvice(current, best, pair);
    case GameEngine::Phaser:
        return phaserAdvice(ranking, current, best, pair);
    case GameEngine::Godot:
        break;
    }
    return godotAdvice(current, pair, options, progress.silent());
}

} // namespace hitlab
