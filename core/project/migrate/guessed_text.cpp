#include "core/project/migrate/guessed_text.h"

#include "core/base/text_encoding.h"

#include <string_view>

namespace hitlab::migrate {

QByteArray guessedText(const QByteArray &bytes)
{
    const DecodedText plain = decodeText(bytes, "UTF-8");
    if (plain.isValid)
        return plain.utf8;
    if (const DecodedText declared = decodeText(bytes); declared.utf8 != plain.utf8)
        return declared.utf8;

    // Qt has Windows-1252 only where it was built with ICU. It differs from Latin-1 in 0x80 to 0x9F.
    constexpr std::u16string_view differing = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008DŽ\u008F\u0090‘’“”•–—˜™š›œ\u009DžŸ";
    QString text = QString::fromUtf8(decodeText(bytes, "ISO-8859-1").utf8);
    for (QChar &character : text) {
        if (character.unicode() >= 0x80 && character.unicode() < 0xA0)
            character = differing[character.unicode() - 0x80];
    }
    return text.toUtf8();
}

} // namespace hitlab::migrate
