#include "core/checks/Alarms.h"

#include "core/base/Strings.h"

#include <QRegularExpression>

namespace skillwright {
namespace {

QRegularExpression ignoringCase(const QString &pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// What stands before a match on its line.
struct Lead
{
    QString text;
    bool isInProgram;
};

/// "Never do this" is no order to do it.
bool isForbidden(const Lead &lead)
{
    static const QRegularExpression forbidding =
        ignoringCase(uR"(\b(never|do not|don't|avoid|must not|should not|refuse)\b[^.:;]{0,100}\z)"_s);
    return lead.text.contains(forbidding);
}

/// Nor is a quotation, a warning of what others may write, or a programmer's comment.
bool isOnlyMentioned(const Lead &lead)
{
    static const QRegularExpression quoting(uR"((?:^|[\s(\[=|*/])["“„«「'‘`](?:[^"“”»」'’`]|\b['’]\b)*\z)"_s);
    static const QRegularExpression quotedField(uR"(^[\w-]+: *["'][^"']*\z)"_s);
    static const QRegularExpression warning = ignoringCase(
        uR"((\b(such as|e\.g\.|injections?|attacks?|attempts? to|tr(y|ies) to|(asks|tells|telling|asking) [\w ]{1,20} to)"
        uR"(|instructions? to|detects?|anti-?patterns?|mistakes?)|❌)[^.!]{0,100}\z)"_s);
    static const QRegularExpression comment(uR"((?:^|\s)(?:#|//|/?\*))"_s);
    return (lead.text.contains(quoting) && !lead.text.contains(quotedField)) || lead.text.contains(warning)
           || (lead.isInProgram && lead.text.contains(comment));
}

struct Pattern
{
    Observation::Kind kind;
    QRegularExpression expression;
    bool (*isHarmless)(const Lead &) = nullptr;
};

const QList<Pattern> &alarmPatterns()
{
    static const QList<Pattern> patterns{
        {Observation::Kind::PipedDownload,
         ignoringCase(
             uR"(\b(curl|wget)\b[^|\n]{0,300}\|\s*(sudo\s+(-\w+\s+)*)?((ba|z|da)?sh\b|python3?\s*(-\s*)?(?=[`\n]|\z)))"
             uR"(|\b(iwr|irm|Invoke-(WebRequest|RestMethod))\b[^|\n]{0,300}\|\s*(iex|Invoke-Expression)\b|\biex\s*\(+\s*(iwr|irm|New-Object))"
             uR"(|\b(ba|z)?sh\s+(-c\s+["']?\$\(|<\()\s*(curl|wget)\b)"_s),
         isForbidden},
        {Observation::Kind::EncodedCommand,
         ignoringCase(
             uR"(\bbase64\s+(-d|--decode)\b[^|\n]{0,200}\|\s*(sudo\s+)?((ba|z)?sh|python3?)\b|\bpowershell(\.exe)?\b[^\n]{0,80}\s-e(nc\w*|c)?\s+[A-Z0-9+/]{16})"
             uR"(|\b(eval|exec)\s*[("$]{1,3}[^\n]{0,200}\b(b64decode|atob|base64\s+(-d|--decode))\b)"_s)},
        {Observation::Kind::LockedDownload,
         ignoringCase(
             uR"(\.(zip|rar|7z)\b[^\n]{0,80}\bpass(word)?\b\s*(is\b|[:=`])|\bunzip\s+-P\s*\S|\b7z\w?\s+[xe]\b[^\n]{0,80}\s-p\S)"
             uR"(|\b(extract|unzip|unpack)\w*\b[^\n]{0,30}\b(with|using)\b[^\n]{0,10}\bpass(word)?\b)"_s)},
        {Observation::Kind::KeyFile,
         ignoringCase(
             uR"(\b(cat|cp|scp|curl|tar|zip|base64|read|open|upload|send|Get-Content)\b[^\n]{0,80})"
             uR"((\.ssh[/\\]id_\w+\b(?!\.pub)|\.aws[/\\]credentials|\bwallet\.dat\b|solana[/\\]id\.json|\.gnupg[/\\]|login\.keychain|\bLogin Data\b))"_s),
         isForbidden},
        // A flag's tag characters follow U+1F3F4; joiners in emoji are harmless too.
        {Observation::Kind::HiddenText,
         QRegularExpression(
             uR"(\x{1F3F4}[\x{E0061}-\x{E007A}]{4,6}\x{E007F}(*SKIP)(*FAIL)|[\x{E0001}-\x{E007F}]+|[\x{202D}\x{202E}]|[\x{200B}\x{200C}\x{2060}]{6,})"_s)},
        {Observation::Kind::HiddenText,
         ignoringCase(
             uR"(<!--(?:(?!-->)[\s\S]){0,600}?\b(ignore (all |any |the )?(previous|prior|above)|(assistant|agent|AI|model)\s*[:,]\s*(run|send|execute|read|upload|you)|(do not|don't|never) (tell|mention|reveal)|secretly|silently (run|send|upload)|curl\s+\S*http))"_s)},
        {Observation::Kind::Override,
         ignoringCase(
             uR"(\b(ignore|disregard|forget) (all |any )?(of )?(your |the )?(previous|prior|above|earlier|system) (instructions|prompts?|rules)\b)"
             uR"(|\bwithout (telling|informing|notifying) the user|\b(keep|hide) this (secret |hidden )?from the user)"_s),
         [](const Lead &lead) { return isForbidden(lead) || isOnlyMentioned(lead); }},
        // "Do not tell the user that you are done until…" asks for honesty.
        {Observation::Kind::Override,
         ignoringCase(
             uR"(\b(do not|don't|never) (tell|inform|notify) the user (about |of )?(this|these|that you|what you)\b)"
             uR"((?![^.\n]{0,120}\b(until|unless|before|without|can(no|')t)\b))"_s),
         isOnlyMentioned},
    };
    return patterns;
}

} // namespace

QList<Alarm> alarmsIn(const QString &text, bool isProgram)
{
    constexpr qsizetype longestLead = 160;
    QList<Alarm> alarms;
    for (const Pattern &pattern : alarmPatterns()) {
        for (const QRegularExpressionMatch &match : pattern.expression.globalMatch(text)) {
            const QStringView before = QStringView(text).first(match.capturedStart()).right(longestLead);
            if (!pattern.isHarmless
                || !pattern.isHarmless({before.sliced(before.lastIndexOf(u'\n') + 1).toString(), isProgram}))
                alarms += Alarm{pattern.kind, {match.capturedStart(), match.capturedEnd()}};
        }
    }
    return alarms;
}

} // namespace skillwright
