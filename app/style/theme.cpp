#include "app/style/theme.h"

#include <QApplication>
#include <QProxyStyle>
#include <QStyleOption>

namespace hitlab {
namespace {

QColor mixedColor(const QColor &from, const QColor &to, float share)
{
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

QPalette paletteFrom(const QColor &window, const QColor &base, const QColor &button, const QColor &text)
{
    QPalette palette(button, window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, mixedColor(base, window, 0.6F));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::Highlight, QColor(0x2F6FD0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::PlaceholderText, mixedColor(text, base, 0.5F));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, mixedColor(text, window, 0.6F));
    }
    palette.setColor(QPalette::Link, toneColor(Tone::Info, palette));
    return palette;
}

/// Qt's Fusion style, with visible borders on tick boxes. Fusion normally draws those borders in a shade of
/// the window's colour, which vanishes in a dark theme.
class FusionWithClearBoxes final : public QProxyStyle
{
public:
    FusionWithClearBoxes() : QProxyStyle("fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        const auto *box = qstyleoption_cast<const QStyleOptionButton *>(option);
        if (!box || !isDark(box->palette)
            || (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        QStyleOptionButton clear = *box;
        clear.palette.setColor(QPalette::Window, box->palette.color(QPalette::Text).darker(120));
        QProxyStyle::drawPrimitive(element, &clear, painter, widget);
    }
};

} // namespace

void applyTheme(Theme theme)
{
    // Hitlab's light and dark themes use the Fusion style, because native styles ignore much of a palette.
    static const QString systemStyle = QApplication::style()->name();
    static bool hasOwnStyle = false;
    const bool hadOwnStyle = std::exchange(hasOwnStyle, theme != Theme::System);
    if (hasOwnStyle && !hadOwnStyle)
        QApplication::setStyle(new FusionWithClearBoxes);
    else if (hadOwnStyle && !hasOwnStyle)
        QApplication::setStyle(systemStyle);

    if (theme == Theme::Light)
        QApplication::setPalette(paletteFrom(0xF1F2F4, 0xFFFFFF, 0xF1F2F4, 0x1B1F24));
    else if (theme == Theme::Dark)
        QApplication::setPalette(paletteFrom(0x32363E, 0x1C1F24, 0x3A3F48, 0xE6E9ED));
    else
        QApplication::setPalette(QPalette()); // An empty palette restores all the system's colours.
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Window).lightness() < 128;
}

QColor toneColor(Tone tone, const QPalette &palette)
{
    const auto either = [&](QRgb onLight, QRgb onDark) { return QColor(isDark(palette) ? onDark : onLight); };
    switch (tone) {
    case Tone::Plain:
        break;
    case Tone::Muted:
        return mixedColor(palette.color(QPalette::Text), palette.color(QPalette::Base), 0.38F);
    case Tone::Hit:
        return either(0xC20E68, 0xFF6FB5);
    case Tone::FalseHit:
        return either(0x7A6200, 0xFFE033);
    case Tone::FalseMiss:
        return either(0x6B35C9, 0xC4A3FF);
    case Tone::Warning:
        return either(0xA84B00, 0xFFB454);
    case Tone::Info:
        return either(0x0B5CAD, 0x7DBBFF);
    case Tone::Good:
        return either(0x1B7A3D, 0x6FDC96);
    case Tone::Error:
        return either(0xB3261E, 0xFF8A80);
    }
    return palette.color(QPalette::Text);
}

QColor toneBackground(Tone tone, const QPalette &palette)
{
    return mixedColor(palette.color(QPalette::Base), toneColor(tone, palette), 0.12F);
}

} // namespace hitlab
