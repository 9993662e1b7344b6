#include "core/checks/Catchwords.h"

#include "core/base/Strings.h"

#include <algorithm>

namespace skillwright {
namespace {

/// The words of a message that could tell a skill from others: the best by `meritOf`, and then the longest, first.
QStringList tellingWordsOf(const QString &message, const std::function<int(const Keyword &)> &meritOf)
{
    constexpr qsizetype maxWords = 6;
    constexpr qsizetype longestUnspaced = 4;
    QSet<QString> taken;
    QList<std::pair<int, QString>> candidates;
    const FoldedText folded(message);
    const auto consider = [&](Range range) {
        const QString text = range.in(folded.text()).toString();
        if (isEverydayWord(text) || text.front().isDigit() || taken.contains(stemOf(text)))
            return;
        taken += stemOf(text);
        const QString word = folded.originOf(range).in(message).toString().toLower();
        candidates.emplace_back(-100 * meritOf(Keyword(word)) - int(text.size()), word);
    };
    for (const auto &[range, isUnspaced] : folded.words()) {
        if (!isUnspaced && range.length() >= 3)
            consider(range);
        // Where words end is not known there, so each short stretch is tried.
        for (qsizetype start = range.start; isUnspaced && start < range.end; ++start) {
            for (qsizetype end = start + 2; end <= std::min(start + longestUnspaced, range.end); ++end)
                consider({start, end});
        }
    }
    std::ranges::stable_sort(candidates, {}, &std::pair<int, QString>::first);
    QStringList words;
    for (const auto &candidate : candidates.mid(0, maxWords))
        words += candidate.second;
    return words;
}

} // namespace

QStringList suggestedTriggerWords(const QString &title, const QString &purpose, const QStringList &examples)
{
    const auto holds = [](const QString &text, const Keyword &word) {
        return !MessageWords(text).find(word).isEmpty();
    };
    const auto meritOf = [&](const Keyword &word) {
        return 3 * int(holds(title, word)) + 2 * int(holds(purpose, word))
               + int(std::ranges::count_if(examples, [&](const QString &example) { return holds(example, word); }));
    };
    constexpr qsizetype maxExamples = 10;
    QStringList words;
    for (const QString &example : examples.mid(0, maxExamples)) {
        if (std::ranges::none_of(words, [&](const QString &word) { return holds(example, Keyword(word)); }))
            words += tellingWordsOf(example.left(300), meritOf).mid(0, 1);
    }
    return words;
}

QList<Catchword> catchwordsFor(const Setup &setup, const Library &library, const Skill &skill, Request request)
{
    request.focus.clear();
    request.skipsEstimate = true;
    const Result<Turn> turn = setup.turnFor(library, request);
    if (!turn || !skill.isLoaded() || turn->modelChooses)
        return {};
    if (const Outcome outcome = turn->verdicts[library.indexOf(skill)].outcome;
        outcome == Outcome::Triggered || outcome == Outcome::Listed)
        return {};
    // A first trigger word would end the ranking of a skill that relies on its description.
    const bool isRanked = turn->verdicts[library.indexOf(skill)].isEstimate && !skill.fields().has(Field::Keywords);
    const Field field = setup.agent->keysFor(Field::Keywords) && !isRanked ? Field::Keywords : Field::Description;

    const TextFile file(library.bytesOf(skill.path()).valueOr({}));
    const auto catches = [&](const Catchword &catchword) {
        const Result<TextEdit> edit = editAdding(catchword, *setup.agent, file.text());
        const Result<QByteArray> bytes = file.encodeWith(edit);
        if (!bytes)
            return false;
        const Library edited = library.withUnsaved({{skill.path(), *bytes}});
        return setup.turnFor(edited, request)->verdicts[library.indexOf(skill)].outcome == Outcome::Triggered;
    };

    QHash<QStringList, int> rivals;
    for (const Skill &other : library.listing()) {
        for (const Keyword &keyword : other.file->keywords)
            rivals[keyword.stems] += keyword.stems.isEmpty() ? 0 : 1;
    }
    const MessageWords described(skill.file->description);
    const QStringList words = tellingWordsOf(request.message.left(2000), [&](const Keyword &word) {
        return int(field == Field::Keywords && !described.find(word).isEmpty()) - rivals.value(word.stems);
    });
    QList<Catchword> found;
    for (const QString &word : words) {
        if (catches({word, field}))
            found += Catchword{word, field};
    }
    // A description may need several, which count for more in the message's own order.
    for (qsizetype count = 2; found.isEmpty() && field == Field::Description && count <= words.size(); ++count) {
        QStringList phrase = words.first(count);
        std::ranges::sort(phrase, {},
                          [&](const QString &word) { return request.message.indexOf(word, 0, Qt::CaseInsensitive); });
        if (const Catchword together{phrase.join(u", "), field}; catches(together))
            found += together;
    }
    return found;
}

Result<TextEdit> editAdding(const Catchword &catchword, const Agent &agent, const QString &text)
{
    const FieldValues written = readFields(readHeader(text).root, text, agent.fields);
    if (catchword.field == Field::Keywords)
        return editField(text, *agent.keysFor(Field::Keywords), written.list(Field::Keywords) << catchword.words,
                         agent.spelling);
    QString description = written.text(Field::Description).trimmed();
    if (!description.isEmpty() && description.back().isLetterOrNumber())
        description += u'.';
    description += u' ' + Tr::tr("Also use it for: %1.").arg(catchword.words);
    return editField(text, keysOf(Field::Description), description.trimmed(), agent.spelling);
}

} // namespace skillwright
