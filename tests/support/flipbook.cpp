#include "tests/support/flipbook.h"

#include "core/mask/pixel_rows.h"
#include "tests/support/byte_writer.h"

#include <QDir>
#include <QPainter>

namespace hitlab::test {
namespace {

QByteArray asepriteChunk(int type, const QByteArray &data)
{
    return ByteWriter().little(4, {data.size() + 6}).little(2, {type}).raw(data);
}

/// One layer, with an uncompressed cel on each frame.
QByteArray asepriteOf(const Flipbook &book)
{
    QByteArray file =
        ByteWriter()
            .zeros(4)
            .little(2, {0xA5E0, book.pages.size(), book.canvas.width(), book.canvas.height(), 32})
            .little(4, {1})
            .little(2, {100})
            .zeros(108);
    const QByteArray layer = asepriteChunk(
        0x2004, ByteWriter().little(2, {1, 0, 0, 0, 0, 0}).bytes({255}).zeros(3).little(2, {0}));
    for (const Flipbook::Page &page : book.pages) {
        const QImage rgba = page.picture.convertToFormat(QImage::Format_RGBA8888);
        const bool isFirst = &page == &book.pages.first();
        const QByteArray cel =
            ByteWriter()
                .little(2, {0, page.at.x(), page.at.y()})
                .bytes({255})
                .zeros(9)
                .little(2, {rgba.width(), rgba.height()})
                .raw(QByteArray(reinterpret_cast<const char *>(rgba.constBits()), rgba.sizeInBytes()));
        const QByteArray chunks = (isFirst ? layer : QByteArray()) + asepriteChunk(0x2005, cel);
        file += ByteWriter()
                    .little(4, {chunks.size() + 16})
                    .little(2, {0xF1FA, isFirst ? 2 : 1, 50})
                    .zeros(6)
                    .raw(chunks);
    }
    return file;
}

QString writeCharacter(const Flipbook &book, const Scratch &scratch, bool asStrips)
{
    QDir(scratch.path("hero")).removeRecursively();
    const qsizetype half = book.pages.size() / 2;
    for (const auto &[name, first, end] :
         {std::tuple<QString, qsizetype, qsizetype>("Idle", 0, half), {"Run", half, book.pages.size()}}) {
        QImage strip =
            clearImage({book.canvas.width() * static_cast<int>(end - first), book.canvas.height()});
        for (qsizetype index = first; index < end; ++index) {
            QPainter(&strip).drawImage(static_cast<int>(index - first) * book.canvas.width(), 0,
                                       book.frame(index));
            if (!asStrips)
                scratch.write(QString("hero/%1/%2.png").arg(name).arg(index - first), book.frame(index));
        }
        if (asStrips)
            scratch.write(
                QString("hero/%1 (%2x%3).png").arg(name).arg(book.canvas.width()).arg(book.canvas.height()),
                strip);
    }
    return scratch.path("hero");
}

QString lettersOf(int number)
{
    return QString("pose_") + QChar(u'a' + number / 26) + QChar(u'a' + number % 26);
}

} // namespace

Flipbook Flipbook::of(Dice &dice, int count)
{
    Flipbook book;
    for (int i = 0; i < count; ++i)
        book.pages.append(book.newPage(dice));
    return book;
}

Flipbook::Page Flipbook::newPage(Dice &dice)
{
    QImage picture = clearImage({dice.between(8, 14), dice.between(8, 14)});
    for (QRgb &pixel : writablePixels(picture))
        pixel = dice.oneIn(4) ? 0 : qRgb(80 * dice.between(0, 3), 80 * dice.between(0, 3), 90);
    return {nextIdentity++,
            picture,
            {dice.between(0, canvas.width() - 14), dice.between(0, canvas.height() - 14)}};
}

void Flipbook::pad(const QMargins &margins)
{
    canvas = canvas.grownBy(margins);
    for (Page &page : pages)
        page.at += QPoint(margins.left(), margins.top());
}

void Flipbook::retouch(Dice &dice, qsizetype index)
{
    QImage &picture = pages[index].picture;
    for (int pixels = dice.between(1, 4); pixels > 0; --pixels) {
        const QPoint at{dice.between(0, picture.width() - 1), dice.between(0, picture.height() - 1)};
        picture.setPixel(at, pixels > 1 && dice.oneIn(2) ? 0 : qRgb(255, dice.between(0, 255), 255));
    }
}

void Flipbook::changeAtRandom(Dice &dice)
{
    const auto count = static_cast<int>(pages.size());
    const int one = dice.between(0, count - 1);
    const int change = dice.between(0, 6);
    if (change <= 1) {
        Page page = newPage(dice);
        if (change == 1)
            page = {page.identity,
                    pages[one].picture,
                    dice.oneIn(3) ? page.at : pages[one].at,
                    {},
                    pages[one].lineage()};
        pages.insert(dice.between(0, count), page);
    } else if (change == 2 && count > 2) {
        pages.removeAt(one);
    } else if (change == 3) {
        pages.move(one, dice.between(0, count - 1));
    } else if (change == 4) {
        pad({dice.between(0, 6), dice.between(0, 6), dice.between(0, 6), dice.between(0, 6)});
    } else if (change == 5) {
        pages[one].at = newPage(dice).at;
    } else {
        retouch(dice, one);
    }
}

QImage Flipbook::frame(qsizetype index) const
{
    QImage image = clearImage(canvas);
    QPainter(&image).drawImage(pages[index].at, pages[index].picture);
    return image;
}

QString Flipbook::write(const Scratch &scratch, Form form) const
{
    if (form == Form::Aseprite)
        return scratch.write("hero.aseprite", asepriteOf(*this));
    if (form == Form::FolderOfFrames || form == Form::FolderOfStrips)
        return writeCharacter(*this, scratch, form == Form::FolderOfStrips);
    QImage sheet = clearImage({canvas.width() * static_cast<int>(pages.size()), canvas.height()});
    QStringList entries;
    for (int index = 0; index < pages.size(); ++index) {
        QPainter(&sheet).drawImage(index * canvas.width(), 0, frame(index));
        entries += QString(R"("%1": {"frame": {"x": %2, "y": 0, "w": %3, "h": %4}, "duration": 50})")
                       .arg(form == Form::NamedAtlas ? lettersOf(pages[index].identity)
                                                     : QString("walk_%1.png").arg(index))
                       .arg(index * canvas.width())
                       .arg(canvas.width())
                       .arg(canvas.height());
    }
    QStringList tags;
    for (qsizetype first = 0, last = 0; first < pages.size(); first = ++last) {
        while (last + 1 < pages.size() && pages[last + 1].tag == pages[first].tag)
            ++last;
        if (!pages[first].tag.isEmpty())
            tags +=
                QString(R"({"name": "%1", "from": %2, "to": %3})").arg(pages[first].tag).arg(first).arg(last);
    }
    const QString page = scratch.write("hero.png", sheet);
    return form == Form::Sheet
               ? page
               : scratch.write(
                   "hero.json",
                   QString(R"({"frames": {%1}, "meta": {"image": "hero.png", "frameTags": [%2]}})")
                       .arg(entries.join(u','), tags.join(u','))
                       .toUtf8());
}

} // namespace hitlab::test
