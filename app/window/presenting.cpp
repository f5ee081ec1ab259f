#include "app/window/presenting.h"

#include <QApplication>
#include <QPointer>
#include <QScreen>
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

/// The application's font, and those that widgets have a size of their own for.
void scaleAllText(double factor)
{
    for (QWidget *widget : QApplication::allWidgets()) {
        if (widget->testAttribute(Qt::WA_SetFont)
            && (widget->font().resolveMask() & QFont::SizeResolved) != 0)
            widget->setFont(scaledFont(widget->font(), factor));
    }
    QApplication::setFont(scaledFont(QApplication::font(), factor));
}

/// Enlarges the text for as long as it exists.
class LargeText final : public QObject
{
public:
    explicit LargeText(QWidget &window) : QObject(&window)
    {
        // As far as the panels still fit. They need about this many pixels at the usual size.
        constexpr QSizeF needed(960, 540);
        const QSize room = window.screen()->size();
        const bool isFirst = !qApp->property("hasLargeText").toBool();
        m_factor =
            isFirst ? std::clamp(
                std::min(room.width() / needed.width(), room.height() / needed.height()) * 0.9, 1.0, 2.0)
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

} // namespace

void addPresentAction(const Workbench &bench, QMenu &menu)
{
    const auto text = std::make_shared<QPointer<LargeText>>();
    bench.registry.addToggle(
        menu, {ActionId::Present, Tr::tr("Present: Full Screen and Lar&ge Text"), {Qt::Key_F11}}, false,
        [bench, text](bool isOn) {
            delete text->data();
            bench.window.setWindowState(bench.window.windowState().setFlag(Qt::WindowFullScreen, isOn));
            if (isOn)
                *text = new LargeText(bench.window);
            QTimer::singleShot(200, &bench.window, [bench] { bench.fitScene(0.1); });
        });
}

} // namespace hitlab
