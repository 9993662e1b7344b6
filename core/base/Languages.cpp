#include "core/base/Languages.h"

#include "core/base/Strings.h"

#include <QLibraryInfo>
#include <QTranslator>

#include <algorithm>

namespace skillwright {
namespace {

QLocale systemLanguage()
{
    const QList<QLocale> known = languages();
    for (const QString &name : QLocale::system().uiLanguages()) {
        const QLocale wanted(name);
        const bool isKnown = std::ranges::any_of(known, [&](const QLocale &language) {
            return language.language() == wanted.language() && language.script() == wanted.script();
        });
        if (isKnown)
            return wanted;
    }
    return known.first();
}

} // namespace

QList<QLocale> languages()
{
    return {QLocale::English, QLocale::German, QLocale::Spanish, QLocale(QLocale::Chinese, QLocale::China)};
}

void installTranslations(const QString &language)
{
    const QLocale locale = language.isEmpty() ? systemLanguage() : QLocale(language);
    QLocale::setDefault(locale);
    qDeleteAll(qApp->findChildren<QTranslator *>());
    const QString code =
        locale.language() == QLocale::Chinese ? u"zh_CN"_s : QLocale::languageToCode(locale.language());
    // The second has Qt's own menus and dialogs.
    for (const QString &path : {u":/translations/skillwright_" + code,
                                QLibraryInfo::path(QLibraryInfo::TranslationsPath) + u"/qtbase_" + code}) {
        auto *const translator = new QTranslator(qApp);
        if (translator->load(path + u".qm"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace skillwright
