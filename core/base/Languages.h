#pragma once

#include <QLocale>

namespace skillwright {

/// Those that the product is translated into, English first.
QList<QLocale> languages();

/// Makes the process speak the language with that name, such as `de_DE`, or if it is empty the system's.
void installTranslations(const QString &language);

} // namespace skillwright
