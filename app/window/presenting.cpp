#include "app/window/presenting.h"

#include <QApplication>
#include <QPointer>
#include <QScreen>
#include <QStatusBar>
#include <QTimer>

namespace hitlab {

namespace {

QFont scaledFont(QFont font, double factor)
{
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * factor);
    else
        font.setPixelSize(qRound(font.pixelSize() * factor));
    return font;
}

/// Scales the application's font, and the font of every widget that sets its own size.
void scaleAllText(double factor)
{
    for (QWidget *widget : QApplication::allWidgets()) {
        if (widget->testAttribute(Qt::WA_SetFont)
            && (widget->font().resolveMask() & QFont::SizeResolved) != 0)
            widget->setFont(scaledFont(widget->font(), factor));
    }
    QApplication::setFont(scaledFont(QApplication::font(), factor));
}

/// Enlarges the application's text for the lifetime of this object.
class LargeText final : public QObject
{
public:
    explicit LargeText(QWidget &window) : QObject(&window)
    {
        // Limit the enlargement so that the canvas, the collision results and any lesson still fit on the
        // screen. `needed` is roughly the space that they take at the normal text size.
        const QSizeF needed = window.parentWidget() ? QSizeF(1000, 540) : QSizeF(800, 420);
        const QSize room = window.screen()->size();
        const bool isFirst = !qApp->property("hasLargeText").toBool();
        m_factor = isFirst ? std::clamp(
                       std::min(room.width() / needed.width(), room.height() / needed.height()), 1.0, 2.5)
                           : 1;
        if (m_factor > 1) {
            qApp->setProperty("hasLargeText", true);
            scaleAllText(m_factor);
        }
    }
    ~LargeText() override
    {
        if (m_factor > 1) {
            qApp->setProperty("hasLargeText", false);
            scaleAllText(1 / m_factor);
        }
    }
    Q_DISABLE_COPY_MOVE(LargeText)

private:
    double m_factor = 1;
};

/// Hides the tools, and the panels that an audience does not need.
class BareWindow
{
public:
    void hide(const Workbench &bench)
    {
        m_layout = bench.window.saveState();
        QList<QWidget *> parts{bench.window.statusBar()};
        for (QToolBar *bar : bench.window.findChildren<QToolBar *>(Qt::FindDirectChildrenOnly))
            parts += bar;
        for (const auto &[id, dock] : bench.registry.docks()) {
            // Keep the Properties dock in a lesson window, because a lesson opens that dock only if its task
            // needs it.
            const bool isNeeded = id == DockId::Verdicts || id == DockId::Analysis
                                  || (id == DockId::Properties && bench.window.parentWidget());
            if (!isNeeded)
                parts += dock;
        }
        for (QWidget *part : std::as_const(parts)) {
            if (!part->isHidden())
                m_hidden.emplace_back(part)->hide();
        }
    }

    void restore(QMainWindow &window)
    {
        for (QWidget *part : std::exchange(m_hidden, {}))
            part->show();
        // The large text widened the panels. Let them redo their layouts first, so that restoreState() can
        // shrink them again.
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        window.restoreState(m_layout);
    }

private:
    QList<QWidget *> m_hidden;
    QByteArray m_layout;
};

} // namespace

void addPresentAction(const Workbench &bench, QMenu &menu)
{
    const auto text = std::make_shared<QPointer<LargeText>>();
    bench.registry.addToggle(menu, {ActionId::Present, Tr::tr("&Presentation Mode"), {Qt::Key_F11}}, false,
                             [bench, text, bare = std::make_shared<BareWindow>()](bool isOn) {
                                 delete text->data();
                                 bench.window.setWindowState(
                                     bench.window.windowState().setFlag(Qt::WindowFullScreen, isOn));
                                 if (isOn) {
                                     bare->hide(bench);
                                     *text = new LargeText(bench.window);
                                 } else {
                                     bare->restore(bench.window);
                                 }
                                 QTimer::singleShot(200, &bench.window, [bench] { bench.fitScene(0.1); });
                             });
}

} // namespace hitlab
