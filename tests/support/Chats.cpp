#include "tests/support/Chats.h"

#include "core/base/Strings.h"

namespace skillwright::testing {

QStringList sheetReplyTo(const QString &prompt, const Chooser &choose)
{
    QStringList reply;
    QString list;
    for (const QString &line : prompt.split(u'\n')) {
        if (line == u"Skills:")
            list.clear();
        else if (line.startsWith(u"- "))
            list += line + u'\n';
        else if (line.startsWith(u'Q'))
            reply += line.section(u' ', 0, 0) + u": " + choose(list, line.section(u'"', 1, -2));
    }
    return reply;
}

QString closedReplyTo(const QString &prompt, const QString &text)
{
    return text + u'\n' + prompt.trimmed().section(u' ', -1);
}

} // namespace skillwright::testing
