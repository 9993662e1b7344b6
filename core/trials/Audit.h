#pragma once

#include "core/trials/TestRun.h"

namespace skillwright {

struct AuditFinding
{
    enum class Area { Checks, Needs, Review, Clashes, Tests, Budget };

    Level level;
    Area area;
    QString name; ///< Empty for what concerns the whole library.
    QString path;
    QString message;

    /// The level in words.
    QString verdict() const;
};

QString idOf(AuditFinding::Area area);
QString titleOf(AuditFinding::Area area);

struct Audit
{
    qsizetype skills = 0;
    qsizetype tests = 0;
    QList<AuditFinding> findings; ///< Gravest first.
    qsizetype unchecked = 0;      ///< Of the tests.
    Meaning meaning = Meaning::Off;

    qsizetype count(Level level) const;
    QString summary() const;
};

/// Everything that can be checked, over the whole library.
Result<Audit> auditLibrary(const TestBed &bed, Progress &progress);

} // namespace skillwright
