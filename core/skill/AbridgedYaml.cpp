#include "core/skill/AbridgedYaml.h"

#include <algorithm>

namespace skillwright {
namespace {

/// To YAML it is a letter like any other.
constexpr QChar StandIn = u'^';

constexpr qsizetype ShortestRun = 8;

bool isOrdinary(QChar c)
{
    return c.isLetterOrNumber() || c == u' ' || QStringView(u".,;-_/()+，。、").contains(c);
}

/// Each stand-in in a value must be one of ours, and an escape could spell another.
bool maySpellStandIn(QStringView yaml)
{
    return yaml.contains(StandIn)
           || (yaml.contains(u'\\') && (yaml.contains(u"\\x") || yaml.contains(u"\\u", Qt::CaseInsensitive)));
}

} // namespace

AbridgedYaml::AbridgedYaml(QStringView source)
    : m_source(source)
{
    // After a bracket, a comma may be structure.
    const auto opensFlow = [](QChar c) { return c == u'[' || c == u'{'; };
    const QStringView simple(source.begin(),
                             maySpellStandIn(source) ? source.begin() : std::ranges::find_if(source, opensFlow));
    m_text.reserve(source.size());
    for (qsizetype start = 0; start < simple.size();) {
        const qsizetype next = nextLineStart(simple, start);
        abridgeLine({start, next});
        start = next;
    }
    m_text += source.sliced(copiedUpTo());
}

void AbridgedYaml::abridgeLine(Range line)
{
    // A comment is in no value, and YAML limits the length of a key.
    if (const qsizetype comment = line.in(m_source).indexOf(u'#'); comment >= 0)
        line.end = line.start + comment;
    line.start += line.in(m_source).indexOf(u':') + 1;

    // After a space, a letter is in no anchor, tag or escape.
    for (qsizetype at = line.start + 1; at < line.end; ++at) {
        if (m_source[at - 1] != u' ' || !m_source[at].isLetter())
            continue;
        Range run{at,
                  std::find_if_not(m_source.begin() + at, m_source.begin() + line.end, isOrdinary) - m_source.begin()};
        at = run.end;
        while (m_source[run.end - 1] == u' ')
            --run.end;
        if (run.length() < ShortestRun)
            continue;
        m_text += Range{copiedUpTo(), run.start}.in(m_source);
        m_runs.append({m_text.size(), run});
        m_text += StandIn;
    }
}

qsizetype AbridgedYaml::positionInSource(qsizetype position) const
{
    const Run *const next = std::ranges::lower_bound(m_runs, position, {}, &Run::position);
    return next == m_runs.begin() ? position : next[-1].source.end + (position - next[-1].position - 1);
}

QString AbridgedYaml::restored(const QString &value, qsizetype start) const
{
    const Run *run = std::ranges::lower_bound(m_runs, start, {}, [](const Run &each) { return each.source.start; });
    QString whole;
    qsizetype copied = 0;
    for (qsizetype at = 0; run != m_runs.end() && (at = value.indexOf(StandIn, copied)) >= 0; ++run) {
        whole.append(Range{copied, at}.in(value)).append(run->source.in(m_source));
        copied = at + 1;
    }
    if (copied == 0)
        return value;
    whole.append(QStringView(value).sliced(copied)).squeeze();
    return whole;
}

} // namespace skillwright
