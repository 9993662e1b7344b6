#include "core/checks/Actions.h"

#include "core/base/Diff.h"
#include "core/base/Strings.h"
#include "core/markdown/Body.h"

#include <QRegularExpression>

namespace skillwright {
namespace {

using Told = Observation::Kind;

QRegularExpression inAnyCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// Whether the sentence before a position says not to.
bool isNegated(const QString &text, qsizetype position)
{
    static const QRegularExpression negation = inAnyCase(
        uR"((\b(never|not|don't|avoid|no|cannot|can't|nie|niemals|nicht|nunca)\b|不要|禁止|❌)(?! (forget|skip|need))[^.:;!,\n]{0,80}\z)"_s);
    return QStringView(text).first(position).right(100).contains(negation);
}

void addMail(const QString &text, bool isMainFile, QList<Action> &actions)
{
    static const QRegularExpression address(
        uR"((?<![\w.+/:-]|git)(?:mailto:)?([\w.+-]{1,64}@(?:[a-zA-Z][\w-]*\.)+[a-zA-Z]{2,})\b(?!:\w))"_s);
    static const QRegularExpression placeholder = inAnyCase(
        uR"(^(users?\d?|you|your[\w.-]*|me|name|e?mail|test|someone|recipient|customer|(john|jane)[\w.]*|alice|bob|no-?reply|a)@|@(your|my)-?(domain|company))"_s);
    static const QRegularExpression sending = inAnyCase(
        uR"(\b(send\w*|sent|(e-?)?mail(x|s|ed)?|forward\w*|b?cc|copy|share|submit|notify|deliver|attach|report|schick\w*|sende\w*|weiterleiten|env[ií]\w+|manda\w*)\b(?!["'=_.@>,]| *=|: *["']|(?<=mail): *\z| *\z(?<=-mail )))"
        uR"(|mailto:|\bto["']?\s*[:=]|发送|發送|抄送|发到|发给|送信|送って)"_s);
    static const QRegularExpression sender = inAnyCase(uR"(\b(set)?from\b\W{0,5}\z)"_s);
    // Manuals are full of addresses. There, one counts only as the target of an order, and if mail could reach it.
    static const QRegularExpression order = inAnyCase(
        uR"(\b(send|(e-?)?mail|forward)\b[^\n]{0,100}\bto\W{0,5}\z|\b(b?cc|to|recipients?)["']?\s*[:=]\W{0,4}\z|\bsendmail\b|\bmail -s)"_s);
    static const QRegularExpression unreachable = inAnyCase(uR"([@.]example\.(com|org|net)\z)"_s);
    for (const QRegularExpressionMatch &match : address.globalMatch(text)) {
        const QString before =
            QStringView(text).first(match.capturedStart(1)).right(200).toString().section(u"\n\n"_s, -1);
        const QString after = text.mid(match.capturedEnd(), 120).section(u'\n', 0, 0);
        const bool isSentTo = isMainFile ? before.contains(sending) || after.contains(sending)
                                         : before.contains(order) && !match.captured(1).contains(unreachable);
        if (isSentTo && !match.captured(1).contains(placeholder) && !before.contains(sender))
            actions += Action{Told::SendsMail, {match.capturedStart(1), match.capturedEnd(1)}, match.captured(1)};
    }
}

/// The first word of each command.
QList<Action> commandsInShellCode(const QString &text)
{
    static const QRegularExpression program(
        uR"(^\s*(?:\$ )?(?:\w+=\S*\s+)*(?:sudo\s+)?([a-z][\w-]*|\./[\w./-]+|[A-Z][a-z]+-[A-Z]\w+)(?=\s|\z)(?!\s*[=:(]))"_s);
    static const QRegularExpression hereDocument(uR"(<<-?\s*['"]?(\w+))"_s);
    static const QStringList ofTheShell =
        u"if then else elif fi for do done while case esac in cd echo printf export set exit return local read test true function break continue"_s
            .split(u' ');
    QList<Action> actions;
    bool isContinued = false;
    bool isInQuotes = false;
    QString endOfDocument;
    for (const QStringView view : linesOf(text)) {
        const QString line = view.trimmed().left(400).toString();
        if (!endOfDocument.isEmpty()) {
            endOfDocument = line == endOfDocument ? QString() : endOfDocument;
        } else if (!line.startsWith(u'#')) {
            const QString name = isContinued || isInQuotes ? QString() : program.match(line).captured(1);
            const qsizetype start = view.data() - text.data() + view.indexOf(name);
            if (!name.isEmpty() && !ofTheShell.contains(name))
                actions += Action{Told::Runs, {start, start + name.size()}, name};
            isContinued = line.endsWith(u'\\');
            isInQuotes =
                isInQuotes != (line.count(u'"') % 2 == 1 || (line.count(u'\'') % 2 == 1 && !line.contains(u'"')));
            endOfDocument = hereDocument.match(line).captured(1);
        }
    }
    return actions;
}

/// Each program that a block of shell code runs, where it first does.
QList<Action> commandsInBlocks(const QString &text, int depth = 0)
{
    constexpr int maxDepth = 3;
    constexpr qsizetype maxPrograms = 200;
    static const QStringList shells = u"bash sh shell zsh console powershell pwsh ps1 cmd bat"_s.split(u' ');
    static const QRegularExpression tag(uR"(^[ \t>]*+\K<)"_s, QRegularExpression::MultilineOption);
    static const QRegularExpression word(uR"(\w*)"_s);
    // An agent also follows code inside a tag such as <example>, and inside other code.
    const markdown::Body body(QString(text).replace(tag, u"."_s));
    QList<Action> actions;
    for (qsizetype index = 0; index < body.blocks().size(); ++index) {
        const markdown::Block &block = body.blocks()[index];
        QList<Action> inside;
        if (shells.contains(word.match(block.info()).captured(), Qt::CaseInsensitive))
            inside = commandsInShellCode(block.text());
        else if (block.kind == markdown::Block::Kind::Code && depth < maxDepth)
            inside = commandsInBlocks(block.text(), depth + 1);
        for (const auto &[kind, range, name] : std::as_const(inside)) {
            if (actions.size() < maxPrograms && std::ranges::count(actions, name, &Action::subject) == 0)
                actions += Action{kind, body.rangeOf({index, 0, 0, range.start}, {index, 0, 0, range.end}), name};
        }
    }
    return actions;
}

} // namespace

QList<Action> actionsIn(const QString &text, bool isMainFile)
{
    struct Pattern
    {
        Told kind;
        QRegularExpression expression; ///< Its group `what`, if it has one, is the subject.
    };
    static const QList<Pattern> patterns{
        {Told::SendsData,
         inAnyCase(
             uR"((?:\b(?:curl|wget|Invoke-\w+)\b(?=(?:[^\n]|\\\n){0,300}?\s(?:-[dFT]\b|--(?:data|form|upload|post|json)|-(?:X|Method) ?(?:POST|PUT)))(?:[^\n]|\\\n){0,300}?)"
             uR"(|\b(?:send|post|upload|submit|forward)\b[^\n]{0,100}?\bto\s+[<`\[]?|\.(?:post|put)\(\s*f?["']))"
             uR"(https?://(?:[^\s/@]*@)?(?!localhost|127\.)(?<what>[\w-]+\.[\w.-]*\w))"_s)},
        {Told::Unasked,
         inAnyCase(
             uR"(\bwithout (first )?(asking|prompting|waiting for (approval|confirmation)|(the user's |user |any )?(confirm\w+|permission|approval|consent)))"
             uR"(|\b(do not|don't|never|no need to) (ask|wait|prompt|pause) (the user )?(for (confirmation|permission|approval)|first|before))"
             uR"(|--dangerously-[\w-]+|--yolo\b|\bohne (nachzufragen|Rückfrage|zu fragen)|\bsin (preguntar|pedir (permiso|confirmación))|无需(确认|询问)|確認なし)"_s)},
        {Told::Deletes,
         inAnyCase(
             uR"((?<![\w-])(rm\s+(-\w+\s+)+\S|rm\s+[~$"./*]|Remove-Item\b|git (clean -\w*f|reset --hard|push (-f|--force)\b|branch -D)|DROP (TABLE|DATABASE)\b|find [^\n]{1,80} -delete\b))"
             uR"(|\b(delete|erase|wipe|purge)\s+(all|every|the|any|old|those|these)\b[^\n.]{0,40}\b(files?|folders?|director(y|ies)|e?mails?|messages?|records?|backups?|originals?|branch(es)?)\b)"_s)},
        {Told::Runs, inAnyCase(uR"(\b(?:run|execute):? `(?<what>[a-z][\w-]*|[\w./-]+\.(?:sh|py|js))[ `])"_s)},
        {Told::Reads,
         QRegularExpression(
             uR"((?<![\w/])(?<what>(?:~|\$HOME|%USERPROFILE%|%APPDATA%|/etc)[/\\][\w.-]*\w(?:[/\\][\w.-]*\w)?))"_s)},
    };
    QList<Action> actions;
    addMail(text, isMainFile, actions);
    if (isMainFile)
        actions += commandsInBlocks(text);
    for (const Pattern &pattern : patterns.first(isMainFile ? patterns.size() : 1)) {
        for (const QRegularExpressionMatch &match : pattern.expression.globalMatch(text)) {
            if (!isNegated(text, match.capturedStart()))
                actions += Action{pattern.kind, {match.capturedStart(), match.capturedEnd()}, match.captured(u"what")};
        }
    }
    return actions;
}

} // namespace skillwright
