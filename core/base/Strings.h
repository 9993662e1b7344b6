#pragma once

#include <QCoreApplication>
#include <QStringList>

namespace skillwright {

using namespace Qt::StringLiterals;

// Before 6.9, Qt joins a UTF-16 literal to a string only through QStringBuilder, whose results are unsafe in `auto`.
inline QString operator+(QString left, const char16_t *right)
{
    return left += QStringView(right);
}

inline QString operator+(const char16_t *left, QString right)
{
    return right.prepend(QStringView(left));
}

/// The one translation context of the product.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(skillwright::Tr)
};

/// Text inside the quotation marks of the user's language, shortened to fit into a sentence.
QString inQuotes(const QString &text);

/// With the full stop of the user's language.
QString asSentence(const QString &text);

/// "a, b and c".
QString allOf(const QStringList &items);

/// The same, but of a long list only the start.
QString someOf(const QStringList &items);

/// "a, b or c".
QString anyOf(const QStringList &items);

/// The number with the digit grouping of the user's language.
QString grouped(qint64 number);

QString trimmedAtStart(const QString &text);
QString trimmedAtEnd(const QString &text);

qsizetype codePointCount(QStringView text);
QString leftCodePoints(const QString &text, qsizetype count);

/// Orders as UTF-8 bytes do. QString's own order puts emoji before U+E000 to U+FFFF.
bool codePointLess(QStringView left, QStringView right);

/// Splits at commas, except inside brackets or quotes, as in `Bash(a, b), Read`. Items are trimmed; none is empty.
QStringList splitAtCommas(QStringView text);

/// The text without one pair of matching straight quotes around it.
QString unquoted(const QString &text);

/// The candidate that `word` is most likely a slip for, or nothing if none is close.
QString nearestSpelling(const QString &word, const QStringList &candidates);

} // namespace skillwright
