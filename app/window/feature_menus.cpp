#include "app/panels/analyse/analyse_actions.h"
#include "app/panels/fit/fit_actions.h"
#include "app/panels/hitboxes/hitbox_actions.h"
#include "app/panels/import/art_commands.h"
#include "app/panels/sprites/sprite_actions.h"
#include "app/window/menus.h"

#include <QMenuBar>

namespace hitlab {

void addSpriteMenu(const Workbench &bench)
{
    QMenu &menu = bench.registry.addMenu(MenuId::Sprite, *bench.window.menuBar()->addMenu(Tr::tr("&Sprite")));
    addPoseActions(bench, menu);
    menu.addSeparator();
    addArtActions(bench, menu);
    addPlaybackActions(bench, *menu.addMenu(Tr::tr("Pla&yback")));
}

void addHitboxMenu(const Workbench &bench, Fitter &fitter)
{
    QMenu &menu = bench.registry.addMenu(MenuId::Hitbox, *bench.window.menuBar()->addMenu(Tr::tr("Hit&box")));
    addFitActions(bench, menu, fitter);
    menu.addSeparator();
    addHitboxActions(bench, menu);
}

void addAnalyseMenu(const Workbench &bench)
{
    QMenu &menu =
        bench.registry.addMenu(MenuId::Analyse, *bench.window.menuBar()->addMenu(Tr::tr("&Analyse")));
    addAnalyseActions(bench, menu);
}

} // namespace hitlab
