#include "core/formats/gamemaker/yy.h"

namespace hitlab::gamemaker {

QByteArray withoutTrailingCommas(QByteArray text)
{
    qsizetype comma = -1;
    bool isInString = false;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char letter = text.at(at);
        if (isInString) {
            isInString = letter != '"';
            at += letter == '\\' ? 1 : 0;
        } else if (static_cast<uchar>(letter) > ' ') {
            if (comma >= 0 && (letter == '}' || letter == ']'))
                text[comma] = ' ';
            comma = letter == ',' ? at : -1;
            isInString = letter == '"';
        }
    }
    return text;
}

} // namespace hitlab::gamemaker
