#include "app/panels/analyse/method_code.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include <QDir>

namespace hitlab {

MethodCode codeOf(const Method &method)
{
    const QString file = QDir(":/code").entryList({method.id + ".*"}).value(0);
    const Result<QByteArray> real = readFile(":/code/" + file, 1 << 16);
    const QMap<QString, QString> languages{{"cs", "C#"},     {"as", "ActionScript"},
                                           {"py", "Python"}, {"gd", "GDScript"},
                                           {"gml", "GML"},   {"txt", Tr::tr("Scratch Blocks as Text")}};
    return {real ? QString::fromUtf8(*real) : method.code.join(u'\n'),
            Tr::tr("Copy %1").arg(languages.value(file.section(u'.', -1), "JavaScript"))};
}

} // namespace hitlab
