#include "tests/ui/PromisedWords.h"

#include "ui/session/Documents.h"

#include <QRegularExpression>

namespace skillwright::testing {
namespace {

QSet<QString> promisedWordsIn(const QString &text)
{
    static const QRegularExpression word(u"zq[0-9]+x"_s);
    QSet<QString> words;
    for (const QRegularExpressionMatch &match : word.globalMatch(text))
        words += match.captured();
    return words;
}

QSet<QString> promisedWordsIn(const QMap<QString, QByteArray> &files)
{
    return promisedWordsIn(QString::fromUtf8(files.values().join('\n')));
}

} // namespace

PromisedWords::PromisedWords(const Home &home)
    : m_home(home)
{
}

QString PromisedWords::next()
{
    return *m_promised.insert(u"zq%1x"_s.arg(++m_count));
}

void PromisedWords::release(const QString &before, const QString &after)
{
    m_promised -= promisedWordsIn(before) - promisedWordsIn(after);
}

void PromisedWords::releaseFile(const QString &relative)
{
    release(QString::fromUtf8(m_home.read(relative)));
}

QStringList PromisedWords::lost(const Documents &documents)
{
    QSet<QString> missing = m_promised - promisedWordsIn(m_home.usersFiles());
    for (const Document *document : documents.all())
        missing -= promisedWordsIn(document->text());
    if (missing.isEmpty())
        return {};
    // The history never drops anything, so what has reached it needs no more watching.
    const QSet<QString> kept = missing & promisedWordsIn(m_home.snapshot(u"home/.local/share/skillwright/history"_s));
    m_promised -= kept;
    return (missing - kept).values();
}

} // namespace skillwright::testing
