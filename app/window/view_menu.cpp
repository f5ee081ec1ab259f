#include "app/document/sprite_edits.h"
#include "app/window/menus.h"
#include "app/window/presenting.h"
#include "app/window/workspace_switcher.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>
#include <QProcess>
#include <QSettings>

namespace hitlab {
namespace {

void addZoomActions(const Workbench &bench, QMenu &menu)
{
    Canvas &canvas = bench.canvas;
    bench.registry.addAction(
        menu,
        {ActionId::ZoomIn,
         Tr::tr("Zoom &In"),
         {QKeySequence::ZoomIn, QKeySequence(Tr::tr("Ctrl+=")), Qt::Key_Plus, Qt::Key_Equal}},
        [&canvas] { canvas.zoomBySteps(1); });
    bench.registry.addAction(menu,
                             {ActionId::ZoomOut, Tr::tr("Zoom &Out"), {QKeySequence::ZoomOut, Qt::Key_Minus}},
                             [&canvas] { canvas.zoomBySteps(-1); });
    bench.registry.addAction(menu,
                             {ActionId::ZoomActual, Tr::tr("&Actual Size"), {QKeySequence(Tr::tr("Ctrl+1"))}},
                             [&canvas] { canvas.setZoom(1); });
    bench.registry.addAction(
        menu, {ActionId::ZoomFit, Tr::tr("Zoom to &Fit"), {QKeySequence(Tr::tr("Ctrl+0")), Qt::Key_F}},
        [bench] { bench.fitScene(); });

    const auto contact = [&evaluator = bench.evaluator] {
        const std::optional<SpritePair> &focus = evaluator.scene().focus;
        if (!focus)
            return IntRect{};
        return focus->pair.contact().isHit() ? focus->pair.contact().bounds : focus->pair.overlap();
    };
    QAction *toContact = bench.registry.addAction(
        menu, {ActionId::ZoomContact, Tr::tr("Zoom to &Contact"), {QKeySequence(Tr::tr("Shift+F"))}},
        [&canvas, contact] { canvas.fit(Box::of(contact().grown(4))); });
    bench.enableWhile(toContact, [contact] { return !contact().isEmpty(); });
}

void addOverlayToggle(const Workbench &bench, QMenu &menu, const ActionSpec &spec, bool Overlays::*flag)
{
    Canvas &canvas = bench.canvas;
    const auto apply = [&canvas, flag](bool shown) {
        Overlays overlays = canvas.overlays();
        overlays.*flag = shown;
        canvas.setOverlays(overlays);
    };
    // A lesson window or other side window neither reads nor saves the user's overlay settings, because
    // lessons rely on the default overlays.
    const bool isRemembered = !bench.window.parentWidget();
    const QString key = "view/" + spec.name();
    if (isRemembered)
        apply(QSettings().value(key, canvas.overlays().*flag).toBool());
    bench.registry.addToggle(menu, spec, canvas.overlays().*flag, [apply, key, isRemembered](bool shown) {
        apply(shown);
        if (isRemembered)
            QSettings().setValue(key, shown);
    });
}

void addOverlayToggles(const Workbench &bench, QMenu &menu)
{
    addOverlayToggle(bench, menu, {ActionId::ShowBoxes, Tr::tr("Bounding &Boxes")}, &Overlays::boxes);
    addOverlayToggle(bench, menu, {ActionId::ShowOverlap, Tr::tr("O&verlap Rectangle")}, &Overlays::overlap);
    addOverlayToggle(bench, menu, {ActionId::ShowColliding, Tr::tr("Colliding &Pixels")},
                     &Overlays::collidingPixels);
    addOverlayToggle(bench, menu, {ActionId::ShowMethod, Tr::tr("Selected &Method's Shapes")},
                     &Overlays::methodGeometry);
    addOverlayToggle(bench, menu, {ActionId::ShowSolid, Tr::tr("&Solid Pixels")}, &Overlays::solidPixels);
    addOverlayToggle(bench, menu, {ActionId::ShowGrid, Tr::tr("Pixel &Grid When Zoomed In")},
                     &Overlays::pixelGrid);
    addOverlayToggle(bench, menu, {ActionId::ShowHitboxes, Tr::tr("&Hitboxes")}, &Overlays::hitboxes);
    addOverlayToggle(bench, menu, {ActionId::ShowWrong, Tr::tr("Missed and &Extra Pixels")},
                     &Overlays::wrongPixels);
    addOverlayToggle(bench, menu, {ActionId::ShowOnion, Tr::tr("Onion S&kin"), {Qt::Key_O}},
                     &Overlays::onionSkin);
    for (const ActionId id : {ActionId::ShowBoxes, ActionId::ShowOverlap, ActionId::ShowColliding,
                              ActionId::ShowMethod, ActionId::ShowSolid, ActionId::ShowHitboxes})
        bench.enableWhile(&bench.registry.action(id), [&document = bench.document] {
            return document.state().view.rules.showsMethodOverlays;
        });
    bench.enableWhile(&bench.registry.action(ActionId::ShowWrong),
                      [&document = bench.document] { return document.state().view.rules.showsFitErrors; });
}

void addThemeMenu(const Workbench &bench, QMenu &parent)
{
    struct ThemeChoice {
        Theme theme;
        /// The theme's name in the settings.
        QString id;
        ActionSpec action;
    };
    QMenu &menu = *parent.addMenu(Tr::tr("&Theme"));
    auto *group = new QActionGroup(&menu);
    const QString saved = QSettings().value("view/theme", "system").toString();
    for (const ThemeChoice &choice :
         {ThemeChoice{Theme::System, "system", {ActionId::ThemeSystem, Tr::tr("&System")}},
          ThemeChoice{Theme::Light, "light", {ActionId::ThemeLight, Tr::tr("&Light")}},
          ThemeChoice{Theme::Dark, "dark", {ActionId::ThemeDark, Tr::tr("&Dark")}}}) {
        group->addAction(
            bench.registry.addToggle(menu, choice.action, choice.id == saved, [choice](bool chosen) {
                if (!chosen)
                    return;
                applyTheme(choice.theme);
                QSettings().setValue("view/theme", choice.id);
            }));
        if (choice.id == saved && choice.theme != Theme::System)
            applyTheme(choice.theme);
    }
}

void chooseLanguage(const Workbench &bench, const QString &code)
{
    QSettings().setValue("view/language", code);
    const auto restart = [&window = bench.window] {
        if ((window.parentWidget() ? window.parentWidget() : &window)->close())
            QProcess::startDetached(QApplication::applicationFilePath(), {});
    };
    // The notice is in both English and Chinese, because the user may be able to read only one of them.
    bench.notices.post({Tone::Info,
                        {"The language changes when Hitlab restarts.", "重新启动 Hitlab 后，语言即会更改。"},
                        "Restart · 重新启动",
                        restart});
}

void addLanguageMenu(const Workbench &bench, QMenu &parent)
{
    QMenu &menu = *parent.addMenu(Tr::tr("&Language (语言)"));
    auto *group = new QActionGroup(&menu);
    const QList<std::pair<QString, ActionSpec>> choices{{{}, {ActionId::LanguageSystem, Tr::tr("&System")}},
                                                        {"en", {ActionId::LanguageEnglish, "English"}},
                                                        {"zh_CN", {ActionId::LanguageChinese, "简体中文"}}};
    for (const auto &choice : choices) {
        group->addAction(bench.registry.addToggle(
            menu, choice.second, QSettings().value("view/language").toString() == choice.first,
            [bench, code = choice.first](bool chosen) {
                if (chosen)
                    chooseLanguage(bench, code);
            }));
    }
}

} // namespace

void addViewMenu(const Workbench &bench, WorkspaceSwitcher &workspaces)
{
    QMenu &menu = *bench.window.menuBar()->addMenu(Tr::tr("&View"));
    QMenu &workspaceMenu = *menu.addMenu(Tr::tr("&Workspace"));
    workspaceMenu.menuAction()->setVisible(!bench.window.parentWidget());
    workspaces.addActions(workspaceMenu);
    addZoomActions(bench, *menu.addMenu(Tr::tr("&Zoom")));
    addOverlayToggles(bench, bench.registry.addDropDown(menu, {ActionId::Overlays, Tr::tr("&Overlays")}));
    menu.addSeparator();
    addPresentAction(bench, menu);
    addThemeMenu(bench, menu);
    addLanguageMenu(bench, menu);

    QMenu *panels = &bench.registry.addMenu(MenuId::Panels, *menu.addMenu(Tr::tr("Pa&nels")));
    QAction *reset = bench.registry.addAction(*panels, {ActionId::ResetLayout, Tr::tr("&Reset Panels")},
                                              [&workspaces] { workspaces.resetLayout(); });
    QObject::connect(panels, &QMenu::aboutToShow, panels, [panels, reset, &registry = bench.registry] {
        for (const auto &[id, dock] : registry.docks()) {
            if (id != DockId::Analysis)
                panels->insertAction(reset, dock->toggleViewAction());
        }
    });
}

} // namespace hitlab
