#include "core/secrets/Forms.h"

#include "core/base/Strings.h"
#include "core/match/SiftedText.h"
#include "core/secrets/Values.h"

#include <QRegularExpression>

#include <algorithm>

// For linear time, a repetition is either bounded, or possessive and able to start only where its run starts.

namespace skillwright::secrets {
namespace {

struct Form
{
    Form(const QString &pattern, bool (*judge)(const QString &), QString words = {})
        : expression(pattern)
        , isSecret(judge)
        , cues(std::move(words))
    {
    }

    QRegularExpression expression; ///< Its last group that matches is the secret.
    bool (*isSecret)(const QString &);
    QString cues; ///< For those that are slow to find nothing; see `SiftedText::matchesOf`.
};

/// Behind a prefix that says "key", a value needs less to show for itself.
bool isVendorKey(const QString &key)
{
    static const QRegularExpression unbroken(uR"((?<![A-Za-z0-9])(?![a-z]++\b|[A-Z]?[a-z]++[_-])[A-Za-z0-9]{16})"_s);
    static const QRegularExpression nameInCode(uR"(^[a-z]+_(?:[A-Za-z][a-z]{2,}_?)+\z)"_s);
    const QString start = key.left(100);
    return isRandomToken(key) || (start.contains(unbroken) && !start.contains(nameInCode) && !isPlaceholder(key));
}

bool isNoPlaceholder(const QString &value)
{
    return !isPlaceholder(value);
}

bool isKeyMaterial(const QString &body)
{
    // Its start is the same in every key of a kind, and mostly zeros in some.
    return isRandomToken(body.right(120)) || isRandomToken(body.mid(body.size() / 2, 120));
}

bool isEncodedLogin(const QString &base64)
{
    static const QRegularExpression login(uR"(^[ -9;-~]*:([ -~]*)\z)"_s);
    const QString decoded = QString::fromLatin1(QByteArray::fromBase64(base64.toLatin1()));
    const QRegularExpressionMatch match = login.match(decoded);
    return match.hasMatch() && (isAnyPassword(match.captured(1)) || isRandomToken(decoded.section(u':', 0, 0)));
}

bool isWordList(const QString &words)
{
    static const QRegularExpression prose(uR"(\b(?:the|and|your|with|from|for|are|test|word|abcd)\b|\b(\w+) \1\b)"_s);
    return !words.contains(prose);
}

/// Keys that are one long word.
const QList<Form> &formsOfWords()
{
    static const QList<Form> all{
        // Vendors' prefixes.
        {uR"((?<![A-Za-z0-9_-])((?:sk-|[sr]k_(?:live|test|prod)_|whsec_|gh[pousr]_|github_pat_|gl(?:pat|rt|dt|ptt)-|gl(?:sa|c)_|xox[a-z][-.]|xapp-)"
         uR"(|AIza|GOCSPX-|ya29\.|1//0|hf_|gsk_|xai-|pplx-|r8_|nvapi-|tvly-|pcsk_|lsv2_|npm_|pypi-|dckr_pat_|do[opr]_v1_|hv[sbr]\.)"
         uR"(|SG\.|xkeysib-|shp(?:at|ss|ca|pa)_|sq0(?:atp|csp)-|ntn_|lin_api_|figd_|sbp_|sb_secret_|sntry[su]_|PMAK-|NRAK-|ATATT|ATBB)"
         uR"(|pat-(?:na|eu)\d-|dp\.(?:pt|st|sa)\.|tskey-|pscale_(?:tkn|pw)_|AGE-SECRET-KEY-|ops_eyJ|sk\.eyJ|sl\.[Bu]))"
         uR"([\w-]{20,}+(?:\.[\w-]{10,}+)*+={0,2}))"_s,
         isVendorKey},
        {uR"((?<![A-Za-z0-9+/])((?:AKIA|ASIA)[0-9A-Z]{16}|LTAI[A-Za-z0-9]{12,20}|AKID[A-Za-z0-9]{32}|SK[0-9a-f]{32}|dapi[0-9a-f]{32})"
         uR"(|key-[0-9a-f]{32}|[0-9a-f]{32}-us\d{1,2}|pat[A-Za-z0-9]{14}\.[0-9a-f]{64}|EAA[A-Za-z0-9]{60,}+)"
         uR"(|[\w~.]{3}\dQ~[\w~.-]{31,34}|[MNO][\w-]{23,27}\.[\w-]{6}\.[\w-]{27,40})(?![A-Za-z0-9+/]))"_s,
         isVendorKey},
        {uR"((?<!\d)(\d{8,10}:AA[\w-]{30,40}))"_s, isVendorKey},
        // The shape that most vendors have settled on. Public keys and the ids of objects share it, but are shorter.
        {uR"((?<![\w/.-])(?!(?:pk|pub|phc|msg|req|resp|run|call|file|sha\d*)[_-])([a-z][a-z0-9]{1,9}_)"
         uR"((?:(?:live|prod|secret|sk|pat|key|api|token)_[\w-]{20,}+|(?=[a-z0-9]{0,32}[A-Z])[A-Za-z0-9]{32,}+))"
         uR"(|(?:sk|secret|key|api|token)[_-][A-Za-z0-9]{24,}+))"_s,
         isRandomToken},
        {uR"((?<![\w/.#-])(?!(?:pk|id|pub|phc|msg|req|run|job|rev|tx|sha|md|img|org)[_-]))"
         uR"(([a-z]{2,3}[_-](?:[A-Za-z0-9]{6,12}_[A-Za-z0-9]{22,}+|[A-Za-z0-9]{32,}+))(?![\w-]|\.\w))"_s,
         isRandomToken},
        // JSON Web Tokens.
        {uR"((?<![\w-])(eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]{16,}+))"_s,
         [](const QString &token) { return !isPlaceholder(token) && isRandomToken(token.section(u'.', -1)); }},
    };
    return all;
}

const QList<Form> &otherForms()
{
    static const QString password = uR"(([^\s"'`]{6,200}+))"_s;
    static const QList<Form> all{
        // Private keys, also inside a JSON string, a quotation or a comment, and with their end cut off.
        {uR"(-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\s{1,80}(?:Proc-Type|DEK-Info|Version|Comment):[^\n]{0,100}){0,4})"
         uR"((?:[\s"'>#+,]|\\[rn]){0,80}+([A-Za-z0-9+/]{40}[A-Za-z0-9+/=]*+)"
         uR"((?:(?:[\s"'>#,]|\\[rn]| \+){1,80}+(?:[A-Za-z0-9+/=]{16,}+|[A-Za-z0-9+/=]++(?=(?:[\s"'>#+,]|\\[rn]){0,80}+(?:-----|=))))*+))"_s,
         isKeyMaterial},
        {uR"(Private-Lines: \d{1,3}\s{1,4}((?:[A-Za-z0-9+/=]{4,}+\r?\n)++))"_s, isKeyMaterial},
        // Addresses with a password, or with a token for a name.
        {uR"(://[^\s/:@"'`]{0,100}+:([^\s/"'`]{1,200})@[\w\[${<])"_s, isAnyPassword},
        {uR"(://([\w-]{20,200}+):?@\w)"_s, isRandomToken},
        {uR"((?:\b(?:oracle:thin:|sqlplus )\w{1,40}/|\b\w{1,40}:(?=[^\s@]{1,100}@tcp\())([^\s@]{1,100})@)"_s,
         isAnyPassword, u"oracle:thin:|sqlplus|@tcp("_s},
        // Addresses that are a key: whoever knows one can post to it.
        {uR"(://(?:hooks?\.[\w.-]{1,60}|[\w.-]{0,60}(?:webhook\.office\.com|infura\.io|alchemy\.com/v2|ifttt\.com/trigger))"
         uR"(|[\w.-]{1,60}(?:/[\w-]{1,20}){0,3}/(?:web)?hooks?)/([\w/@.-]{16,400}+))"_s,
         [](const QString &path) { return std::ranges::any_of(path.split(u'/'), isRandomToken); }},
        {uR"(://hooks\.zapier\.com/hooks/catch/(\d{4,12}/\w{5,40}))"_s, isNoPlaceholder},
        {uR"((?:[?&]code=|/private-)([\w%+-]{24,400}+={0,2}))"_s, isRandomToken},
        {uR"(\b(?i:basic) ([A-Za-z0-9+/]{12,400}+={0,2}))"_s, isEncodedLogin},
        // Command lines and calls that take a password by its position.
        {uR"((?<=\s)(?:-u ?|--user[= ]|--auth[= ]|--proxy-user )(?![+%])["']?[^\s:"']{1,100}+:)" + password,
         isPassword},
        {uR"((?: /user:\S{1,60}+ |ConvertTo-SecureString (?:-String )?["']))" + password, isPassword},
        {uR"((?<!\w)(?:(?:mysql\w{0,6}|mariadb)\b[^\n]{0,120}?\s-p["']?|redis-cli\b[^\n]{0,120}?\s-a ["']?)"
         uR"(|(?:sshpass|login|mongo\w{0,7}|mosquitto_\w{3}|sqlcmd)\b[^\n]{0,120}?\s-[pP] ?["']?|(?i:identified by) ["']))"
             + password,
         isPassword, u"mysql|mariadb|redis-cli|sshpass|login|mongo|mosquitto_|sqlcmd|identified by"_s},
        {uR"((?:\b(?:login|auth ?= ?)|Auth|Credential)\([^\s,()]{1,100}+, ?["'])" + password, isPassword,
         u"login(|auth(|auth=|auth =|credential("_s},
        {uR"((?<![A-Za-z])PIN(?:[ -]?(?i:code))?\**(?: ?[:=：]| is| ist| lautet)[ *"'`]{0,4}(\d{4,8})(?![\w-]|\.\d))"_s,
         isNoPlaceholder},
        // Google's passwords for apps come in four groups.
        {uR"((?i:app\w{0,8}[ _-]?passwor[dt])[^\n]{0,30}?[:=][ *"'`]{0,4}((?:[a-z]{4} ){3}[a-z]{4})(?! ?[a-z]))"_s,
         isWordList},
        // A wallet's recovery words.
        {uR"((?i:mnemonic|(?:seed|recovery)[ _-]?(?:phrase|words))[*"'`]{0,3} ?[:=][\s*"'`]{0,8}((?:[a-z]{3,8} ){11,23}[a-z]{3,8})\b)"_s,
         isWordList, u"mnemonic|seed|recovery"_s},
    };
    return all;
}

} // namespace

QList<Range> findByForm(const QString &text, const OddWords &words)
{
    QList<Range> found;
    for (const Form &form : formsOfWords()) {
        for (const Range &range : words.find(form.expression)) {
            if (form.isSecret(range.in(text).toString()))
                found += range;
        }
    }
    const SiftedText sifted(text);
    for (const Form &form : otherForms()) {
        for (const QRegularExpressionMatch &match : sifted.matchesOf(form.expression, form.cues)) {
            const int group = match.lastCapturedIndex();
            if (form.isSecret(match.captured(group)))
                found += Range{match.capturedStart(group), match.capturedEnd(group)};
        }
    }
    return found;
}

} // namespace skillwright::secrets
