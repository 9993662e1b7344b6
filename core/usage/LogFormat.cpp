#include "core/usage/LogFormat.h"

#include "core/base/Strings.h"

#include <QJsonArray>

namespace skillwright {

QString textOfContent(const QJsonValue &content)
{
    QStringList texts;
    for (const QJsonValue block : content.toArray()) {
        if (block[u"text"].isString())
            texts += block[u"text"].toString();
    }
    return content.toString(texts.join(u'\n'));
}

QString textInTag(const QString &text, const QString &tag)
{
    const qsizetype start = text.indexOf(u'<' + tag + u'>');
    const qsizetype end = start < 0 ? -1 : text.indexOf(u"</" + tag + u'>', start);
    return end < 0 ? QString() : text.first(end).sliced(start + tag.size() + 2);
}

} // namespace skillwright
