#include "core/sources/Mentions.h"

#include "core/base/Strings.h"
#include "core/skill/Outline.h"

#include <QRegularExpression>
#include <QUrl>

namespace skillwright {

TextEdit Mention::redirectedTo(const QString &other) const
{
    const QString written = path.endsWith(u'/') ? other + u'/' : other;
    return {range, isLink ? linkTargetFor(written) : written};
}

QList<Mention> mentionsIn(const QString &markdown)
{
    static const QRegularExpression notRelative(uR"(^([a-z][a-z0-9+.-]*:|[/#~]|www\.)|[{}<>$*…]|\.\.\.)"_s,
                                                QRegularExpression::CaseInsensitiveOption);
    // Chinese and Japanese put no space between a path and the words around it, so those end one.
    static const QRegularExpression written(
        uR"((?<![\w/\\.~$@:}>%-])(?=[${]|[\wÀ-ɏ-]{0,100}[./])(?:(\$\{?\w*PLUGIN_ROOT\}?"?/)|(\$\{?\w*SKILL_DIR\}?"?/|\{baseDir\}/))?)"
        uR"(((?:[\w.À-ɏ-]{1,100}/){0,12}(?:[\w.À-ɏ-]{0,100}\w)?)(?![\w/*{<$\[-]|\.[\w{<*]))"_s);
    static const QRegularExpression pathLike(uR"(\w/|/\w|\w\.[A-Za-z]\w{0,7}\z)"_s);

    QMap<qsizetype, Mention> mentions;
    for (const Outline::Link &link : linksIn(markdown)) {
        const QString target = link.range.in(markdown).toString().section(u'#', 0, 0).section(u'?', 0, 0);
        if (!target.isEmpty() && !target.contains(notRelative))
            mentions.insert(link.range.start, {.path = QUrl::fromPercentEncoding(target.toUtf8()),
                                               .range = {link.range.start, link.range.start + target.size()},
                                               .isLink = true});
    }
    for (const QRegularExpressionMatch &match : written.globalMatch(markdown)) {
        const QString path = match.captured(3);
        Mention mention{path, {match.capturedStart(3), match.capturedEnd(3)}};
        if (match.capturedLength(2) > 0) {
            mention.base = Mention::Base::Skill;
        } else if (match.capturedLength(1) > 0 && !match.capturedView(1).contains(u'"')) {
            mention.base = Mention::Base::Plugin;
            mention.range.start = match.capturedStart();
        } else if (match.capturedLength(1) > 0 || !path.contains(pathLike)) {
            continue;
        }
        const auto next = mentions.lowerBound(mention.range.end);
        if (!path.isEmpty() && (next == mentions.begin() || std::prev(next)->range.end <= mention.range.start))
            mentions.insert(mention.range.start, mention);
    }
    return mentions.values();
}

} // namespace skillwright
