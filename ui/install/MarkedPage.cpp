#include "ui/install/MarkedPage.h"

#include "core/base/Strings.h"
#include "core/skill/Header.h"

#include <QImage>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace skillwright {
namespace {

// Qt does not tell which line a block came from, so these go through its parser with the text and are then removed.
constexpr QChar AlarmMark(0xE000);
constexpr QChar ActionMark(0xE001);
constexpr QChar Spacer(0xE002);

QString withMarks(const QString &text, const QMap<int, Tone> &marks)
{
    static const QRegularExpression firstWord(uR"(^[\s>]*(?:[-*+] +(?:\[[ xX]\] )?|\d+[.)] +)?[^\p{L}\d\[<]*\K)"_s);
    // The definition of a link is not shown, whatever is written in it. Nor is what follows a fence's language.
    static const QRegularExpression definition(uR"(^[\s>*+-]*\K(?=\[[^\]]+\]:))"_s);
    static const QRegularExpression longFence(uR"(^(\s*)((?:```+|~~~+)\s*[\w+#-]*)\s+([^`]+)\z)"_s);
    QStringList lines = text.split(u'\n');
    for (qsizetype i = 0; i < lines.size(); ++i) {
        QString &line = lines[i];
        line.replace(longFence, u"\\1\\2\n\\1\\3"_s);
        if (const QRegularExpressionMatch found = definition.match(line); found.hasMatch())
            line.insert(found.capturedEnd(), Spacer);
        if (const auto mark = marks.find(int(i + 1)); mark != marks.end())
            line.insert(firstWord.match(line).capturedEnd(), *mark == Tone::Error ? AlarmMark : ActionMark);
    }
    const QString marked = lines.join(u'\n');
    const qsizetype bodyStart = readHeader(marked).bodyStart();
    const QString fence = u"~"_s.repeated(12) + u'\n';
    return bodyStart == 0 ? marked
                          : fence + marked.first(bodyStart).trimmed() + u'\n' + fence + marked.sliced(bodyStart);
}

} // namespace

MarkedPage::MarkedPage(const QString &text, const QMap<int, Tone> &marks, Colours palette)
    : m_colours(std::move(palette))
{
    setUndoRedoEnabled(false);
    setMarkdown(withMarks(text, marks), {MarkdownDialectGitHub, MarkdownNoHTML});
    spellOutLinks();
    dress();
    setDocumentMargin(16);
}

// After an empty answer, Qt would load the file by itself.
QVariant MarkedPage::loadResource(int /*type*/, const QUrl & /*name*/)
{
    return QImage(1, 1, QImage::Format_Mono);
}

void MarkedPage::spellOutLinks()
{
    QList<TextEdit> edits;
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QTextFragment fragment = part.fragment();
            const QTextCharFormat format = fragment.charFormat();
            const int end = fragment.position() + fragment.length();
            QStringList unseen{format.stringProperty(QTextFormat::ImageAltText),
                               format.stringProperty(QTextFormat::ImageName),
                               format.stringProperty(QTextFormat::ImageTitle), format.toolTip(),
                               format.anchorHref().endsWith(fragment.text()) ? QString() : format.anchorHref()};
            unseen.removeAll(QString());
            unseen.removeDuplicates();
            if (!unseen.isEmpty())
                edits.prepend(
                    {{format.isImageFormat() ? fragment.position() : end, end}, u" (" + unseen.join(u' ') + u')'});
        }
    }
    QTextCharFormat quiet;
    quiet.setForeground(m_colours.quiet);
    QTextCursor cursor(this);
    for (const TextEdit &edit : std::as_const(edits)) {
        cursor.setPosition(int(edit.range.start));
        cursor.setPosition(int(edit.range.end), QTextCursor::KeepAnchor);
        cursor.insertText(edit.replacement, quiet);
    }
}

void MarkedPage::dress()
{
    static const QRegularExpression anyMark(u"[%1-%2]"_s.arg(AlarmMark).arg(Spacer));
    for (QTextBlock block = begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0)
            format.setTopMargin(16);
        if (format.hasProperty(QTextFormat::BlockCodeLanguage))
            format.setBackground(m_colours.neutralSoft);
        if (const bool isAlarm = block.text().contains(AlarmMark); isAlarm || block.text().contains(ActionMark)) {
            format.setBackground(m_colours.soft(isAlarm ? Tone::Error : Tone::Warning));
            block.setUserState(1);
        }
        format.setNonBreakableLines(false);
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextCursor mark = find(anyMark); !mark.isNull(); mark = find(anyMark, mark))
        mark.removeSelectedText();
    for (QTextFrame *frame : rootFrame()->childFrames()) {
        if (auto *const table = qobject_cast<QTextTable *>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(false);
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setCellSpacing(0);
            format.setTopMargin(8);
            format.setBottomMargin(8);
            format.setBorder(0.5);
            format.setBorderBrush(m_colours.border);
            format.setCellPadding(6);
            table->setFormat(format);
        }
    }
}

} // namespace skillwright
