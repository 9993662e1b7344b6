#pragma once

#include "tests/support/Home.h"

#include <QSet>

namespace skillwright {

class Documents;

namespace testing {

/// Hands out words that occur only once, and tells which of them can no longer be found.
class PromisedWords
{
public:
    explicit PromisedWords(const Home &home);

    QString next();
    int count() const { return m_count; }

    /// A text has been changed on purpose, so the words that this took out of it may go.
    void release(const QString &before, const QString &after = {});
    void releaseFile(const QString &relative);

    /// Those that are in no open document, no file of the user's and no kept version.
    QStringList lost(const Documents &documents);

private:
    const Home &m_home;
    QSet<QString> m_promised;
    int m_count = 0;
};

} // namespace testing
} // namespace skillwright
