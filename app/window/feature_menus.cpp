#include "app/panels/analyse/analyse_actions.h"
#include "app/panels/fit/fit_actions.h"
#include "app/panels/hitboxes/hitbox_actions.h"
#include "app/panels/import/art_commands.h"
#include "app/panels/sprites/sprite_actions.h"
#include "app/window/menus.h"
#include "app/workspaces/animate/animate_menu.h"
#include "app/workspaces/physics/level_commands.h"
#include "app/workspaces/physics/test_bar.h"

#include <QMenuBar>

namespace hitlab {

void addSpriteMenu(const Workbench &bench)
{
    QMenu &menu = *bench.window.menuBar()->addMenu(Tr::tr("&Sprite"));
    addPoseActions(bench, menu);
    menu.addSeparator();
    addArtActions(bench, menu);
    addPlaybackActions(bench, menu);
    menu.addSeparator();
    addSwapAction(bench, menu);
}

void addHitboxMenu(const Workbench &bench)
{
    QMenu &menu = *bench.window.menuBar()->addMenu(Tr::tr("Hit&box"));
    addFitActions(bench, menu);
    menu.addSeparator();
    addHitboxActions(bench, menu);
    addLevelActions(bench, menu);
}

void addAnimateMenu(const Workbench &bench)
{
    addAnimateActions(bench, *bench.window.menuBar()->addMenu(Tr::tr("A&nimate")));
}

void addAnalyseMenu(const Workbench &bench)
{
    QMenu &menu = *bench.window.menuBar()->addMenu(Tr::tr("&Analyse"));
    addAnalyseActions(bench, menu);
    menu.addSeparator();
    addTestActions(bench, menu);
}

} // namespace hitlab
