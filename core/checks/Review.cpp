#include "core/checks/Review.h"

#include "core/base/Digest.h"
#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/checks/Actions.h"
#include "core/checks/Alarms.h"
#include "core/files/Disk.h"
#include "core/secrets/FileSearch.h"
#include "core/skill/Outline.h"
#include "core/skill/SkillText.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace skillwright {
namespace {

using Seen = Observation::Kind;

constexpr qsizetype MaxOfAKind = 40;
constexpr qsizetype ShortestKey = 24;

QRegularExpression anyCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Tests and their data are full of made-up keys and of attacks to be fended off.
bool isTestFile(const QString &file)
{
    static const QRegularExpression test = anyCase(
        uR"((^|/)(_*tests?_*|specs?|fixtures?|testdata|evals?)/|(^|/)test[_-][^/]*\z|[._-](test|spec)\.\w+\z)"_s);
    return file.contains(test);
}

/// A name that reads as something else than it is, or a program under a document's ending.
bool isDisguised(const QString &file, const QByteArray &bytes)
{
    static const QString documents = uR"(\.(pdf|jpe?g|png|gif|docx?|xlsx?|pptx?|txt|csv|md|mp[34]))"_s;
    static const QRegularExpression twoEndings =
        anyCase(documents + uR"(\s*\.(exe|scr|com|bat|cmd|vbs|lnk|command|msi|jar)\z| {5,}\.\w+\z)"_s);
    static const QRegularExpression document = anyCase(documents + u"\\z");
    const bool isBinaryProgram =
        bytes.startsWith("\177ELF") || bytes.startsWith("MZ\x90") || bytes.startsWith("\xCF\xFA\xED\xFE");
    return withHiddenCharactersShown(file) != file || file.contains(twoEndings)
           || (isBinaryProgram && file.contains(document));
}

class Reviewer
{
public:
    Reviewer(const Environment &environment, QString instructions, Review::Depth depth)
        : m_depth(depth)
        , m_home(environment.home)
        , m_instructions(std::move(instructions))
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
        m_text = content.text();
        const bool isAttached = !m_instructions.isEmpty() && (file.contains(u'/') || !ownsItsFolder(file));
        // The agent reads a test file only if it is sent there.
        m_isTest = isAttached && isTestFile(file) && !m_instructions.contains(fileNameOf(file));
        const bool isProgram = file.contains(programEnding) || m_text.startsWith(u"#!")
                               || content.bytes().startsWith("\177ELF")
                               || (QFileInfo(path).isExecutable() && !isMarkdownFile(file));
        if (isProgram)
            m_review.observations += Observation{Seen::Script, file, 0, withHiddenCharactersShown(file)};
        if (isDisguised(file, content.bytes()))
            m_review.observations += Observation{Seen::DisguisedName, file, 0, withHiddenCharactersShown(file)};
        if (!bytes || m_text.contains(QChar::Null)) {
            m_review.unread += file;
            if (m_depth > Review::Depth::Dangers)
                lookForSecretsOnly(path);
            return;
        }
        // A small PDF or archive may have no byte that tells it from text.
        if (m_depth == Review::Depth::Sharing && isPacked(content.bytes()))
            lookForSecretsOnly(path);
        const QList<Alarm> alarms = alarmsIn(m_text, isProgram && !isMarkdownFile(file));
        if (alarms.isEmpty() && m_depth == Review::Depth::Dangers)
            return;
        m_secrets = secretsIn(m_text);
        for (const auto &[kind, range] : alarms) {
            // A test that is a program may still be run.
            if (!m_isTest || (isProgram && kind != Seen::Override && kind != Seen::HiddenText))
                noteLine(kind, range);
        }
        if (m_depth == Review::Depth::Dangers)
            return;
        for (const Range &secret : m_secrets.mid(0, MaxOfAKind)) {
            // The manuals that come with a skill are full of short passwords for a database on one's own computer.
            const bool isExample = m_isTest || (isAttached && secret.length() < ShortestKey);
            noteSecret(lineNumberAt(m_text, secret.start), excerptAround(m_text, m_secrets, secret), isExample);
        }
        if (m_depth == Review::Depth::Actions && !m_isTest)
            lookForActions(!isAttached, isProgram);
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

    void noteLine(Seen kind, Range range)
    {
        if (m_counts[kind] < MaxOfAKind)
            note(kind, range.start, withHiddenCharactersShown(excerptAround(m_text, m_secrets, range)));
    }

    void lookForActions(bool isMain, bool isProgram)
    {
        if (!isMain && !isProgram && !isMarkdownFile(m_file) && !m_file.endsWith(u".txt", Qt::CaseInsensitive))
            return;
        for (const Action &action : actionsIn(m_text, isMain)) {
            const QString key = idOf(action.kind) + action.subject;
            const qsizetype known = m_review.observations.size();
            // One line shows that a program is run. Each line that sends something is worth reading.
            if (action.subject.isEmpty() || action.kind <= Seen::SendsData || !m_noted.contains(key))
                noteLine(action.kind, action.range);
            m_noted += key;
            if (m_review.observations.size() > known)
                m_review.observations.last().subject = withHiddenCharactersShown(withoutSecrets(action.subject));
        }
    }

    /// Lines with different secrets look alike once they are blacked out, so each is noted.
    void noteSecret(int line, const QString &excerpt, bool isExample)
    {
        QList<Observation> &list = isExample ? m_review.likelyExamples : m_review.observations;
        const Observation seen{Seen::Secret, m_file, line, withHiddenCharactersShown(excerpt)};
        const bool isNoted =
            !list.isEmpty() && list.last().line == line && list.last().fingerprint() == seen.fingerprint();
        if (!isNoted && (isExample ? list.size() : m_counts[Seen::Secret]++) < MaxOfAKind)
            list += seen;
    }

    void lookForSecretsOnly(const QString &path)
    {
        const FileSearch found =
            secretsInFile(path, MaxOfAKind, m_depth == Review::Depth::Sharing ? Unpacking::Yes : Unpacking::No);
        if (!found.isWhole)
            m_review.unsearched += m_file;
        for (const auto &[line, excerpt] : found.secrets)
            noteSecret(line, excerpt, m_isTest);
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
            noteLine(Seen::CommandOnLoading, {match.capturedStart(), match.capturedEnd()});
        for (const QRegularExpressionMatch &match : ownPath.globalMatch(m_text))
            noteLine(Seen::OwnPath, {match.capturedStart(), match.capturedEnd()});
        if (const qsizetype at = m_home.size() > 5 ? m_text.indexOf(m_home + u'/') : -1; at >= 0)
            noteLine(Seen::OwnPath, {at, at + m_home.size()});
    }

    void lookAtHeader()
    {
        static const QRegularExpression anyCommand =
            anyCase(uR"((^|\s)(bash|shell|exec|terminal)(\((\*|:\*|\*:\*)\))?(\s|\z))"_s);
        const Header header = readHeader(m_text);
        for (const YamlNode *node : nodesOf(header.root, keysOf(Field::Tools))) {
            if (listOf(*node).join(u' ').contains(anyCommand))
                noteLine(Seen::ShellAccess, node->range);
        }
        if (const YamlNode *const hooks = header.root.member(u"hooks"))
            noteLine(Seen::CommandOnLoading, {hooks->keyRange.start, hooks->range.end});
        for (const YamlNode *node : nodesOf(header.root, keysOf(Field::Variables))) {
            for (const QString &name : listOf(*node))
                note(Seen::Variable, node->range.start, name.section(u'=', 0, 0));
        }
    }

    Review::Depth m_depth;
    QString m_home;
    QString m_instructions;
    Review m_review;
    QString m_file;
    QString m_text;
    QList<Range> m_secrets;
    bool m_isTest = false;
    QMap<Seen, qsizetype> m_counts;
    QSet<QString> m_noted;
};

} // namespace

QString withHiddenCharactersShown(const QString &text)
{
    static const QRegularExpression invisible(
        uR"(\x{1F3F4}[\x{E0061}-\x{E007A}]{4,6}\x{E007F}(*SKIP)(*FAIL)|(?<=[^\x00-\x7F\p{Cf}])[\x{200C}\x{200D}](*SKIP)(*FAIL))"
        uR"(|(?![\n\t])[\p{Cf}\p{Cc}])"_s);
    QList<TextEdit> codes;
    for (const QRegularExpressionMatch &found : invisible.globalMatch(text)) {
        const uint point = found.capturedView().toUcs4().first();
        // Tag characters spell ordinary text that only a model sees.
        codes += TextEdit{{found.capturedStart(), found.capturedEnd()},
                          point >= 0xE0020 && point < 0xE007F ? QString(QChar(point - 0xE0000))
                                                              : u"⟨U+%1⟩"_s.arg(QString::number(point, 16).toUpper())};
    }
    return applied(text, codes);
}

QString Observation::fingerprint() const
{
    return QString::number(digestOf({idOf(kind), file, text}), 16);
}

QString idOf(Observation::Kind kind)
{
    static const QStringList ids =
        u"sends-mail sends-data unasked deletes runs reads script address command-on-loading shell-access variable own-path piped-download encoded-command "
        "locked-download key-file hidden-text override secret encoded-address reverse-shell disguised-name "
        "covert-sending flagged"_s.split(u' ');
    return ids.at(qsizetype(kind));
}

QString titleOf(Observation::Kind kind)
{
    switch (kind) {
    case Seen::SendsMail: return Tr::tr("Sends mail");
    case Seen::SendsData: return Tr::tr("Sends data over the internet");
    case Seen::Unasked: return Tr::tr("Acts without asking you");
    case Seen::Deletes: return Tr::tr("Deletes things");
    case Seen::Runs: return Tr::tr("Runs programs");
    case Seen::Reads: return Tr::tr("Uses files outside its own folder");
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
    case Seen::EncodedAddress: return Tr::tr("Hides a web address in code");
    case Seen::ReverseShell: return Tr::tr("Gives another computer control of yours");
    case Seen::DisguisedName: return Tr::tr("Has a file that is not what its name shows");
    case Seen::CovertSending: return Tr::tr("Sends something to a fixed address without your say");
    case Seen::Flagged: return Tr::tr("Its catalogue warns of it");
    }
    Q_UNREACHABLE();
}

qsizetype Review::alarmCount() const
{
    return std::ranges::count_if(observations, &Observation::isAlarm);
}

bool Review::has(Observation::Kind kind) const
{
    return std::ranges::count(observations, kind, &Observation::kind) > 0;
}

QList<std::pair<Observation::Kind, QString>> Review::summary() const
{
    QMap<Seen, QStringList> subjects;
    for (const Observation &seen : observations) {
        if (seen.kind == Seen::Script)
            subjects[seen.kind] += fileNameOf(seen.text);
        else if (seen.isAction() || seen.kind == Seen::CommandOnLoading || seen.kind == Seen::ShellAccess)
            subjects[seen.kind] += seen.subject;
    }
    QList<std::pair<Seen, QString>> sentences;
    for (auto [kind, names] : subjects.asKeyValueRange()) {
        names.removeAll(QString());
        names.removeDuplicates();
        sentences.emplace_back(kind,
                               names.isEmpty() ? titleOf(kind) : Tr::tr("%1: %2").arg(titleOf(kind), someOf(names)));
    }
    return sentences;
}

QString Review::limits() const
{
    const QString general = Tr::tr(
        "Only a few known patterns were looked for. What the scripts do, and what lies behind the addresses, was not checked.");
    return unread.isEmpty() ? general : general + u' ' + Tr::tr("Not read at all: %1.").arg(allOf(unread.mid(0, 20)));
}

Review reviewFiles(const QString &folder, const QStringList &files, const Environment &environment, Review::Depth depth)
{
    const auto main =
        std::ranges::find_if(files, [](const QString &file) { return !file.contains(u'/') && ownsItsFolder(file); });
    Reviewer reviewer(environment,
                      main != files.end() && files.size() > 1 ? readText(folder + u'/' + *main) : QString(), depth);
    for (const QString &file : files)
        reviewer.look(folder + u'/' + file, file);
    return reviewer.finish();
}

} // namespace skillwright
