#include "app/panels/analyse/my_engine.h"
#include "app/workbench/shortcuts.h"
#include "core/base/text.h"
#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace hitlab {

namespace {

constexpr auto engineSetting = "view/engine";

void chooseEngine(const Workbench &bench, std::optional<GameEngine> engine)
{
    QSettings().setValue(engineSetting, engine ? gameEngineId(*engine) : QString());
    bench.document.edit(Tr::tr("Choose My Engine"),
                        [engine](Document::State &state) { state.project.engine = engine; });
}

} // namespace

std::optional<GameEngine> lastChosenEngine()
{
    return gameEngineWithId(QSettings().value(engineSetting).toString());
}

void addMyEngineMenu(const Workbench &bench, QMenu &parent)
{
    QMenu *menu = &bench.registry.addDropDown(parent, {ActionId::MyEngine, Tr::tr("My &Engine")});
    QAction *opener = &bench.registry.action(ActionId::MyEngine);
    describeAction(
        *opener,
        Tr::tr(
            "Choose your game's engine, to see that engine's collision verdict first and get advice for it"));
    auto *group = new QActionGroup(menu);
    const QList<std::pair<std::optional<GameEngine>, ActionSpec>> choices{
        {GameEngine::Pygame,
         {ActionId::EnginePygame, gameEngineName(GameEngine::Pygame), {}, "python colliderect collide_mask"}},
        {GameEngine::Scratch, {ActionId::EngineScratch, gameEngineName(GameEngine::Scratch), {}, "touching"}},
        {GameEngine::GameMaker,
         {ActionId::EngineGameMaker, gameEngineName(GameEngine::GameMaker), {}, "gml place_meeting"}},
        {GameEngine::Phaser, {ActionId::EnginePhaser, gameEngineName(GameEngine::Phaser), {}, "arcade"}},
        {GameEngine::Godot, {ActionId::EngineGodot, gameEngineName(GameEngine::Godot), {}, "area2d"}},
        {std::nullopt, {ActionId::EngineNone, Tr::tr("Another Engine: Show All Methods")}}};
    for (const auto &choice : choices) {
        QAction *action = bench.registry.addAction(
            *menu, choice.second, [bench, engine = choice.first] { chooseEngine(bench, engine); });
        action->setCheckable(true);
        group->addAction(action);
    }
    const auto showChoice = [&document = bench.document, opener, group] {
        const std::optional<GameEngine> engine = document.project().engine;
        group->actions()
            .value(engine ? static_cast<int>(*engine) : -1, group->actions().last())
            ->setChecked(true);
        // The trailing spaces leave a gap between the button's text and its drop-down arrow.
        opener->setIconText(
            (engine ? Tr::tr("My Engine: %1").arg(gameEngineName(*engine)) : Tr::tr("Choose My Engine"))
            + "  ");
    };
    QObject::connect(&bench.document, &Document::changed, opener, [showChoice](const Changes &changes) {
        if (changes.touches(Part::Options))
            showChoice();
    });
    showChoice();
}

} // namespace hitlab
