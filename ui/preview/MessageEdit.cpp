#include "ui/preview/MessageEdit.h"

#include "core/base/Strings.h"
#include "ui/common/FlowLayout.h"
#include "ui/common/Pill.h"
#include "ui/common/Widgets.h"
#include "ui/session/Session.h"

#include <QRegularExpression>

namespace skillwright {

MessageEdit::MessageEdit(Session &session)
    : m_session(session)
    , m_completionBar(named(new QWidget(this), "completions"))
    , m_completionLayout(new FlowLayout(m_completionBar))
{
    setAccessibleName(Tr::tr("A message to try"));
    setPlaceholderText(Tr::tr("Type what someone might ask the agent"));
    setTabChangesFocus(true);
    document()->setDocumentMargin(8);
    setFixedHeight(2 * fontMetrics().lineSpacing() + 26);
    m_completionBar->hide();

    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        Request request = m_session.request();
        if (std::exchange(request.message, message()) != message())
            m_session.setRequest(request);
    });
    connect(this, &QPlainTextEdit::cursorPositionChanged, this, &MessageEdit::offerCompletions);
    connect(&session, &Session::previewChanged, this, &MessageEdit::followSession);
}

bool MessageEdit::focusNextPrevChild(bool next)
{
    if (!next || m_completions.isEmpty())
        return QPlainTextEdit::focusNextPrevChild(next);
    complete(m_completions.first());
    return true;
}

QString MessageEdit::message() const
{
    return rawTextOf(*document());
}

void MessageEdit::followSession()
{
    // Other panes set the message too.
    if (const QString wanted = m_session.request().message; wanted != message()) {
        const QSignalBlocker blocker(this);
        selectAll();
        insertPlainText(wanted);
    }
    // For an older message, the marks that are there move with the text until the next turn arrives.
    if (m_session.preview()->request.message == message())
        markMatches();
}

void MessageEdit::markMatches()
{
    constexpr qsizetype maxMarks = 300;
    QMap<Range, Tone> toneAt;
    if (const Result<Turn> &turn = m_session.preview()->turn) {
        for (const Verdict &verdict : turn->verdicts) {
            // An estimate is no success.
            const Tone firing = verdict.outcome == Outcome::Listed ? Tone::Accent : Tone::Good;
            for (const Range &match : verdict.matches) {
                if (toneAt.size() < maxMarks && match.end < document()->characterCount()
                    && toneAt.value(match, Tone::Warning) == Tone::Warning)
                    toneAt[match] = verdict.fires() ? firing : Tone::Warning;
            }
        }
    }
    QList<QTextEdit::ExtraSelection> marks;
    for (const auto &[range, tone] : toneAt.asKeyValueRange()) {
        QTextEdit::ExtraSelection mark{cursorOver(*document(), range), {}};
        mark.format.setBackground(colours().soft(tone));
        mark.format.setUnderlineStyle(tone == Tone::Warning ? QTextCharFormat::DotLine
                                                            : QTextCharFormat::SingleUnderline);
        mark.format.setUnderlineColor(colours().strong(tone));
        marks += mark;
    }
    setExtraSelections(marks);
}

void MessageEdit::offerCompletions()
{
    constexpr qsizetype maxOffered = 6;
    // A slash command stands first; a `$name` anywhere.
    static const QRegularExpression command(uR"((?:\A/(?:skill )?|\$)\S{0,64}\z)"_s);
    const QRegularExpressionMatch match = command.match(message().left(textCursor().position()));
    m_typedCommand = {match.capturedStart(), match.capturedEnd()};

    QStringList completions;
    if (match.hasMatch() && m_session.preview()) {
        const QString typed = match.captured();
        for (const Skill &skill : m_session.preview()->library->listing()) {
            if (completions.size() == maxOffered)
                break;
            const QString offered = m_session.setup().commandFor(skill);
            const bool fitsName = offered.startsWith(typed.front())
                                  && skill.name().startsWith(QStringView(typed).sliced(1), Qt::CaseInsensitive);
            if (offered.startsWith(typed, Qt::CaseInsensitive) || fitsName)
                completions += offered;
        }
    }
    if (std::exchange(m_completions, completions) == completions)
        return;
    clearLayout(m_completionLayout);
    for (const QString &completion : std::as_const(completions)) {
        auto *const pill = new Pill(Pill::Use::Button, completion.left(60),
                                    m_completionLayout->count() == 0 ? Tone::Accent : Tone::Neutral);
        connect(pill, &Pill::clicked, this, [this, completion] { complete(completion); });
        m_completionLayout->insertWidget(m_completionLayout->count(), pill);
    }
    m_completionBar->setVisible(!completions.isEmpty());
}

void MessageEdit::complete(const QString &command)
{
    QTextCursor cursor = textCursor();
    cursor.setPosition(int(m_typedCommand.start));
    cursor.setPosition(int(m_typedCommand.end), QTextCursor::KeepAnchor);
    cursor.insertText(command + u' ');
    setTextCursor(cursor);
    setFocus();
}

} // namespace skillwright
