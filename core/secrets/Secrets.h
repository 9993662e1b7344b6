#pragma once

#include "core/base/TextEdit.h"

#include <QSet>

// The guard that all text passes on its way to a zip, a model, another agent, a report or a finding.

namespace skillwright {

/// Where the keys, tokens and passwords are, in order and apart from each other. Takes linear time.
QList<Range> secretsIn(const QString &text);

/// The text with its secrets blacked out. Shorten a text only afterwards, or half a key may not be known for one.
QString withoutSecrets(const QString &text);

/// A short piece of the line around `place`, with the text's `secrets` blacked out.
QString excerptAround(QStringView text, const QList<Range> &secrets, Range place);

/// The secrets of one text, for sentences that quote from it: there, a secret may have lost its label or its end.
class KnownSecrets
{
public:
    explicit KnownSecrets(const QString &source);

    QString blackedOutIn(const QString &sentence) const;

private:
    QSet<QString> m_pieces;
};

} // namespace skillwright
