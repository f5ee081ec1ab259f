#include "core/base/text_encoding.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QXmlStreamReader>

#include <string_view>

namespace hitlab {
namespace {

/// Without a mark, UTF-16 shows in the zero halves of its ASCII characters.
std::optional<QStringConverter::Encoding> unmarkedUtf16(const QByteArray &bytes)
{
    const QByteArray start = bytes.left(256);
    qsizetype evenZeros = 0;
    qsizetype oddZeros = 0;
    for (qsizetype i = 0; i < start.size(); ++i)
        (i % 2 == 0 ? evenZeros : oddZeros) += start[i] == 0 ? 1 : 0;
    if (std::max(evenZeros, oddZeros) * 4 <= start.size())
        return std::nullopt;
    return oddZeros > evenZeros ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
}

QString fromWindows1252(const QByteArray &bytes)
{
    // It differs from Latin-1 in 0x80 to 0x9F only.
    constexpr std::u16string_view differing = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar &character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0)
            character = differing[character.unicode() - 0x80];
    }
    return text;
}

} // namespace

QByteArray textAsUtf8(const QByteArray &bytes)
{
    std::optional<QStringConverter::Encoding> encoding = QStringConverter::encodingForData(bytes);
    if (!encoding)
        encoding = unmarkedUtf16(bytes);

    QStringDecoder decoder(encoding.value_or(QStringConverter::Utf8));
    QString text = decoder.decode(bytes);
    if (!encoding && decoder.hasError()) {
        static const QRegularExpression declaration(
            R"(^\s*<\?xml[^>]*encoding\s*=\s*["']((?!UTF|utf)[\w-]+))");
        const QString name = declaration.match(QString::fromLatin1(bytes.left(200))).captured(1);
        QStringDecoder declared(name.isEmpty() ? "Latin1" : name.toLatin1().constData());
        text =
            name.isEmpty() || !declared.isValid() ? fromWindows1252(bytes) : QString(declared.decode(bytes));
    }
    // Some editors add a mark to a file that has one.
    while (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    return text.toUtf8();
}

QByteArray withUtf8Declaration(const QByteArray &xml)
{
    const qsizetype start = xml.indexOf('<');
    const bool declared =
        start >= 0 && xml.mid(start, 6).trimmed() == "<?xml" && xml.left(start).trimmed().isEmpty();
    const qsizetype end = declared ? xml.indexOf("?>", start) : -1;
    // Blank lines before a declaration are not XML, so they move behind it and line numbers hold.
    return R"(<?xml version="1.0" encoding="UTF-8"?>)" + (end < 0 ? xml : xml.left(start) + xml.mid(end + 2));
}

QByteArray xmlRootName(const QByteArray &xml)
{
    if (!xml.trimmed().startsWith('<'))
        return {};
    QXmlStreamReader reader(withUtf8Declaration(xml));
    reader.setNamespaceProcessing(false);
    if (reader.readNextStartElement())
        return reader.name().toUtf8();
    // With a fault before it, the name still tells which importer should explain that fault.
    static const QRegularExpression firstTag(R"(<(\w+))");
    return firstTag.match(QString::fromUtf8(xml.left(4096))).captured(1).toUtf8();
}

} // namespace hitlab
