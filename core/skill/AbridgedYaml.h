#pragma once

#include "core/base/TextEdit.h"

#include <QVarLengthArray>

namespace skillwright {

/// YAML in which each long run of ordinary words is one character, and the way back.
///
/// yaml-cpp tries several patterns on every character, and most of a header is its description. Such a run means the
/// same in every style of text, so the parser still decides all structure, in half the time.
class AbridgedYaml
{
public:
    explicit AbridgedYaml(QStringView source);

    const QString &text() const { return m_text; }
    qsizetype positionInSource(qsizetype position) const;

    /// A value that was read from `text()`, with its words. `start` is where it begins in the source.
    QString restored(const QString &value, qsizetype start) const;

private:
    struct Run
    {
        qsizetype position; ///< Of its stand-in.
        Range source;
    };

    void abridgeLine(Range line);
    qsizetype copiedUpTo() const { return m_runs.isEmpty() ? 0 : m_runs.last().source.end; }

    QStringView m_source;
    QString m_text;
    QVarLengthArray<Run, 16> m_runs;
};

} // namespace skillwright
