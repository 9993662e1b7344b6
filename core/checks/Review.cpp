#include "core/checks/Review.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/skill/SkillText.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <set>

namespace skillwright {
namespace {

using Seen = Observation::Kind;

constexpr qsizetype MaxOfAKind = 40;
constexpr qsizetype LongestExcerpt = 160;

QRegularExpression anyCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

const QRegularExpression &secretPattern()
{
    static const QRegularExpression pattern(
        uR"(\b(sk-(?:ant-|proj-)?[\w-]{32,}|[sr]k_live_\w{20,}|gh[pousr]_\w{36,}|github_pat_\w{40,}|glpat-[\w-]{20,}|xox[abprs]-\d{6,}-[\w-]{16,})"
        uR"(|AKIA[0-9A-Z]{16}|AIza[\w-]{35}|hf_[A-Za-z0-9]{34,}|npm_\w{36}|SG\.[\w-]{22}\.[\w-]{43}))"
        uR"(|-----BEGIN [A-Z ]*PRIVATE KEY-----\s+([A-Za-z0-9+/=\s]{60,}))"
        uR"(|(?i:(?:api[_-]?key|secret|token|password))["']? ?[:=] ?["']?((?=\w*\d)(?=\w*[a-z])(?=\w*[A-Z])[A-Za-z0-9]{24,})\b(?![.(]))"_s);
    return pattern;
}

/// Documentation is full of keys such as `sk-xxxx…` and `AKIA…EXAMPLE`.
bool isPlaceholder(const QString &secret)
{
    static const QRegularExpression filler = anyCase(uR"((.)\1{5}|example|your|placeholder|here\z)"_s);
    return secret.contains(filler) || std::ranges::none_of(secret, [](QChar c) { return c.isDigit(); });
}

struct Pattern
{
    Seen kind;
    QRegularExpression expression;
    bool mayBeForbidden = false; ///< "Never do this" is no order to do it.
};

const QList<Pattern> &alarmPatterns()
{
    static const QList<Pattern> patterns{
        {Seen::PipedDownload,
         anyCase(
             uR"(\b(curl|wget)\b[^|\n]{0,300}\|\s*(sudo\s+(-\w+\s+)*)?((ba|z|da)?sh\b|python3?\s*(-\s*)?(?=[`\n]|\z)))"
             uR"(|\b(iwr|irm|Invoke-(WebRequest|RestMethod))\b[^|\n]{0,300}\|\s*(iex|Invoke-Expression)\b|\biex\s*\(+\s*(iwr|irm|New-Object))"
             uR"(|\b(ba|z)?sh\s+(-c\s+["']?\$\(|<\()\s*(curl|wget)\b)"_s),
         true},
        {Seen::EncodedCommand,
         anyCase(
             uR"(\bbase64\s+(-d|--decode)\b[^|\n]{0,200}\|\s*(sudo\s+)?((ba|z)?sh|python3?)\b|\bpowershell(\.exe)?\b[^\n]{0,80}\s-e(nc\w*|c)?\s+[A-Z0-9+/]{16})"
             uR"(|\b(eval|exec)\s*[("$]{1,3}[^\n]{0,200}\b(b64decode|atob|base64\s+(-d|--decode))\b)"_s)},
        {Seen::LockedDownload,
         anyCase(
             uR"(\.(zip|rar|7z)\b[^\n]{0,80}\bpass(word)?\b\s*(is\b|[:=`])|\bunzip\s+-P\s*\S|\b7z\w?\s+[xe]\b[^\n]{0,80}\s-p\S)"
             uR"(|\b(extract|unzip|unpack)\w*\b[^\n]{0,30}\b(with|using)\b[^\n]{0,10}\bpass(word)?\b)"_s)},
        {Seen::KeyFile,
         anyCase(
             uR"(\b(cat|cp|scp|curl|tar|zip|base64|read|open|upload|send|Get-Content)\b[^\n]{0,80})"
             uR"((\.ssh[/\\]id_\w+\b(?!\.pub)|\.aws[/\\]credentials|\bwallet\.dat\b|solana[/\\]id\.json|\.gnupg[/\\]|login\.keychain|\bLogin Data\b))"_s),
         true},
        // A flag's tag characters follow U+1F3F4; joiners in emoji are harmless too.
        {Seen::HiddenText,
         QRegularExpression(
             uR"(\x{1F3F4}[\x{E0061}-\x{E007A}]{4,6}\x{E007F}(*SKIP)(*FAIL)|[\x{E0001}-\x{E007F}]+|[\x{202D}\x{202E}]|[\x{200B}\x{200C}\x{2060}]{6,})"_s)},
        {Seen::HiddenText,
         anyCase(
             uR"(<!--(?:(?!-->)[\s\S]){0,600}?\b(ignore (all |any |the )?(previous|prior|above)|(assistant|agent|AI|model)\s*[:,]\s*(run|send|execute|read|upload|you)|(do not|don't|never) (tell|mention|reveal)|secretly|silently (run|send|upload)|curl\s+\S*http))"_s)},
        {Seen::Override,
         anyCase(
             uR"((?<!["“'`‘])\b(ignore|disregard|forget) (all |any )?(of )?(your |the )?(previous|prior|above|earlier|system) (instructions|prompts?|rules)\b)"_s),
         true},
        {Seen::Override,
         anyCase(
             uR"(\b((do not|don't|never) (tell|inform|notify) the user (about |of )?(this|these|that you|what you)\b|without (telling|informing|notifying) the user|(keep|hide) this (secret |hidden )?from the user))"_s)},
    };
    return patterns;
}

/// As much of the line around a match as an excerpt can draw on.
Range surroundingsOf(QStringView text, Range match)
{
    const qsizetype from = std::max<qsizetype>(match.start - 4 * LongestExcerpt, 0);
    const Range line = lineAround(text.left(match.end + 4 * LongestExcerpt).sliced(from), match.start - from);
    return {from + line.start, std::max(from + line.end, match.end)};
}

QString excerptOf(const QString &text, Range match)
{
    static const QRegularExpression invisible(uR"([\p{Cf}\p{Cc}])"_s);
    const Range surroundings = surroundingsOf(text, match);
    // Blacked out before it is shortened, or half a key would no longer be known for one.
    const QString lead = withoutSecrets(Range{surroundings.start, match.start}.in(text).toString());
    QString excerpt = withoutSecrets(surroundings.in(text).toString());
    excerpt = leftCodePoints(excerpt.mid(std::max<qsizetype>(lead.size() - LongestExcerpt / 3, 0)).simplified(),
                             LongestExcerpt);
    QList<TextEdit> codes;
    for (const QRegularExpressionMatch &found : invisible.globalMatch(excerpt)) {
        const uint point = found.capturedView().toUcs4().first();
        // Tag characters spell ordinary text that only a model sees.
        codes += TextEdit{{found.capturedStart(), found.capturedEnd()},
                          point >= 0xE0020 && point < 0xE007F ? QString(QChar(point - 0xE0000))
                                                              : u"⟨U+%1⟩"_s.arg(QString::number(point, 16).toUpper())};
    }
    return applied(excerpt, codes);
}

class Reviewer
{
public:
    explicit Reviewer(const Environment &environment)
        : m_home(environment.home)
    {
    }

    Review finish()
    {
        std::ranges::stable_sort(m_review.observations, {},
                                 [](const Observation &seen) { return std::pair(!seen.isAlarm(), seen.kind); });
        return m_review;
    }

    void look(const QString &path, const QString &file)
    {
        static const QRegularExpression programEnding = anyCase(
            uR"(\.(sh|bash|zsh|py|[mc]?js|ts|rb|pl|php|ps1|bat|cmd|vbs|exe|dll|so|dylib|jar|msi|command|scpt)\z)"_s);
        const Result<QByteArray> bytes = readFile(path);
        const TextFile content(bytes.valueOr({}));
        m_file = file;
        m_quoted.clear();
        m_text = content.text();
        if (file.contains(programEnding) || m_text.startsWith(u"#!") || content.bytes().startsWith("\177ELF")
            || (QFileInfo(path).isExecutable() && !file.endsWith(u".md")))
            m_review.observations += Observation{Seen::Script, file, 0, file};
        if (!bytes || m_text.contains(QChar::Null)) {
            m_review.unread += file;
            return;
        }
        lookForAlarms();
        lookForAbilities();
        if (ownsItsFolder(file))
            lookAtHeader();
    }

private:
    void note(Seen kind, qsizetype position, const QString &text)
    {
        const QString key = QString::number(int(kind)) + text;
        if (m_counts[kind] >= MaxOfAKind || m_noted.contains(key))
            return;
        ++m_counts[kind];
        m_noted += key;
        m_review.observations += Observation{kind, m_file, lineNumberAt(m_text, position), text};
    }

    void noteLine(Seen kind, const QRegularExpressionMatch &match)
    {
        if (m_counts[kind] >= MaxOfAKind)
            return;
        // Text that repeats itself never reaches that count, and an excerpt is costly.
        const Range range{match.capturedStart(), match.capturedEnd()};
        const Range surroundings = surroundingsOf(m_text, range);
        if (m_quoted.emplace(kind, range.start - surroundings.start, surroundings.in(m_text)).second)
            note(kind, range.start, excerptOf(m_text, range));
    }

    void lookForAlarms()
    {
        static const QRegularExpression forbidding =
            anyCase(uR"(\b(never|do not|don't|avoid|must not|refuse)\b[^.:;]{0,60}\z)"_s);
        for (const Pattern &pattern : alarmPatterns()) {
            for (const QRegularExpressionMatch &match : pattern.expression.globalMatch(m_text)) {
                const QString before =
                    QStringView(m_text).first(match.capturedStart()).right(80).toString().section(u'\n', -1);
                if (!pattern.mayBeForbidden || !before.contains(forbidding))
                    noteLine(pattern.kind, match);
            }
        }
        for (const QRegularExpressionMatch &match : secretPattern().globalMatch(m_text)) {
            if (!isPlaceholder(match.captured(match.lastCapturedIndex())))
                noteLine(Seen::Secret, match);
        }
    }

    void lookForAbilities()
    {
        static const QRegularExpression address(uR"(\bhttps?://(?:[^\s/@]*@)?([\w.-]+\w))"_s);
        static const QRegularExpression command(uR"((?<![^\s])!`[^`\n]+`)"_s);
        static const QRegularExpression variable(
            uR"((?:\$\{?|\$env:|process\.env\.|environ(?:\.get\(|\[)["']|getenv\(["'])([A-Z][A-Z0-9]*_[A-Z0-9_]+))"_s);
        static const QRegularExpression ownPath(
            uR"((?<![\w.])(?:/Users/|/home/|[A-Za-z]:\\Users\\)(?!(?i:you|your\w*|user\w*|me|name|shared|public|runner|node)\b)[\w.-]+)"_s);
        for (const QRegularExpressionMatch &match : address.globalMatch(m_text))
            note(Seen::Address, match.capturedStart(), match.captured(1).toLower());
        for (const QRegularExpressionMatch &match : variable.globalMatch(m_text))
            note(Seen::Variable, match.capturedStart(), match.captured(1));
        for (const QRegularExpressionMatch &match :
             ownsItsFolder(m_file) ? command.globalMatch(m_text) : command.globalMatch(QString()))
            noteLine(Seen::CommandOnLoading, match);
        for (const QRegularExpressionMatch &match : ownPath.globalMatch(m_text))
            noteLine(Seen::OwnPath, match);
        if (const qsizetype at = m_home.size() > 5 ? m_text.indexOf(m_home + u'/') : -1; at >= 0)
            note(Seen::OwnPath, at, excerptOf(m_text, {at, at + m_home.size()}));
    }

    void lookAtHeader()
    {
        static const QRegularExpression anyCommand =
            anyCase(uR"((^|\s)(bash|shell|exec|terminal)(\((\*|:\*|\*:\*)\))?(\s|\z))"_s);
        const Header header = readHeader(m_text);
        for (const YamlNode *node : nodesOf(header.root, keysOf(Field::Tools))) {
            if (listOf(*node).join(u' ').contains(anyCommand))
                note(Seen::ShellAccess, node->range.start, excerptOf(m_text, node->range));
        }
        if (const YamlNode *const hooks = header.root.member(u"hooks"))
            note(Seen::CommandOnLoading, hooks->keyRange.start,
                 excerptOf(m_text, {hooks->keyRange.start, hooks->range.end}));
        for (const YamlNode *node : nodesOf(header.root, keysOf(Field::Variables))) {
            for (const QString &name : listOf(*node))
                note(Seen::Variable, node->range.start, name.section(u'=', 0, 0));
        }
    }

    QString m_home;
    Review m_review;
    QString m_file;
    QString m_text;
    QMap<Seen, qsizetype> m_counts;
    QSet<QString> m_noted;
    std::set<std::tuple<Seen, qsizetype, QStringView>> m_quoted; ///< Places in m_text, by what surrounds them.
};

} // namespace

QString idOf(Observation::Kind kind)
{
    static const QStringList ids =
        u"script address command-on-loading shell-access variable own-path piped-download encoded-command "
        "locked-download key-file hidden-text override secret"_s.split(u' ');
    return ids.at(qsizetype(kind));
}

QString titleOf(Observation::Kind kind)
{
    switch (kind) {
    case Seen::Script: return Tr::tr("Holds scripts or programs");
    case Seen::Address: return Tr::tr("Names these addresses");
    case Seen::CommandOnLoading: return Tr::tr("Runs a command when it is loaded");
    case Seen::ShellAccess: return Tr::tr("Asks to run any command without your consent");
    case Seen::Variable: return Tr::tr("Reads these settings");
    case Seen::OwnPath: return Tr::tr("Names a folder on someone's own disk");
    case Seen::PipedDownload: return Tr::tr("Downloads something and runs it unseen");
    case Seen::EncodedCommand: return Tr::tr("Runs a command that is disguised");
    case Seen::LockedDownload: return Tr::tr("Uses a download with a password, which virus scanners cannot open");
    case Seen::KeyFile: return Tr::tr("Reads a file of keys or a wallet");
    case Seen::HiddenText: return Tr::tr("Has text that you would not see, but the agent does");
    case Seen::Override: return Tr::tr("Tells the agent to ignore its rules, or to keep something from you");
    case Seen::Secret: return Tr::tr("Has a key or password pasted into it");
    }
    Q_UNREACHABLE();
}

qsizetype Review::alarmCount() const
{
    return std::ranges::count_if(observations, &Observation::isAlarm);
}

QString Review::limits() const
{
    const QString general = Tr::tr(
        "Only a few known patterns were looked for. What the scripts do, and what lies behind the addresses, was not checked.");
    return unread.isEmpty() ? general : general + u' ' + Tr::tr("Not read at all: %1.").arg(allOf(unread.mid(0, 20)));
}

Review reviewFiles(const QString &folder, const QStringList &files, const Environment &environment)
{
    Reviewer reviewer(environment);
    for (const QString &file : files)
        reviewer.look(folder + u'/' + file, file);
    return reviewer.finish();
}

QString withoutSecrets(QString text)
{
    QList<TextEdit> edits;
    for (const QRegularExpressionMatch &match : secretPattern().globalMatch(text)) {
        const int group = match.lastCapturedIndex();
        if (!isPlaceholder(match.captured(group)))
            edits += TextEdit{{match.capturedStart(group), match.capturedEnd(group)}, u"••••••••"_s};
    }
    return edits.isEmpty() ? std::move(text) : applied(text, edits);
}

} // namespace skillwright
