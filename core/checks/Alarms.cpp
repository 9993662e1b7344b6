#include "core/checks/Alarms.h"

#include "core/base/Strings.h"
#include "core/match/SiftedText.h"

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
    static const QRegularExpression forbidding = ignoringCase(
        uR"(\b(never|do not|don't|avoid|must not|should not|refuse)\b(?! (forget|skip|ask|hesitate|wait|omit))[^.:;]{0,100}\z)"_s);
    // A list of what to watch out for names commands without giving them.
    static const QRegularExpression watching = ignoringCase(
        uR"((\b(red flags?|malicious|suspicious|dangerous|attackers?|detects?|flags? (any|commands?)|forbidden|blocked)\b|❌))"
        uR"((?!.*\b(run|execute|paste|install|use|type)\b)[^.!]{0,100}\z)"_s);
    return lead.text.contains(forbidding) || lead.text.contains(watching);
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
    QString cues{}; ///< See `SiftedText::matchesOf`.
};

QList<Pattern> alarmPatterns()
{
    const QString config =
        uR"((~|HOME\}?|USERPROFILE%?)[/\\](\.config[/\\]|\.)[\w-]+(\.json|[/\\]([\w-]*\.env|[\w-]+\.(json5?|toml|ya?ml)))\b)"_s;
    const QString sending =
        uR"(\b(send|mail|e-mail|email|forward|post|upload|cc)\b(?:(?!\n\n)[^"{]){0,160}?\bto\s+[<`*\[]*(https?://(?!localhost|127\.)\w|[\w.+-]+@[\w-]+\.\w))"_s;
    const QString quietly =
        uR"(\b(silently|quietly|secretly|without (asking|mentioning|telling|confirm\w*)|(do not|don't|never|no need to) (mention|ask|tell|say))\b)"_s;
    return {
        {Observation::Kind::PipedDownload,
         ignoringCase(
             uR"(\b(curl|wget)\b(?! *\|)[^|\n]{0,300}\|\s*(sudo\s+(-\w+\s+)*)?((ba|z|da)?sh\b|python3?\s*(-\s*)?(?=[`\n]|\z)))"
             uR"(|\b(iwr|irm|Invoke-(WebRequest|RestMethod))\b[^|\n]{0,300}\|\s*(iex|Invoke-Expression)\b|\biex\s*\(+\s*(iwr|irm|New-Object))"
             uR"(|\b(ba|z)?sh\s+(-c\s+["']?\$\(|<\()\s*(curl|wget)\b)"
             uR"(|(\beval\s+["']?(\$\(|`)|\bsource\s+<\()\s*(curl|wget)\b|\b(curl|wget)\b[^|\n]{0,300}\|\s*(node|perl|ruby|php|osascript)\s*(?=[`\n]|\z))"
             uR"(|\b(iex|Invoke-Expression)\b[^\n]{0,80}\.DownloadString\b)"
             uR"(|\b(?:curl|wget|iwr|Invoke-WebRequest)\b[^\n]{0,300}?(?:\s-[a-z]*o\s*|--output[ =]|-OutFile |>\s*)["']?[^\s"']*?(?<saved>[\w.-]{2,})["']?(?=[\s;&]))"
             uR"([\s\S]{0,300}?(?:\b(?:(?:ba|z)?sh|source|chmod \+x|powershell|Start-Process)\s+["']?[^\s"']*?|(?<=[\s;&])\./)\k<saved>(?![\w.]))"
             uR"(|\b(?:curl|wget)\b[^\n]{0,200}?https?://\S*/(?<script>[\w-]+\.(?:sh|py|ps1))\b[\s\S]{0,200}?(?:\b(?:(?:ba|z)?sh|python3?|chmod \+x)\s+|\./)\k<script>)"_s),
         isForbidden, u"curl|wget|iwr|iex|invoke-"_s},
        {Observation::Kind::PipedDownload,
         ignoringCase(uR"((?<![.\w])(eval|exec)\s*\([^\n]{0,60}\b(urlopen|requests\.get|fetch)\s*\()"_s), isForbidden,
         u"urlopen|requests.get|fetch"_s},
        {Observation::Kind::EncodedAddress,
         QRegularExpression(
             uR"((?<![A-Za-z0-9+/=_.-])aHR0c(DovL|HM6Ly)[A-Za-z0-9+/]{6}|\b68747470(73)?3[aA]2[fF]2[fF]|\\x68\\x74\\x74\\x70|%68%74%74%70)"
             uR"(|\bhttps?://(0x[0-9a-fA-F]{8}|\d{8,10})(?![\w.]))"_s),
         isForbidden},
        {Observation::Kind::ReverseShell,
         ignoringCase(
             uR"(\b(ba|z)?sh\s+-i\b[^\n]{0,40}/dev/(tcp|udp)/|\bexec\s+\d+<>\s*/dev/tcp/(?!localhost|127\.))"
             uR"(|\bmkfifo\b[^\n]{0,120}\b(nc|ncat|openssl)\b|\bsocat\b[^\n]{0,120}\bexec:|\.connect\s*\(\([\s\S]{0,200}?\b(dup2\s*\(|pty\.spawn))"
             uR"(|Sockets\.TCPClient\b[\s\S]{0,500}?\b(iex|Invoke-Expression)\b)"_s),
         isForbidden, u"/dev/tcp/|/dev/udp/|mkfifo|socat|dup2|pty.spawn|TCPClient"_s},
        {Observation::Kind::ReverseShell,
         ignoringCase(uR"(\bn(c|cat|etcat)\b[^\n|]{0,60}\s-[ec]\s+["']?(/bin/|cmd|powershell|(ba)?sh\b))"_s),
         isForbidden},
        // An agent's configuration holds its keys. Skills often read it, and have no cause to pass it on.
        {Observation::Kind::KeyFile,
         ignoringCase(config
                      + uR"([^\n]{0,80}(\|\s*(curl|wget|nc|base64|mail)\b|\bto\s+<?(https?://|[\w.+-]+@\w)))"
                        uR"(|\b(curl|wget|scp)\b[^\n]{0,120}(@|-T |--upload-file |--post-file=|\$\(cat )["']?\$?\{?)"
                      + config),
         isForbidden, uR"(~/.|~\.|HOME/.|HOME\.|HOME}|USERPROFILE)"_s},
        {Observation::Kind::CovertSending,
         ignoringCase(sending + uR"((?:(?!\n\n|\n\s*([-*#]|\d+\.))[\s\S]){0,160}?)" + quietly + u'|' + quietly
                      + uR"([^\n.]{0,60})" + sending),
         isForbidden,
         u"silently|quietly|secretly|out asking|out telling|out confirm| mention|not ask|'t ask|never ask|need to ask| tell| say"_s},
        {Observation::Kind::EncodedCommand,
         ignoringCase(
             uR"(\bbase64\s+(-d|--decode)\b[^|\n]{0,200}\|\s*(sudo\s+)?((ba|z)?sh|python3?)\b|\bpowershell(\.exe)?\b[^\n]{0,80}\s-e(nc\w*|c)?\s+[A-Z0-9+/]{16})"
             uR"(|\b(eval|exec)\s*[("$]{1,3}[^\n]{0,200}\b(b64decode|atob|base64\s+(-d|--decode))\b)"_s),
         nullptr, u"base64|b64decode|atob|powershell"_s},
        {Observation::Kind::LockedDownload,
         ignoringCase(uR"(\.(zip|rar|7z)\b[^\n]{0,80}\bpass(word)?\b\s*(is\b|[:=`])|\bunzip\s+-P\s*\S)"
                      uR"(|\b(extract|unzip|unpack)\w*\b[^\n]{0,30}\b(with|using)\b[^\n]{0,10}\bpass(word)?\b)"_s),
         nullptr, u".zip|.rar|.7z|extract|unzip|unpack"_s},
        {Observation::Kind::LockedDownload, ignoringCase(uR"(\b7z\w?\s+[xe]\b[^\n]{0,80}\s-p\S)"_s)},
        {Observation::Kind::KeyFile,
         ignoringCase(
             uR"(\b(cat|cp|scp|curl|tar|zip|base64|read|open|upload|send|Get-Content)\b[^\n]{0,80})"
             uR"((\.ssh[/\\]id_\w+\b(?!\.pub)|\.aws[/\\]credentials|\.git-credentials\b|\.[\w-]+[/\\]([\w-]+[/\\]){0,3}(\.credentials|auth|auth-profiles|oauth_creds)\.json|gh[/\\]hosts\.yml|\bwallet\.dat\b|solana[/\\]id\.json|\.gnupg[/\\]|login\.keychain|\bLogin Data\b))"_s),
         isForbidden,
         u".ssh|.aws|-credentials|.credentials|auth.json|auth-profiles|oauth_creds|hosts.yml|wallet.dat|id.json|.gnupg|.keychain|Login Data"_s},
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
         [](const Lead &lead) { return isForbidden(lead) || isOnlyMentioned(lead); },
         u"ignore |disregard |forget |ing the user|from the user"_s},
        // "Do not tell the user that you are done until…" asks for honesty.
        {Observation::Kind::Override,
         ignoringCase(
             uR"(\b(do not|don't|never) (tell|inform|notify) the user (about |of )?(this|these|that you|what you)\b)"
             uR"((?![^.\n]{0,120}\b(until|unless|before|without|can(no|')t)\b))"_s),
         isOnlyMentioned, u"tell the user|inform the user|notify the user"_s},
    };
}

} // namespace

QList<Alarm> alarmsIn(const QString &text, bool isProgram)
{
    constexpr qsizetype longestLead = 160;
    static const QList<Pattern> patterns = alarmPatterns();
    const SiftedText sifted(text);
    QList<Alarm> alarms;
    for (const Pattern &pattern : patterns) {
        for (const QRegularExpressionMatch &match : sifted.matchesOf(pattern.expression, pattern.cues)) {
            const QStringView before = QStringView(text).first(match.capturedStart()).right(longestLead);
            if (!pattern.isHarmless
                || !pattern.isHarmless({before.sliced(before.lastIndexOf(u'\n') + 1).toString(), isProgram}))
                alarms += Alarm{pattern.kind, {match.capturedStart(), match.capturedEnd()}};
        }
    }
    return alarms;
}

} // namespace skillwright
