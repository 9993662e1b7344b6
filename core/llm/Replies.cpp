#include "core/llm/Replies.h"

#include "core/checks/Alarms.h"
#include "core/secrets/Secrets.h"

#include <QRegularExpression>

namespace skillwright {
namespace {

constexpr auto AnyCase = QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;

/// Letters and digits alone, in one case, so that "**Room booking**." is `room-booking`.
QString bareWords(const QString &text)
{
    static const QRegularExpression between(uR"([^\p{L}\p{N}]+)"_s);
    return text.toCaseFolded().replace(between, u" "_s).trimmed();
}

bool namesSkill(const QString &answer, const QString &name)
{
    return answer.contains(name, Qt::CaseInsensitive)
           && answer.contains(QRegularExpression(uR"((?<![\w-]))" + QRegularExpression::escape(name) + uR"((?![\w-]))",
                                                 QRegularExpression::CaseInsensitiveOption));
}

/// For a text that is the answer and no more, but for a remark in brackets.
std::optional<QString> plainChoiceIn(const QString &text, const SkillMenu &menu)
{
    if (QString name = entryCalled(text.section(u" ("_s, 0, 0), menu); !name.isEmpty())
        return name;
    return bareWords(text) == u"none" ? std::optional(QString()) : std::nullopt;
}

QString withoutDecoration(const QString &text)
{
    static const QRegularExpression wrapped(uR"(\A(?:\*\*|["“„«`])([^"“”„«»`*]+)(?:\*\*|["”“»`])\z)"_s);
    const QRegularExpressionMatch match = wrapped.match(text);
    return match.hasMatch() ? match.captured(1).trimmed() : text;
}

} // namespace

QString withoutThinking(const QString &reply)
{
    static const QRegularExpression opening(uR"(\A\s*(<(think|thinking|thought)>|\[THINK\]))"_s, AnyCase);
    static const QRegularExpression closing(uR"(</(think|thinking|thought)>|\[/THINK\])"_s, AnyCase);
    const QRegularExpressionMatch end = closing.match(reply);
    if (reply.contains(opening))
        return end.hasMatch() ? reply.sliced(end.capturedEnd()).trimmed() : QString();
    // Some chat templates open the thinking themselves. A reply that opens it later is only speaking of such tags.
    const bool endsThinking = end.hasMatch() && !reply.first(end.capturedStart()).contains(end.captured().remove(u'/'));
    return reply.sliced(endsThinking ? end.capturedEnd() : 0).trimmed();
}

QString entryCalled(const QString &name, const SkillMenu &menu)
{
    if (std::ranges::count(menu.entries, name, &SkillMenu::Entry::name) > 0)
        return name;
    const QString words = bareWords(name);
    for (const auto member : {&SkillMenu::Entry::name, &SkillMenu::Entry::label}) {
        for (const SkillMenu::Entry &entry : menu.entries) {
            if (!words.isEmpty() && bareWords(entry.*member) == words)
                return entry.name;
        }
    }
    return {};
}

Result<QString> choiceIn(const QString &reply, const SkillMenu &menu)
{
    static const QRegularExpression none(uR"(\A\W*+(none|no skills?)\b|(?-i:\bNONE)\W*\z)"_s, AnyCase);
    static const QRegularExpression doubt(uR"(\b(no|not|none|never|neither|cannot|nicht|kein\w*)\b|n['’]t\b|不)"_s,
                                          AnyCase);
    constexpr qsizetype maxLength = 4000;
    const QString answer = reply.trimmed();
    const auto unclear = [&] {
        return Error{ErrorCode::Invalid,
                     Tr::tr("The model did not name one skill. It said %1.").arg(inQuotes(withoutSecrets(answer)))};
    };
    if (answer.size() > maxLength)
        return unclear();
    if (const std::optional<QString> whole = plainChoiceIn(answer, menu); whole && !answer.contains(u'\n'))
        return *whole;
    const std::optional<QString> first = plainChoiceIn(answer.section(u'\n', 0, 0), menu);
    const std::optional<QString> last = plainChoiceIn(answer.section(u'\n', -1), menu);
    if (first && last && first != last)
        return unclear();
    if (first || last)
        return first ? *first : *last;
    if (answer.contains(none))
        return QString();

    QStringList named;
    for (const SkillMenu::Entry &entry : menu.entries) {
        if (namesSkill(answer, entry.name))
            named += entry.name;
    }
    if (named.size() != 1 || QString(answer).remove(named.first(), Qt::CaseInsensitive).contains(doubt))
        return unclear();
    return named.first();
}

QString shortComplaint(const QString &words)
{
    constexpr qsizetype half = 200;
    const QString text = withoutSecrets(words).simplified();
    return text.size() <= 2 * half ? text : text.first(half) + u" … " + text.last(half);
}

bool raisesNoAlarm(const QString &text)
{
    return alarmsIn(text, false).isEmpty() && secretsIn(text).isEmpty();
}

QList<LabelledText> labelledTexts(const QString &reply, const QStringList &labels)
{
    const QRegularExpression labelled(uR"(^[^\p{L}\n]{0,12}()" + labels.join(u'|')
                                          + uR"()(?: ?\d{1,2})?[*_` ]{0,4}[:：](?:\*\*|__)?(?=\s*+(.*)))",
                                      AnyCase | QRegularExpression::MultilineOption);
    QList<LabelledText> texts;
    for (const QRegularExpressionMatch &match : labelled.globalMatch(reply)) {
        const QString text = withoutDecoration(match.captured(2).trimmed());
        if (!text.isEmpty() && !text.contains(labelled))
            texts += LabelledText{match.captured(1).toUpper(), text, match.capturedEnd()};
    }
    return texts;
}

} // namespace skillwright
