#include "core/base/text_encoding.h"

#include "core/base/text.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace hitlab {

DecodedText decodeText(const QByteArray &bytes, const QByteArray &encoding)
{
    const auto first = static_cast<uchar>(bytes.left(4).replace('\0', "").append('{').front());
    const std::optional<QStringConverter::Encoding> marked = QStringConverter::encodingForData(bytes, first);
    QStringDecoder decoder(marked ? QStringConverter::nameForEncoding(*marked) : encoding.constData(),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder.decode(bytes);
    return {text.toUtf8(), !decoder.hasError()};
}

DecodedText decodeText(const QByteArray &bytes)
{
    // Use the encoding that the XML declaration names, unless it is one of the UTF encodings. A declaration
    // that can be read one byte per character proves that the file is not UTF-16, even if it says so.
    static const QRegularExpression declaration(R"(<\?xml\s[^>]*encoding\s*=\s*["'](?!(?i)utf)([\w.:-]+))");
    const QByteArray declared =
        declaration.match(QString::fromLatin1(bytes.left(1024))).captured(1).toLatin1();
    return decodeText(bytes, !declared.isEmpty() && QStringDecoder(declared.constData()).isValid() ? declared
                                                                                                   : "UTF-8");
}

QString invalidTextWarning()
{
    return Tr::tr("it is not UTF-8, so names in it may be garbled; save it as UTF-8");
}

Status checkNoMergeConflict(const QByteArray &utf8)
{
    const qsizetype start = utf8.startsWith("<<<<<<<") ? 0 : utf8.indexOf("\n<<<<<<<");
    if (start < 0 || utf8.indexOf("\n>>>>>>>", start) < 0)
        return Success{};
    return Error{Tr::tr("it has merge-conflict markers, from line %1; resolve the conflict first")
                     .arg(utf8.left(start + 1).count('\n') + 1)};
}

} // namespace hitlab
