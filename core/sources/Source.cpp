#include "core/sources/Source.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/files/TextFile.h"
#include "core/import/ChatReply.h"
#include "core/sources/RelativePaths.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QUrlQuery>

namespace skillwright {
namespace {

QRegularExpression caseless(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

Source withChoicesIn(const QString &location)
{
    static const QRegularExpression choices(uR"(#((?:skill|sha256)=[^#]*)\z)"_s);
    const QRegularExpressionMatch match = choices.match(location);
    const QUrlQuery query(match.captured(1));
    return {.location = location.left(match.capturedStart()),
            .names = query.allQueryItemValues(u"skill"_s, QUrl::FullyDecoded),
            .sha256 = query.queryItemValue(u"sha256"_s)};
}

/// One word that stands for a place on the web.
std::optional<Source> addressIn(QString word)
{
    static const QRegularExpression ssh(uR"(^(?:ssh://)?git@([\w.-]+)[:/])"_s);
    static const QRegularExpression shortHost(uR"(^(github|gitlab):(?!//))"_s);
    static const QRegularExpression withScheme = caseless(uR"(^[a-z][a-z0-9+.-]+://\S+\z)"_s);
    static const QRegularExpression withoutScheme = caseless(uR"(^([a-z0-9-]+\.)+[a-z]{2,}/\S*\z)"_s);
    static const QRegularExpression repository(
        uR"(^([A-Za-z0-9][A-Za-z0-9-]*/[\w.-]+)(/[\w./-]*)?(?:#([\w./-]+))?(?:@([\w.: -]+))?\z)"_s);
    Source source = withChoicesIn(word.replace(ssh, uR"(https://\1/)"_s).replace(shortHost, uR"(https://\1.com/)"_s));
    if (source.location.contains(withScheme))
        return source;
    if (source.location.contains(withoutScheme)) {
        source.location.prepend(u"https://");
        return source;
    }
    const QRegularExpressionMatch parts = repository.match(source.location);
    if (!parts.hasMatch())
        return std::nullopt;
    source.location = u"https://github.com/" + parts.captured(1);
    if (parts.capturedLength(2) > 1 || parts.capturedLength(3) > 0)
        source.location +=
            u"/tree/" + (parts.capturedLength(3) > 0 ? parts.captured(3) : u"HEAD"_s) + parts.captured(2);
    if (parts.capturedLength(4) > 0)
        source.names += parts.captured(4);
    return source;
}

/// The command is only read, for what it would install.
std::optional<Source> sourceInCommand(const QString &line)
{
    static const QRegularExpression installer = caseless(
        uR"(^(?:(?:npx|bunx|pnpx|pnpm dlx|yarn dlx)\s+(?:-\S+\s+)*)?(?:(?:open)?skills(?:@\S+)?\s+(?:add|a|install|i)|add-skill)"
        uR"(|(?<gh>gh skills? (?:install|add))|git clone|(?:/|(?:claude|codex) )plugins? marketplace add|gemini skills install)"
        uR"(|(?<hub>clawd?hub(?:@\S+)?|openclaw skills)\s+install)\s+(?<rest>.*))"_s);
    static const QStringList optionsWithValue =
        u"-a --agent --depth -b --branch --scope --dir --workdir --version --pin"_s.split(u' ');
    const QRegularExpressionMatch command = installer.match(line);
    QStringList arguments;
    QStringList names;
    QString option;
    for (const QString &word : QProcess::splitCommand(command.captured(u"rest").replace(u'\'', u'"'))) {
        if (word == u"&&" || word == u"#")
            break;
        if (word.startsWith(u"--skill="))
            names += word.section(u'=', 1);
        else if (word.startsWith(u'-'))
            option = word;
        else if (option == u"--skill" || option == u"-s")
            names += word;
        else if (!optionsWithValue.contains(std::exchange(option, {})))
            arguments += word;
    }
    if (arguments.isEmpty())
        return std::nullopt;
    if (command.capturedLength(u"hub") > 0) {
        const QString reference = arguments.first().remove(u'@');
        return Source{u"https://clawhub.ai/" + pathFrom(parentOf(reference), u"skills/" + reference.section(u'/', -1))};
    }
    std::optional<Source> source = addressIn(arguments.first());
    if (command.capturedLength(u"gh") > 0 && arguments.size() > 1)
        names += arguments[1].section(u'@', 0, 0).section(u'/', -1);
    names.removeAll(u"*"_s);
    if (source)
        source->names += names;
    return source;
}

} // namespace

Source Source::fromText(const QString &text)
{
    constexpr qsizetype longestLine = 4000;
    // What comes along when a line is copied from a README or a chat.
    static const QRegularExpression dressing(uR"(^(```\w*\n|[`<$>]\s*)+|\s*[`>]+\z)"_s);
    const QString line = (text.size() > longestLine ? QString() : text)
                             .trimmed()
                             .remove(u'\r')
                             .replace(u"\\\n"_s, u" "_s)
                             .remove(dressing);
    std::optional<Source> source = sourceInCommand(line);
    if (!source && !line.contains(u'\n'))
        source = addressIn(line);
    return source ? *source : Source{{}, skillInsideReply(text).value_or(text)};
}

Source Source::fromArgument(const QString &argument, const QString &workingFolder)
{
    static const QRegularExpression fileName = caseless(uR"(^[^:@]*\.(md|txt|zip|skill|tar|tgz|gz)\z)"_s);
    const auto absolute = [&](const QString &path) {
        return QDir::cleanPath(QDir(workingFolder).absoluteFilePath(path));
    };
    if (isTaken(absolute(argument)))
        return {absolute(argument)};
    Source local = withChoicesIn(argument);
    // A slip in a path must not be sent to GitHub as the name of a repository.
    const bool isPath = isTaken(absolute(local.location.section(u'/', 0, 0, QString::SectionIncludeTrailingSep)))
                        || (local.location.contains(fileName) && !local.location.section(u'/', 0, 0).contains(u'.'));
    local.location = absolute(local.location);
    const Source remote = isPath ? Source() : fromText(argument);
    return remote.location.isEmpty() ? local : remote;
}

QString Source::toArgument() const
{
    QStringList choices;
    for (const QString &name : names)
        choices += u"skill=" + QString::fromLatin1(QUrl::toPercentEncoding(name));
    if (!sha256.isEmpty())
        choices += u"sha256=" + sha256;
    return choices.isEmpty() ? location : location + u'#' + choices.join(u'&');
}

bool Source::isAddress() const
{
    return location.contains(u"://");
}

bool hasArchiveEnding(const QString &path)
{
    static const QRegularExpression ending(uR"(\.(zip|skill|tar|tgz|tar\.(gz|bz2|xz|zst))\z)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return path.contains(ending);
}

bool mayHoldSkills(const QString &path)
{
    static const QRegularExpression textEnding(uR"(\.(md|markdown|txt)\z)"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression headerKey(uR"(^(name|description):)"_s, QRegularExpression::MultilineOption);
    if (stampOf(path).kind == FileKind::Folder || hasArchiveEnding(path)
        || fileNameOf(path).startsWith(u"SKILL.", Qt::CaseInsensitive))
        return true;
    return path.contains(textEnding) && readText(path).left(4000).contains(headerKey);
}

} // namespace skillwright
