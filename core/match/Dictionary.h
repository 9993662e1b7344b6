#pragma once

#include "core/base/Environment.h"

#include <QLocale>

#include <memory>
#include <vector>

class Hunspell;

namespace skillwright {

/// The system's Hunspell dictionaries for a language and for English, in which so many skills are written.
/// Loading takes a while. One thread at a time may use it.
class Dictionary
{
public:
    Dictionary(const Environment &environment, const QLocale &locale);

    /// Such as `de_DE`, sorted.
    static QStringList installedLanguages(const Environment &environment);

    bool isEmpty() const { return m_languages.empty(); }
    bool knows(QString word) const;
    QStringList suggestionsFor(const QString &word) const;

private:
    std::vector<std::shared_ptr<Hunspell>> m_languages;
};

} // namespace skillwright
