#include "core/base/language.h"

#include "core/base/text.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace hitlab {

QStringList languageCodes()
{
    return {"en", "zh_CN"};
}

QString systemLanguage()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        const QLocale locale(name);
        if (locale.language() == QLocale::English)
            break;
        if (locale.language() == QLocale::Chinese && locale.script() == QLocale::SimplifiedHanScript)
            return "zh_CN";
    }
    return "en";
}

Status installLanguage(const QString &code)
{
    if (!languageCodes().contains(code))
        return Error{
            Tr::tr("there is no language '%1'; the languages are %2").arg(code, languageCodes().join(u", "))};
    if (code == u"en")
        return Success{};
    // Qt's own translation, for its dialogs and buttons, is a separate package that may be missing.
    for (const QString &file :
         {QString(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code),
          QString(":/translations/hitlab_" + code)}) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(file))
            QCoreApplication::installTranslator(translator);
    }
    QCoreApplication::instance()->setProperty("language", code);
    return Success{};
}

QString installedLanguage()
{
    const QString code = QCoreApplication::instance()->property("language").toString();
    return code.isEmpty() ? QStringLiteral("en") : code;
}

} // namespace hitlab
