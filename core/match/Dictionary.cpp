#include "core/match/Dictionary.h"

#include "core/base/Strings.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>
#include <hunspell.hxx>

namespace skillwright {
namespace {

QStringList dictionaryFolders(const Environment &environment)
{
    return environment.variable(u"DICPATH"_s).split(QDir::listSeparator(), Qt::SkipEmptyParts)
           << environment.home + u"/Library/Spelling" << u"/Library/Spelling"_s << u"/usr/share/hunspell"_s
           << QCoreApplication::applicationDirPath() + u"/../share/hunspell";
}

/// The dictionary's path without its ending; empty if there is none.
QString dictionaryFor(const Environment &environment, const QLocale &locale)
{
    const QStringList folders = dictionaryFolders(environment);
    for (const QString &pattern : {locale.name() + u".dic", locale.name().section(u'_', 0, 0) + u"_??.dic"}) {
        for (const QDir folder : folders) {
            if (const QStringList names = folder.entryList({pattern}, QDir::Files); !names.isEmpty())
                return folder.filePath(names.first().chopped(4));
        }
    }
    return {};
}

// Dictionaries of the languages that Skillwright speaks are in UTF-8 or Latin-1.
bool takesUtf8(const Hunspell &language)
{
    return language.get_dict_encoding() == "UTF-8";
}

std::string encodedFor(const Hunspell &language, const QString &word)
{
    return (takesUtf8(language) ? word.toUtf8() : word.toLatin1()).toStdString();
}

} // namespace

Dictionary::Dictionary(const Environment &environment, const QLocale &locale)
{
    QStringList paths{dictionaryFor(environment, locale), dictionaryFor(environment, QLocale::English)};
    // English alone would mark what is right in the user's own language.
    if (paths.first().isEmpty() && locale.script() == QLocale::LatinScript)
        return;
    paths.removeDuplicates();
    paths.removeAll(QString());
    for (const QString &path : std::as_const(paths))
        m_languages.push_back(std::make_shared<Hunspell>(QFile::encodeName(path + u".aff").constData(),
                                                         QFile::encodeName(path + u".dic").constData()));
}

QStringList Dictionary::installedLanguages(const Environment &environment)
{
    QStringList languages;
    for (const QDir folder : dictionaryFolders(environment)) {
        for (const QString &name : folder.entryList({u"??_??.dic"_s}, QDir::Files))
            languages += name.chopped(4);
    }
    languages.sort();
    languages.removeDuplicates();
    return languages;
}

bool Dictionary::knows(QString word) const
{
    word.replace(u'’', u'\'');
    return std::ranges::any_of(m_languages,
                               [&](const auto &language) { return language->spell(encodedFor(*language, word)); });
}

QStringList Dictionary::suggestionsFor(const QString &word) const
{
    QStringList words;
    for (const auto &language : m_languages) {
        for (const std::string &suggestion : language->suggest(encodedFor(*language, word)))
            words +=
                takesUtf8(*language) ? QString::fromStdString(suggestion) : QString::fromLatin1(suggestion.c_str());
    }
    words.removeDuplicates();
    return words;
}

} // namespace skillwright
