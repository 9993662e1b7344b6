#include "ui/preview/PromptView.h"

#include "core/base/Strings.h"
#include "core/files/TextFile.h"
#include "ui/common/Theme.h"

#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace skillwright {
namespace {

// Laying out more would stall the typing that the preview follows.
constexpr qsizetype MaxCharactersShown = 40'000;

constexpr int SkillBar = 0;
constexpr int PlainBar = 1;
constexpr int FirstWorkspaceBar = 2;

QColor colourOfBar(int bar)
{
    if (bar < FirstWorkspaceBar)
        return bar == SkillBar ? colours().good : colours().border;
    return colours().sources.at((bar - FirstWorkspaceBar) % colours().sources.size());
}

QString titleOfRole(const QString &role)
{
    if (role == u"system")
        return Tr::tr("Background for the model");
    if (role == u"user")
        return Tr::tr("Sent as your message");
    return role == u"model" ? Tr::tr("As if the model had said it") : Tr::tr("Added by the agent");
}

} // namespace

PromptView::PromptView()
{
    setAccessibleName(Tr::tr("What the agent is sent"));
    setPlaceholderText(Tr::tr("Nothing yet. Type a message above."));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    viewport()->setMouseTracking(true);
    document()->setDocumentMargin(16);
}

/// Turns messages into pieces.
class PromptView::Typesetter
{
public:
    explicit Typesetter(const Library &library)
        : m_library(library)
    {
    }

    const QList<Piece> &pieces() const { return m_pieces; }

    void addMessage(const QString &title, const Segments &segments, qsizetype room)
    {
        if (lengthOf(segments) == 0)
            return;
        startLine({Piece::Look::Role, (m_pieces.isEmpty() ? QString() : u"\n"_s) + title});
        m_bar = PlainBar;
        for (auto segment = segments.begin(); segment != segments.end() && room > 0; ++segment) {
            // A list's label is on its first frame, and takes the colour of what it introduces.
            const auto content = std::find_if(segment, segments.end(), [](const Segment &s) {
                return !s.path.isEmpty() || s.source == Segment::Source::User;
            });
            if (!segment->label.isEmpty() && segment->source != Segment::Source::User)
                addLabel(*segment, content == segments.end() ? *segment : *content);
            else if (segment->source == Segment::Source::User)
                m_bar = PlainBar;
            addText(*segment, room);
            room -= segment->text.size();
        }
        if (room <= 0)
            startLine({Piece::Look::Label, Tr::tr("Too long to show in full. Copy gives all of it.")});
    }

private:
    void startLine(Piece piece)
    {
        if (!m_pieces.isEmpty() && !m_pieces.last().text.endsWith(u'\n'))
            m_pieces.last().text += u'\n';
        piece.text += u'\n';
        m_pieces += piece;
    }

    void addLabel(const Segment &segment, const Segment &content)
    {
        m_bar = content.source == Segment::Source::Skill ? SkillBar : PlainBar;
        if (content.source == Segment::Source::Workspace)
            m_bar = m_nextWorkspaceBar++;
        QStringList facts{segment.label.left(200).simplified()};
        if (!segment.path.isEmpty())
            facts += Tr::tr("%Ln token(s)", nullptr, int(tokensFor(segment.text.size())));
        if (m_library.isUnsaved(segment.path))
            facts += Tr::tr("unsaved");
        startLine({Piece::Look::Label, facts.join(u" · "), segment.path, m_bar});
    }

    void addText(const Segment &segment, qsizetype room)
    {
        const bool isOwn = segment.source != Segment::Source::Frame && segment.source != Segment::Source::Slot;
        const int bar = segment.text.trimmed().isEmpty() ? -1 : m_bar;
        const auto add = [&](Piece::Look look, qsizetype from, qsizetype to) {
            if (const QString text = segment.text.mid(from, std::max<qsizetype>(std::min(to, room) - from, 0));
                !text.isEmpty())
                m_pieces += Piece{look, withLineFeeds(text), segment.path, bar};
        };
        qsizetype done = 0;
        for (const Range &range : segment.substitutions) {
            add(Piece::Look::Text, done, range.start);
            add(Piece::Look::Altered, range.start, range.end);
            done = range.end;
        }
        // The mark of a cut goes on the entry's own line.
        const qsizetype end =
            segment.text.size() - (!segment.dropped.isEmpty() && segment.text.endsWith(u'\n') ? 1 : 0);
        add(isOwn ? Piece::Look::Text : Piece::Look::Quiet, done, end);
        if (!segment.dropped.isEmpty())
            m_pieces += Piece{Piece::Look::Altered,
                              u"⟦" + Tr::tr("%Ln character(s) cut", nullptr, int(segment.dropped.size())) + u"⟧",
                              segment.path, bar};
        add(Piece::Look::Text, end, segment.text.size());
    }

    const Library &m_library;
    QList<Piece> m_pieces;
    int m_bar = PlainBar;
    int m_nextWorkspaceBar = FirstWorkspaceBar;
};

void PromptView::display(const Turn &turn, const Library &library)
{
    Typesetter typesetter(library);
    for (const Message &message : turn.messages)
        typesetter.addMessage(titleOfRole(message.role), message.segments, MaxCharactersShown);
    for (const Message &reference : turn.references)
        typesetter.addMessage(Tr::tr("Not sent now: %1").arg(reference.role), reference.segments,
                              MaxCharactersShown / 4);
    take(typesetter);
}

void PromptView::display(const LoadedSkill &skill, const Library &library)
{
    Typesetter typesetter(library);
    typesetter.addMessage(Tr::tr("When the model loads %1").arg(skill.name.left(80)), underLabel({}, skill.segments),
                          MaxCharactersShown);
    take(typesetter);
}

void PromptView::take(const Typesetter &typesetter)
{
    if (typesetter.pieces() != m_pieces) {
        m_pieces = typesetter.pieces();
        write();
    }
}

void PromptView::write()
{
    const auto formatOf = [](Piece::Look look) {
        QTextCharFormat format;
        const bool isHeading = look == Piece::Look::Role || look == Piece::Look::Label;
        format.setFont(isHeading ? scaledFont(look == Piece::Look::Role ? 0.93 : 0.85, QFont::DemiBold)
                                 : fixedFont(0.93));
        format.setForeground(look == Piece::Look::Label || look == Piece::Look::Quiet ? colours().quiet
                                                                                      : colours().text);
        if (look == Piece::Look::Altered) {
            format.setBackground(colours().warningSoft);
            format.setFontUnderline(true);
        }
        return format;
    };
    const int scrolled = verticalScrollBar()->value();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.select(QTextCursor::Document);
    cursor.removeSelectedText();
    m_starts.clear();
    QMap<Piece::Look, QTextCharFormat> formats;
    for (const Piece &piece : std::as_const(m_pieces)) {
        if (!formats.contains(piece.look))
            formats.insert(piece.look, formatOf(piece.look));
        m_starts.push_back(cursor.position());
        cursor.insertText(piece.text, formats[piece.look]);
    }
    cursor.endEditBlock();
    setTextCursor(QTextCursor(document()));
    verticalScrollBar()->setValue(scrolled);
}

const PromptView::Piece *PromptView::pieceAt(int position) const
{
    const auto next = std::ranges::upper_bound(m_starts, position);
    return next == m_starts.begin() ? nullptr : &m_pieces.at(next - m_starts.begin() - 1);
}

void PromptView::paintEvent(QPaintEvent *event)
{
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF area = blockBoundingGeometry(block).translated(contentOffset());
        if (area.top() > viewport()->height())
            break;
        if (const Piece *const piece = pieceAt(block.position()); piece && piece->bar >= 0)
            painter.fillRect(QRectF(6, area.top(), 3, block.layout()->boundingRect().height() + 1),
                             colourOfBar(piece->bar));
    }
}

void PromptView::mouseMoveEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseMoveEvent(event);
    const Piece *const piece = pieceAt(cursorForPosition(event->pos()).position());
    viewport()->setCursor(piece && !piece->path.isEmpty() ? Qt::PointingHandCursor : Qt::IBeamCursor);
}

void PromptView::mouseReleaseEvent(QMouseEvent *event)
{
    QPlainTextEdit::mouseReleaseEvent(event);
    const Piece *const piece = pieceAt(cursorForPosition(event->pos()).position());
    if (event->button() == Qt::LeftButton && !textCursor().hasSelection() && piece && !piece->path.isEmpty())
        emit sourceClicked(QString(piece->path));
}

void PromptView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::StyleChange)
        write();
    QPlainTextEdit::changeEvent(event);
}

} // namespace skillwright
