#include "ui/common/TextView.h"

#include "core/base/Strings.h"

namespace skillwright {
namespace {

constexpr qsizetype LongestPassageShown = 100'000;

/// The passages, with each unchanged one cut down to `context` lines around its neighbours.
QList<Passage> abridged(QList<Passage> passages, int context)
{
    for (qsizetype i = 0; i < passages.size(); ++i) {
        QString &text = passages[i].text;
        if (passages[i].change == Passage::Change::Kept && text.count(u'\n') > 2 * context + 1) {
            const QString head = i > 0 ? text.section(u'\n', 0, context) + u'\n' : QString();
            const QString tail = i + 1 < passages.size() ? u'\n' + text.section(u'\n', -context - 1) : QString();
            text = head + u'⋯' + tail;
        }
        if (text.size() > LongestPassageShown)
            text = text.left(LongestPassageShown) + u'⋯';
        // A change of nothing but white space would be invisible.
        if (passages[i].change != Passage::Change::Kept && text.trimmed().isEmpty())
            text.replace(u'\n', u"¶\n"_s).replace(u'\t', u'→');
    }
    return passages;
}

} // namespace

TextView::TextView(const QString &accessibleName)
{
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    document()->setDocumentMargin(12);
}

void TextView::addHeading(const QString &text, qreal scale, std::optional<Tone> tone)
{
    QTextCharFormat format;
    if (tone)
        format.setForeground(colours().strong(*tone));
    format.setFont(scaledFont(scale, QFont::DemiBold));
    if (!document()->isEmpty())
        startLine();
    startLine();
    write(text, format);
}

void TextView::addLine(const QString &text, std::optional<Tone> tone)
{
    QTextCharFormat format;
    if (tone)
        format.setForeground(colours().strong(*tone));
    startLine();
    write(text, format);
}

void TextView::addCode(const QString &text)
{
    QTextCharFormat format;
    format.setFont(fixedFont(0.95));
    startLine();
    write(text.left(LongestPassageShown), format);
}

void TextView::addAside(const QString &text)
{
    QTextCharFormat format;
    format.setFont(scaledFont(0.85));
    format.setForeground(colours().quiet);
    write(u"   " + text, format);
}

void TextView::addComparison(const QString &before, const QString &after)
{
    if (before == after) {
        addLine(Tr::tr("The words are the same in both."), Tone::Neutral);
        return;
    }
    startLine();
    for (const Passage &passage : abridged(compareWords(before, after), 3)) {
        QTextCharFormat format;
        format.setFont(fixedFont(0.95));
        if (passage.change != Passage::Change::Kept) {
            const bool isAdded = passage.change == Passage::Change::Added;
            format.setForeground(colours().strong(isAdded ? Tone::Good : Tone::Error));
            format.setBackground(colours().soft(isAdded ? Tone::Good : Tone::Error));
            format.setFontUnderline(isAdded);
            format.setFontStrikeOut(!isAdded);
        }
        write(passage.text, format);
    }
}

void TextView::addOneSide(const QString &before, const QString &after, Passage::Change side)
{
    startLine();
    for (const Passage &passage : abridged(compareWords(before, after), 2)) {
        // Neither side is the wrong one, so both are marked alike.
        QTextCharFormat format;
        if (passage.change == side) {
            format.setBackground(colours().soft(Tone::Warning));
            format.setFontWeight(QFont::DemiBold);
        }
        if (passage.change == side || passage.change == Passage::Change::Kept)
            write(passage.text, format);
    }
}

void TextView::rewind()
{
    moveCursor(QTextCursor::Start);
}

void TextView::write(const QString &text, const QTextCharFormat &format)
{
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    cursor.insertText(text, format);
}

void TextView::startLine()
{
    if (!document()->isEmpty())
        write(u"\n"_s, {});
}

QString comparisonToolTip(const QString &title, const QString &before, const QString &after)
{
    constexpr qsizetype longestPiece = 240;
    constexpr qsizetype maxPieces = 24;
    QString html = u"<b>" + title.toHtmlEscaped() + u"</b><p style=\"white-space:pre-wrap\">";
    for (const Passage &passage : abridged(compareWords(before, after), 0).mid(0, before == after ? 0 : maxPieces)) {
        const QString text = (passage.text.size() > longestPiece
                                  ? passage.text.left(longestPiece / 2) + u'⋯' + passage.text.right(longestPiece / 2)
                                  : passage.text)
                                 .toHtmlEscaped();
        if (passage.change == Passage::Change::Kept)
            html += text;
        else if (passage.change == Passage::Change::Added)
            html += u"<u style=\"color:%1\">%2</u>"_s.arg(colours().good.name(), text);
        else
            html += u"<s style=\"color:%1\">%2</s>"_s.arg(colours().error.name(), text);
    }
    return html + u"</p>";
}

} // namespace skillwright
