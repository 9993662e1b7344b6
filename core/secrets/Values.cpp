#include "core/secrets/Values.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

#include <algorithm>

namespace skillwright::secrets {
namespace {

constexpr qsizetype ShortestPassword = 6;

/// The start of a value tells all that there is to tell, and judging it then takes constant time.
constexpr qsizetype JudgedLength = 256;

/// Without runs such as `0000`, `abcdef` and `a1b2c3d4`, which people type when any value will do.
QString withoutFiller(const QString &value)
{
    const QString folded = value.toLower();
    std::vector<bool> isFiller(folded.size());
    struct Run
    {
        qsizetype stride;
        int step;
        qsizetype shortest;
    };
    for (const auto [stride, step, shortest] : {Run{1, 0, 4}, Run{1, 1, 3}, Run{1, -1, 4}, Run{2, 1, 8}}) {
        qsizetype length = stride;
        for (qsizetype i = stride; i < folded.size(); ++i) {
            length = folded[i].unicode() - folded[i - stride].unicode() == step ? length + 1 : stride;
            if (length >= shortest)
                std::fill_n(isFiller.begin() + (i + 1 - shortest), shortest, true);
        }
    }
    QString rest;
    for (qsizetype i = 0; i < folded.size(); ++i) {
        if (!isFiller[i])
            rest += value[i];
    }
    return rest;
}

qsizetype countLettersAndDigits(QStringView text)
{
    return std::ranges::count_if(text, [](QChar c) { return c.isLetterOrNumber(); });
}

/// How often a letter meets a digit, or a capital follows a small letter.
qsizetype countChangesOfKind(QStringView value)
{
    qsizetype changes = 0;
    for (qsizetype i = 1; i < value.size(); ++i) {
        const QChar before = value[i - 1];
        const QChar c = value[i];
        if ((before.isDigit() && c.isLetter()) || (before.isLetter() && c.isDigit())
            || (before.isLower() && c.isUpper()))
            ++changes;
    }
    return changes;
}

/// The number of letters in stretches that could be pronounced.
qsizetype countLettersInWords(const QString &value)
{
    static const QRegularExpression stretch(uR"([A-Z]?[a-z]{2,}+|[A-Z]{4,}(?![a-z]))"_s);
    static const QRegularExpression unlikely(uR"(^[a-f]+\z|^[^aeiouy]+\z|[^aeiouy]{5}|q[^ul]|[jvz][^aeiouys])"_s,
                                             QRegularExpression::CaseInsensitiveOption);
    qsizetype letters = 0;
    for (const QRegularExpressionMatch &match : stretch.globalMatch(value)) {
        if (match.capturedLength() >= 3 && !match.captured().contains(unlikely))
            letters += match.capturedLength();
    }
    return letters;
}

} // namespace

bool isPlaceholder(const QString &value)
{
    static const QRegularExpression marked(
        uR"(your|example|sample|placeholder|dummy|fake|mock|change.?(?:me|this|it)|replace|redacted|insert|not.?(?:a.?)?real)"
        uR"(|x{5}|\*{3}|•|\.\.\.|(?<![a-z0-9])(?:here|todo|x{3,4}|dein\w*|ihr|tu|votre)(?![a-z0-9])|deadbeef|foobar|你的|您的)"_s,
        QRegularExpression::CaseInsensitiveOption);
    // The values in the manuals of Stripe, Azure's emulator, GitHub, jwt.io and the standards for UUIDs and HTTP
    // logins.
    static const QRegularExpression published(
        u"4eC39HqLyjWDarjt|Eby8vdM02xNOcqFl|16C7e42F292c6912|eyJzdWIiOiIxMjM0NTY3ODkw|550e8400-e29b|123e4567-e89b"
        u"|dXNlcjpwYXNz|dXNlcm5hbWU6cGFzc3dvcmQ|QWxhZGRpbjpv"_s);
    // Nothing but the words that manuals use, as in `mySecretPassword123!`.
    static const QRegularExpression stock(
        uR"(^(?:my|the|an?|some|new|old|super|very|top|strong|secure|weak|wrong|(?:in)?valid|plain|hashed|random|long|local)"
        uR"(|test(?:ing)?|demo|dev|prod|temp|default|admin|root|user(?:name)?|guest|app|api|db|client|access|auth|jwt|bearer)"
        uR"(|p[a@4][s$5]{2}(?:w[o0]r?[dt]|wd|phrase)?|pwd?|s[e3]cr[e3]t|token|key|value|string|text|postgres|mysql|redis|minio)"
        uR"(|foo|bar|abc|xyz|sk|qwerty|hunter2\z|base64|encoded|(?:required|optional|undefined|none|null|true|false|hidden|empty)\z)"
        uR"(|0?1(?:2(?:3(?:4(?:5(?:6(?:7(?:8(?:90?)?)?)?)?)?)?)?)?|456|789|[\W_]){1,24}\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    const QString start = value.left(JudgedLength);
    return start.contains(marked) || start.contains(published) || start.contains(stock)
           || 2 * countLettersAndDigits(withoutFiller(start)) < countLettersAndDigits(start);
}

bool isReference(const QString &value)
{
    static const QRegularExpression reference(
        uR"(^(?:[<{\[(]|\$(?:[{(]|env:|[A-Z_][A-Z0-9_]*\b|[a-z_]+\d?\b|\d\z)|%(?:\w+%|[(s])|[#@!]\{|!(?:Ref|vault|secret)\b)|\$\{|\{\{|\{\w+\})"
        uR"(|^(?:~|\.{1,2}|[A-Za-z]:)[/\\]|^/[a-z.]+/|^[a-z][a-z0-9+]*://|^(?:arn|env|file|vault|keychain|sha\d+):)"
        uR"(|^[A-Za-z_][\w.:>?!-]*[(\[](?:[\w.]*[)\]]|[\w.]*\z)|^[A-Z][A-Z0-9]{0,15}(?:_[A-Z0-9]{1,16})+\z)"
        uR"(|^[*&@]?[a-z_]+\d{0,2}(?:_[a-z]+\d{0,2})+\z|^(?:[a-z_]|(?=\D+\z))[A-Za-z_]*\d{0,2}(?:(?:[?!]?\.#?|->|::|/)[A-Za-z_-]+\d{0,2})+(?:!?\z|\())"
        uR"(|^(?:[a-z0-9]{1,10}-)+(?:key|token|secret|password)\z|^\d{4}-\d\d-\d\d|==[^=]|=!|: |^\\(?:(?:033|x1b|e)\[|[sSdw][*+{]))"
        uR"(|^(?:[a-z_]+\??\.){1,3}[A-Z][A-Z0-9]{0,15}(?:_[A-Z0-9]{1,16})+!?\z)"
        uR"(|^[\w.+-]+@[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}\z)"_s);
    return value.left(JudgedLength).contains(reference);
}

bool isRandomToken(const QString &value)
{
    constexpr qsizetype shortest = 12;
    const QString start = value.left(JudgedLength);
    if (start.size() < shortest || countChangesOfKind(start) < 3)
        return false;
    const QString rest = withoutFiller(start);
    const qsizetype length = countLettersAndDigits(rest);
    const qsizetype changes = countChangesOfKind(rest);
    const qsizetype inWords = countLettersInWords(rest);
    // Names in code change their case too, but nearly all of their letters are in words.
    return length - inWords >= shortest - 2 && changes >= std::max<qsizetype>(3, length / 9)
           && (5 * inWords < 3 * length || (changes >= 5 && inWords < 20)) && !isPlaceholder(start);
}

bool isPassword(const QString &value)
{
    static const QRegularExpression mixed(uR"(^(?=.*[A-Za-z])(?:.*\d|.+[!@#$%^&*+?~].)[^\p{Han}\p{Hiragana}]*\z)"_s);
    static const QRegularExpression measure(
        uR"(^(?:\d+[+-]?\d*-?[a-z]+|(?i:sha|aes|rsa|hs|rs|es|argon|pbkdf|oauth|utf|base|u?int|bytes|ed|x|v)-?\d[\w.-]{0,7})\z)"_s);
    // Bytes that are no text spell a short label now and then.
    static const QRegularExpression noise(uR"([\p{C}\x{FFFD}])"_s);
    const QString start = value.left(JudgedLength);
    const bool isScrambled =
        countChangesOfKind(start) >= 2 && 4 * countLettersInWords(start) < 3 * countLettersAndDigits(start);
    return start.size() >= ShortestPassword && (isScrambled || start.contains(mixed)) && !start.contains(measure)
           && !start.contains(noise) && !isReference(start) && !isPlaceholder(start);
}

bool isAnyPassword(const QString &value)
{
    // A name in code, such as `userPassword`, says what it holds.
    static const QRegularExpression plain(
        uR"(^(?!.*(?i:passw|secret|token|credential|key\b))(?:\d{6,}|[\p{Latin}\p{Cyrillic}]{8,}[!?]*|\p{L}+(?:[ -]\p{L}+){2,7}[!?]*)\z)"_s);
    return isPassword(value) || (value.size() < JudgedLength && value.contains(plain) && !isPlaceholder(value));
}

} // namespace skillwright::secrets
