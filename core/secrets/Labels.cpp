#include "core/secrets/Labels.h"

#include "core/base/Strings.h"
#include "core/secrets/Values.h"

#include <QRegularExpression>

// The less a value shows for itself, the closer its label has to be. A random token counts anywhere near one,
// a password such as `Winter2031!` only in its sentence, and a plain word only where it is the whole value.

namespace skillwright::secrets {
namespace {

/// Short words count only as a part of a name, as in `DB_PASS` and `dbPass`, and not in `bypass`.
QString asPartOfName(const QString &words)
{
    return uR"((?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:)" + words + u')';
}

/// A label may be a plural, but not the start of a longer word such as `keyword` or `PATH`.
constexpr QStringView EndOfLabel = u"(?i:s)?(?![a-z]|(?<=[A-Z]{2})[A-Z])";

QString passwordWords()
{
    return u"(?:(?i:pass(?:word|wd|phrase|code|wort)|kennwort|contrase[ñn]a|mot de passe|wachtwoord|lösenord|salasana"
           u"|hasło|пароль|şifre|密码|密碼|口令|パスワード|비밀번호)|"
           + asPartOfName(u"(?:db)?pass|pwd?|psk|mdp|senha|clave|parola|heslo"_s).append(u')').append(EndOfLabel);
}

QString keyWords()
{
    return u"(?:(?i:token|secret[oa]?|credentials?|authorization|bearer|cookie|schl(?:ü|ue)ssel|geheimnis|zugangs(?:daten|code)"
           u"|sleutel|ключ|токен|секрет|密钥|秘钥|密鑰|金鑰|令牌|凭证|授权码|キー|トークン|シークレット|키|토큰)|"
           + asPartOfName(
                 u"(?:api|app|access|account|secret|private|auth|license|master)?key|auth|pat|sig|sessionid|appid|api(?=\\**[:：=])|(?:access|activation|recovery|licen[cs]e).?code|login"
                 u"|cl[ée]|jeton|llave|chave|chiave|klucz"_s)
                 .append(u')')
                 .append(EndOfLabel);
}

const QRegularExpression &anyLabel()
{
    static const QRegularExpression label(passwordWords() + u'|' + keyWords());
    return label;
}

const QRegularExpression &passwordLabel()
{
    static const QRegularExpression label(passwordWords());
    return label;
}

/// Whether the words from a label up to its value make it something else, as `public key` and `key_id` do.
bool namesSomethingElse(const QString &words)
{
    static const QRegularExpression other(
        asPartOfName(u"pub(?:lic|lishable)?|site|idempotency|cache|page|next|continuation|foreign|partition|sort|object"
                     u"|row|host"_s)
        + uR"([ _-]?(?i:key|token)[^a-z]*\z|(?<!the |my |our |app|session))"
        + asPartOfName(
            u"ids?|u?uid|guid|sid|arn|sha\\d*|md5|hash|commit|checksum|digest|integrity|fingerprint|thumbprint|address|contract"
            u"|mint|name|file|path|dir|url|type|length|field|label|prompt|policy|pattern|regex|prefix|version|algorithm|format|time|date"_s)
        + uR"(\P{L}*\z)");
    return words.contains(other);
}

/// Without the punctuation of the sentence or the markup around it.
Range trimmedValue(const QString &text, Range value)
{
    const auto isUnpaired = [&](QChar last) { return last == u')' && !value.in(text).contains(u'('); };
    while (!value.isEmpty()
           && (QStringView(u".,;:*\\}]").contains(text[value.end - 1]) || isUnpaired(text[value.end - 1])))
        --value.end;
    return value;
}

/// Whether nothing but closing markup or a comment follows on the line.
bool endsItsLine(const QString &text, qsizetype position)
{
    const qsizetype next =
        std::find_if(text.begin() + position, text.end(), [](QChar c) { return !QStringView(u" \t\r*|").contains(c); })
        - text.begin();
    return next == text.size() || text[next] == u'\n' || text[next] == u'#';
}

/// `label: value` in all its spellings, `--label value`, and "the password for the shop is value".
QRegularExpression assignmentPattern()
{
    const QString label = u"(?:(?<password>" + passwordWords() + u")|" + keyWords() + uR"()(?<suffix>[\w-]{0,24}+))";
    const QString aside = uR"((?<aside>(?: \([^()\n]{1,40}\))?(?: \p{L}[\p{L}\d.@'’-]{0,30}+){0,5}?))"_s;
    const QString closers = uR"((?:[*`"'\]\\]|&quot;){0,4}?)"_s;
    const QString sign = uR"((?<sign>: ?(?:str|string) ?=|[ \t]{0,24}+(?::=|=>|[:=：＝](?![=:]|//))|>|" value=))"_s;
    const QString link =
        uR"([ \t]{0,24}+[|→–—]|(?<=["']),| (?:is|ist|lautet|es|est|é|è|to|-):?(?= )| ?[是为為は는은][:：]?)"_s;
    const QString openers = uR"([ \t]{0,24}+(?:[*_]{2}[ \t]?)?)"_s;
    const QString quoted =
        uR"((?:\\?["'`]|&quot;|[“„«「])(?<quoted>[^\n"'`“”»」]{4,200}?)(?:\\?["'`]|&quot;|[“”»」]))"_s;
    const QString bare = uR"((?<bare>(?:(?![;&,]\w{1,30}[= ]|,\w{1,30}:|</)[^\s"'`|，。；、（）]){4,200}+))"_s;
    // Only the label is used up, since what looks like its value may be the next label.
    return QRegularExpression(label + u"(?=(?:" + aside + closers + u"(?:" + sign + u'|' + link + u")|" + closers
                              + u"[ \t])" + openers + u"(?:" + quoted + u'|' + bare + u"))");
}

/// Where the name starts that goes on at `position`.
qsizetype startOfName(const QString &text, qsizetype position)
{
    const qsizetype limit = std::max<qsizetype>(position - 24, 0);
    while (position > limit && (text[position - 1].isLetterOrNumber() || u"_-"_s.contains(text[position - 1])))
        --position;
    return position;
}

/// The same, with the word before it, as in "public key".
qsizetype startOfPhrase(const QString &text, qsizetype position)
{
    const qsizetype start = startOfName(text, position);
    return start > 0 && text[start - 1] == u' ' ? startOfName(text, start - 1) : start;
}

bool mayBeVerb(const QString &name)
{
    return name.split(u'-').contains(u"pass", Qt::CaseInsensitive);
}

struct Assignment
{
    QString name;
    QString value;
    bool namesPassword;
    bool isDirect;     ///< A colon or equals sign joins the name to the value, and no words stand between.
    bool isWholeValue; ///< The name ends with the label, and the value is quoted or ends its line.

    bool holdsSecret() const
    {
        // People choose some of these themselves, but "key" and "token" alone mean too many things.
        static const QRegularExpression chosen(
            uR"(secret|(?:api|access|auth|admin|signing|encryption).?(?:key|token))"_s,
            QRegularExpression::CaseInsensitiveOption);
        if (namesPassword && isDirect && isWholeValue && !mayBeVerb(name))
            return isAnyPassword(value);
        if (value.contains(u' ') || (!isDirect && (!namesPassword || mayBeVerb(name))))
            return false;
        if (namesPassword || (name.contains(chosen) && value.size() >= 10))
            return isPassword(value);
        return isRandomToken(value) && !isReference(value);
    }
};

void findAssignments(const QString &text, QList<Range> &found)
{
    static const QRegularExpression pattern = assignmentPattern();
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        const bool isQuoted = match.capturedStart(u"quoted") >= 0;
        const QStringView group = isQuoted ? u"quoted" : u"bare";
        const Range whole{match.capturedStart(group), match.capturedEnd(group)};
        const Range value = isQuoted ? whole : trimmedValue(text, whole);
        const auto labelFrom = [&](qsizetype start) { return Range{start, match.capturedEnd()}.in(text).toString(); };
        const Assignment assignment{.name = labelFrom(startOfName(text, match.capturedStart())),
                                    .value = value.in(text).toString(),
                                    .namesPassword = match.capturedStart(u"password") >= 0,
                                    .isDirect =
                                        match.capturedStart(u"sign") >= 0 && match.capturedLength(u"aside") == 0,
                                    .isWholeValue = match.capturedLength(u"suffix") == 0
                                                    && (isQuoted || (value == whole && endsItsLine(text, value.end)))};
        if (assignment.holdsSecret()
            && !namesSomethingElse(labelFrom(startOfPhrase(text, match.capturedStart())) + match.captured(u"aside")))
            found += value;
    }
}

QString textBefore(const QString &text, qsizetype position)
{
    constexpr qsizetype reach = 120;
    const qsizetype start = std::max<qsizetype>(position - reach, 0);
    return Range{start + (text[start].isLowSurrogate() ? 1 : 0), position}.in(text).toString();
}

/// What may announce a value: the start of its line, or the lines above if nothing on its own line names it.
QString leadOf(const QString &text, qsizetype position)
{
    static const QRegularExpression unnamed(
        uR"(\n(?:```\w+\n|[\s>*`"'|-]|(?i:value|default)["']? ?[:=]|<string>)*+\z)"_s);
    const QString lead = textBefore(text, position).remove(unnamed);
    return lead.sliced(lead.lastIndexOf(u'\n') + 1);
}

/// Whether the text before a random token, or else the text after it, calls it a secret.
bool isAnnounced(const QString &text, Range token)
{
    static const QRegularExpression variable(uR"((?:^|[\s"'])([A-Z][A-Z0-9_]{2,40})=["']?\z)"_s);
    static const QRegularExpression afterwards(
        uR"(^[`"'*]{0,2} (?:as|is|als|ist|como|es|for|into|in|#|//|\(|\|) ?(?:["“*]{0,2}[\p{L}-]{1,20} ){0,3})"_s
        + u"(?:" + anyLabel().pattern() + u')');
    static const QRegularExpression block(
        uR"((?i:secrets|api.?keys|tokens|passwords|credentials)["]?:[ {]*(?:\n[ \t][^\n]*){1,4}\z)"_s);
    const QString lead = leadOf(text, token.start);
    qsizetype label = -1;
    for (const QRegularExpressionMatch &word : anyLabel().globalMatch(lead))
        label = word.capturedStart();
    if (label >= 0)
        return !namesSomethingElse(lead.sliced(startOfPhrase(lead, label)));
    // A variable is often named for the service alone. What has the dashes of a UUID is more likely an id there.
    const bool isInVariable = lead.contains(variable) && token.length() >= 24 && token.in(text).count(u'-') != 4;
    return (isInVariable || textBefore(text, token.start).contains(block)
            || text.mid(token.end, 60).contains(afterwards))
           && !namesSomethingElse(lead);
}

/// A random token with a label near it, whatever stands between.
void findAnnouncedTokens(const QString &text, const OddWords &words, QList<Range> &found)
{
    static const QRegularExpression token(uR"((?<![\w+/.~%-])[\w+/.~%-]{16,}+={0,2})"_s);
    static const QRegularExpression publicThing(
        uR"(^(?://|pk[_.-]|0x[0-9a-fA-F]{40}\z|AAAA[BCE]\w{1,3}Z?[a-zH]|sha\d+-))"_s);
    static const QRegularExpression unbroken(u"[A-Za-z0-9]{10}"_s);
    for (const Range &match : words.find(token)) {
        const Range range = trimmedValue(text, match);
        const QString value = range.in(text).toString();
        if (value.contains(unbroken) && isRandomToken(value) && !value.contains(publicThing) && !isReference(value)
            && isAnnounced(text, range))
            found += range;
    }
}

/// A word that can hardly be anything but a password, in the sentence that speaks of one or on the line below.
void findAnnouncedPasswords(const QString &text, const OddWords &words, QList<Range> &found)
{
    static const QRegularExpression word(
        uR"((?<![^\s"'`*(：:])(?=[^\s\d]{0,40}+\d)(?=[^\sA-Z]{0,40}+[A-Z])(?=[^\sa-z]{0,40}+[a-z]))"
        uR"([\p{Latin}\d!@#$%^&*+?~._-]{8,40}+(?![^\s"'`),;，。]))"_s);
    static const QRegularExpression version(uR"(\d\.\d|^\d+[A-Z][a-z]+\z|^[A-Za-z]+\d(?:[A-Za-z-]*)\z)"_s);
    static const QRegularExpression sentence(
        u"(?:" + passwordWords()
        + uR"(|(?i:\blog ?in\b|\bsign in\b|credentials|zugangsdaten|账号))(?:(?![.!?] )[^\n=(){}]){0,70}\z)");
    for (const Range &match : words.find(word)) {
        const Range range = trimmedValue(text, match);
        const QString value = range.in(text).toString();
        if (value.contains(version) || !isPassword(value))
            continue;
        const QRegularExpressionMatch announcement = sentence.match(leadOf(text, range.start));
        const QString name = announcement.captured().section(u' ', 0, 0);
        if (announcement.hasMatch() && !mayBeVerb(name) && !namesSomethingElse(name))
            found += range;
    }
}

QList<Range> cellsOf(const QString &text, Range line, QChar separator)
{
    const auto isPadding = [](QChar c) { return c.isSpace() || QStringView(u"\"`*").contains(c); };
    QList<Range> cells;
    for (QStringView cell : line.in(text).tokenize(separator)) {
        while (!cell.isEmpty() && isPadding(cell.front()))
            cell = cell.sliced(1);
        while (!cell.isEmpty() && isPadding(cell.back()))
            cell.chop(1);
        const qsizetype start = cell.data() - text.data();
        cells += Range{start, start + cell.size()};
    }
    return cells;
}

/// The cells below a heading such as "Password", in a markdown table or a CSV file.
void findInColumns(const QString &text, QList<Range> &found)
{
    static const QRegularExpression heading(
        uR"(^\|?(?:[\p{L}\d_ "*`()/-]{0,40}+([|,;\t]))(?:[\p{L}\d_ "*`()/-]{0,40}+\1?){1,30}+\r?$)"_s,
        QRegularExpression::MultilineOption);
    qsizetype tableEnd = 0;
    for (const QRegularExpressionMatch &match : heading.globalMatch(text)) {
        if (match.capturedStart() < tableEnd || !match.captured().contains(anyLabel()))
            continue;
        const QChar separator = match.capturedView(1).front();
        const QList<Range> titles = cellsOf(text, {match.capturedStart(), match.capturedEnd()}, separator);
        QList<std::pair<qsizetype, bool (*)(const QString &)>> columns;
        for (qsizetype column = 0; column < titles.size(); ++column) {
            const QString title = titles[column].in(text).toString();
            if (title.count(u' ') < 3 && title.contains(anyLabel()) && !namesSomethingElse(title))
                columns.emplace_back(column, title.contains(passwordLabel()) ? isPassword : isRandomToken);
        }
        for (tableEnd = nextLineStart(text, match.capturedEnd()); tableEnd < text.size() && !columns.isEmpty();
             tableEnd = nextLineStart(text, tableEnd)) {
            const QList<Range> cells = cellsOf(text, lineAround(text, tableEnd), separator);
            if (cells.size() != titles.size())
                break;
            for (const auto &[column, isSecret] : std::as_const(columns)) {
                const QString value = cells[column].in(text).toString();
                if (!value.contains(u' ') && isSecret(value) && !isReference(value))
                    found += cells[column];
            }
        }
    }
}

} // namespace

QList<Range> findByLabel(const QString &text, const OddWords &words)
{
    QList<Range> found;
    findAssignments(text, found);
    findAnnouncedTokens(text, words, found);
    findAnnouncedPasswords(text, words, found);
    findInColumns(text, found);
    return found;
}

} // namespace skillwright::secrets
