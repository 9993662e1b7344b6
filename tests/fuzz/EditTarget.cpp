#include "tests/fuzz/Targets.h"

// The input has parts with a zero byte between them: a skill file, a byte of choices and a dotted key, and the
// words of the value.

namespace skillwright::fuzzing {
namespace {

HeaderValue valueChosenBy(uchar choices, const QStringList &words)
{
    static constexpr std::array types{FieldType::Text, FieldType::List, FieldType::Number, FieldType::Flag};
    return words.isEmpty() ? Absent{} : valueFromWords(types.at(choices % types.size()), words).valueOr(Absent{});
}

bool readsBackAs(const YamlNode *node, const HeaderValue &value)
{
    if (const auto *items = std::get_if<QStringList>(&value))
        return node && listOf(*node) == *items;
    if (const auto *bare = std::get_if<Bare>(&value))
        return node && node->text == bare->text;
    if (const auto *text = std::get_if<QString>(&value))
        return node && node->text == *text;
    return !node;
}

/// Each key and value beside the paths, as it is spelled in the file.
QStringList spellingsBeside(const QList<KeyPath> &paths, const QString &text)
{
    QStringList spellings;
    const Header header = readHeader(text);
    for (const YamlNode &member : header.root.children) {
        if (std::ranges::none_of(paths, [&](const KeyPath &path) { return path.first() == member.key; }))
            spellings += Range{member.keyRange.start, member.range.end}.in(text).trimmed().toString();
    }
    return spellings;
}

/// Gives the edited text.
QString requireConfined(const TextFile &file, const TextEdit &edit, const QList<KeyPath> &paths)
{
    const QString &before = file.text();
    require(liesIn(edit.range, {0, before.size()}), "an edit lies in the file");
    QString after = applied(before, {edit});
    const Header header = readHeader(before);
    require(after.startsWith(before.first(header.block.start)) && after.endsWith(before.sliced(header.bodyStart())),
            "an edit leaves all but the header");
    require(spellingsBeside(paths, after) == spellingsBeside(paths, before), "an edit leaves the other keys");
    const Result<QByteArray> saved = file.encode(after);
    require(!saved || TextFile(*saved).text() == after, "an edited file is read as it was saved");
    return after;
}

} // namespace

void fuzzEdit(const QByteArray &input)
{
    const QByteArrayList parts = input.split('\0');
    if (parts.size() < 2 || parts[1].isEmpty())
        return;
    const TextFile file(parts[0]);
    const auto choices = uchar(parts[1][0]);
    const Spelling spelling{(choices & 4) != 0, (choices & 8) != 0, (choices & 16) != 0, (choices & 32) != 0};
    const KeyPath path = QString::fromUtf8(parts[1].sliced(1)).split(u'.');
    QStringList words;
    for (const QByteArray &word : parts.sliced(2))
        words += QString::fromUtf8(word);
    const HeaderValue value = valueChosenBy(choices, words);

    if (const Result<TextEdit> edit = editHeader(file.text(), path, value, spelling)) {
        const Header edited = readHeader(requireConfined(file, *edit, {path}));
        require(readsBackAs(edited.root.find(path), value), "an edited key reads back as the value");
    }

    const std::optional<Field> field = fieldAt(path);
    const auto *const items = std::get_if<QStringList>(&value);
    if (!field || !items || !specOf(*field).isList())
        return;
    const FieldKeys keys = keysOf(*field);
    if (const Result<TextEdit> edit = editField(file.text(), keys, value, spelling)) {
        const QString after = requireConfined(file, *edit, keys.paths);
        const QStringList read = readFields(readHeader(after).root, after, {keys}).list(*field);
        // The items of a list that is spread over several keys keep their places.
        require(QSet(read.begin(), read.end()) == QSet(items->begin(), items->end()),
                "an edited field reads back as the items");
    }
}

} // namespace skillwright::fuzzing
