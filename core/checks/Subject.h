#pragma once

#include "core/agents/Agent.h"

namespace skillwright {

/// The skill that is being checked, and the problems found so far.
struct Subject
{
    const Setup &setup;
    const SkillText &skill;
    Reader reader;
    const Reading &reading;
    QList<Problem> problems;
    QStringList missingFiles{}; ///< Where no tips are wanted, these stand in for the problems of the links to them.

    const Agent &agent() const { return *setup.agent; }

    /// The field as its author wrote it, under the keys that the agent reads.
    QStringList written(Field field) const;

    /// Reports a problem at a field, and at the item with this text if one is given.
    void report(Rule rule, Field field, const QString &message, const QList<Fix> &fixes = {}, const QString &item = {});

    /// The fix that gives a field another value; none if that cannot be done safely.
    QList<Fix> fixBySetting(Field field, const HeaderValue &value, const QString &title, bool needsConsent) const;
};

// The groups of rules.
void checkHeaderValues(Subject &subject);
void checkIdentity(Subject &subject);
void checkFile(Subject &subject);
void checkBody(Subject &subject, Level mildest);
void checkKeywords(Subject &subject);
void checkNeeds(Subject &subject);
void checkAgentReading(Subject &subject);

/// For an encoding flaw: the conversion to UTF-8, or where the encoding is unknown, one for each that could be meant.
QList<Fix> conversionsOf(const TextFile &file);

} // namespace skillwright
