#include "core/search/Fit.h"

#include "core/base/Strings.h"

#include <QDeadlineTimer>

namespace skillwright {

QString idOf(Fit fit)
{
    static const QStringList ids = u"unclear possible likely"_s.split(u' ');
    return ids.at(qsizetype(fit));
}

QString titleOf(Fit fit)
{
    switch (fit) {
    case Fit::Unclear: return Tr::tr("No clear match");
    case Fit::Possible: return Tr::tr("Possible");
    case Fit::Likely: return Tr::tr("Likely");
    }
    Q_UNREACHABLE();
}

QString idOf(Meaning meaning)
{
    static const QStringList ids = u"off partial ready"_s.split(u' ');
    return ids.at(qsizetype(meaning));
}

IndexingMonitor briefIndexing()
{
    // The texts that are under way by then still take a moment.
    return [deadline = QDeadlineTimer(std::chrono::milliseconds(2500))](qsizetype, qsizetype) {
        return !deadline.hasExpired();
    };
}

} // namespace skillwright
