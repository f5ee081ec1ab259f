#include "app/document/sprite_edits.h"
#include "app/window/menus.h"

#include <QActionGroup>
#include <QMenuBar>
#include <QSettings>

namespace hitlab {
namespace {

void addZoomActions(const Workbench &bench, QMenu &menu)
{
    Canvas &canvas = bench.canvas;
    addAction(menu,
              {"zoom-in",
               Tr::tr("Zoom &In"),
               {QKeySequence::ZoomIn, QKeySequence(Tr::tr("Ctrl+=")), Qt::Key_Plus, Qt::Key_Equal}},
              [&canvas] { canvas.zoomBySteps(1); });
    addAction(menu, {"zoom-out", Tr::tr("Zoom &Out"), {QKeySequence::ZoomOut, Qt::Key_Minus}},
              [&canvas] { canvas.zoomBySteps(-1); });
    addAction(menu, {"zoom-actual", Tr::tr("&Actual Size"), {QKeySequence(Tr::tr("Ctrl+1"))}},
              [&canvas] { canvas.setZoom(1); });
    addAction(menu, {"zoom-fit", Tr::tr("Zoom to &Fit"), {QKeySequence(Tr::tr("Ctrl+0")), Qt::Key_F}},
              [bench] { bench.fitScene(); });

    const auto contact = [&evaluator = bench.evaluator] {
        const std::optional<SpritePair> &focus = evaluator.scene().focus;
        if (!focus)
            return IntRect{};
        return focus->pair.contact().isHit() ? focus->pair.contact().bounds : focus->pair.overlap();
    };
    QAction *toContact =
        addAction(menu, {"zoom-contact", Tr::tr("Zoom to &Contact"), {QKeySequence(Tr::tr("Shift+F"))}},
                  [&canvas, contact] { canvas.fit(Box::of(contact().grown(4))); });
    bench.enableWhile(toContact, [contact] { return !contact().isEmpty(); });
}

void addOverlayToggle(Canvas &canvas, QMenu &menu, const ActionSpec &spec, bool Overlays::*flag)
{
    const auto apply = [&canvas, flag](bool shown) {
        Overlays overlays = canvas.overlays();
        overlays.*flag = shown;
        canvas.setOverlays(overlays);
    };
    const QString key = "view/" + spec.id;
    apply(QSettings().value(key, canvas.overlays().*flag).toBool());
    addToggle(menu, spec, canvas.overlays().*flag, [apply, key](bool shown) {
        apply(shown);
        QSettings().setValue(key, shown);
    });
}

void addThemeMenu(QMenu &parent)
{
    struct Choice {
        Theme theme;
        QString id;
        QString text;
    };
    QMenu &menu = *parent.addMenu(Tr::tr("&Theme"));
    auto *group = new QActionGroup(&menu);
    const QString saved = QSettings().value("view/theme", "system").toString();
    for (const Choice &choice :
         {Choice{Theme::System, "system", Tr::tr("&System")}, Choice{Theme::Light, "light", Tr::tr("&Light")},
          Choice{Theme::Dark, "dark", Tr::tr("&Dark")}}) {
        group->addAction(
            addToggle(menu, {"theme-" + choice.id, choice.text}, choice.id == saved, [choice](bool chosen) {
                if (!chosen)
                    return;
                applyTheme(choice.theme);
                QSettings().setValue("view/theme", choice.id);
            }));
        if (choice.id == saved && choice.theme != Theme::System)
            applyTheme(choice.theme);
    }
}

} // namespace

QMenu &addViewMenu(const Workbench &bench)
{
    QMenu &menu = *bench.window.menuBar()->addMenu(Tr::tr("&View"));
    addZoomActions(bench, menu);
    menu.addSeparator();

    Canvas &canvas = bench.canvas;
    addOverlayToggle(canvas, menu, {"show-boxes", Tr::tr("Show &Boxes"), {Qt::Key_1}}, &Overlays::boxes);
    addOverlayToggle(canvas, menu, {"show-overlap", Tr::tr("Show O&verlap Rectangle"), {Qt::Key_2}},
                     &Overlays::overlap);
    addOverlayToggle(canvas, menu, {"show-colliding", Tr::tr("Show Colliding &Pixels"), {Qt::Key_3}},
                     &Overlays::collidingPixels);
    addOverlayToggle(canvas, menu, {"show-method", Tr::tr("Show &Method's Geometry"), {Qt::Key_4}},
                     &Overlays::methodGeometry);
    addOverlayToggle(canvas, menu, {"show-solid", Tr::tr("Show &Solid Pixels"), {Qt::Key_5}},
                     &Overlays::solidPixels);
    addOverlayToggle(canvas, menu, {"show-grid", Tr::tr("Show Pixel &Grid from 800%"), {Qt::Key_6}},
                     &Overlays::pixelGrid);
    addOverlayToggle(canvas, menu, {"show-hitboxes", Tr::tr("Show &Hitboxes"), {Qt::Key_7}},
                     &Overlays::hitboxes);
    addOverlayToggle(canvas, menu, {"show-wrong", Tr::tr("Show Missed and &Extra Pixels"), {Qt::Key_8}},
                     &Overlays::wrongPixels);
    addOverlayToggle(canvas, menu, {"show-onion", Tr::tr("Show Onion S&kin"), {Qt::Key_O}},
                     &Overlays::onionSkin);
    menu.addSeparator();
    addThemeMenu(menu);
    return menu;
}

} // namespace hitlab
