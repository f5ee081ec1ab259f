#include "app/style/icons.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QStyle>
#include <QSvgRenderer>

namespace hitlab {
namespace {

class PaletteIconEngine final : public QIconEngine
{
public:
    PaletteIconEngine(QString name, Tone tone) : m_name(std::move(name)), m_tone(tone) {}

    QIconEngine *clone() const override { return new PaletteIconEngine(m_name, m_tone); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const QString color = colorFor(mode).name();
        const QString key =
            QStringLiteral("hitlab %1 %2 %3 %4").arg(m_name, color).arg(size.width()).arg(size.height());
        QPixmap result;
        QFile file(QStringLiteral(":/icons/%1.svg").arg(m_name));
        if (QPixmapCache::find(key, &result) || size.isEmpty() || !file.open(QIODevice::ReadOnly))
            return result;

        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(file.readAll().replace("currentColor", color.toLatin1())).render(&painter);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QColor colorFor(QIcon::Mode mode) const
    {
        const QPalette palette = QApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::Text);
        // Most styles change the text colour of a selected row, and the icon changes to match. The native
        // Windows styles keep the text colour, so there the icon keeps its colour too.
        const bool invertsRows =
            !QStringList{"windowsvista", "windows11"}.contains(QApplication::style()->name());
        return mode == QIcon::Selected && invertsRows ? palette.color(QPalette::HighlightedText)
                                                      : toneColor(m_tone, palette);
    }

    QString m_name;
    Tone m_tone;
};

} // namespace

QIcon icon(const QString &name, Tone tone)
{
    return QIcon(new PaletteIconEngine(name, tone));
}

QIcon swatch(QRgb color)
{
    QPixmap square(12, 12);
    square.fill(color);
    return square;
}

QPixmap thumbnail(const QImage &image, int logicalSide, double pixelRatio)
{
    const int side = qRound(logicalSide * pixelRatio);
    const QString key = QStringLiteral("hitlab thumbnail %1 %2")
                            .arg(image.cacheKey())
                            .arg(side)
                            .append(QString::number(pixelRatio).prepend(u' '));
    QPixmap result;
    if (QPixmapCache::find(key, &result))
        return result;

    const int longest = std::max({image.width(), image.height(), 1});
    QImage scaled = image;
    if (longest <= side) {
        scaled = image.scaled(QSize(image.width() * (side / longest), image.height() * (side / longest)));
    } else {
        // Shrink a huge image with fast scaling first, so that smooth scaling does not stall the list.
        const auto fitting = [&](int length) {
            return image.size().scaled(length, length, Qt::KeepAspectRatio).expandedTo({1, 1});
        };
        if (longest > 4 * side)
            scaled = image.scaled(fitting(4 * side));
        scaled = scaled.scaled(fitting(side), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
    result = QPixmap(side, side);
    result.fill(Qt::transparent);
    QPainter(&result).drawImage((side - scaled.width()) / 2, (side - scaled.height()) / 2, scaled);
    result.setDevicePixelRatio(pixelRatio);
    QPixmapCache::insert(key, result);
    return result;
}

} // namespace hitlab
