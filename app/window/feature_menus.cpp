#include "app/panels/analyse/analyse_actions.h"
#include "app/panels/animate/animate_actions.h"
#include "app/panels/animate/animate_menu.h"
#include "app/panels/compare/compare_actions.h"
#include "app/panels/import/art_commands.h"
#include "app/panels/physics/fit_actions.h"
#include "app/panels/physics/level_commands.h"
#include "app/panels/physics/test_bar.h"
#include "app/window/menus.h"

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
