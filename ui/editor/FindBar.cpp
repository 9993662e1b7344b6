#include "ui/editor/FindBar.h"

#include "core/base/Strings.h"
#include "ui/common/Widgets.h"
#include "ui/editor/EditorStack.h"

#include <QLineEdit>

namespace skillwright {

FindBar::FindBar(EditorStack &editors)
    : m_editors(editors)
    , m_wanted(named(new QLineEdit, "wanted", Tr::tr("Find")))
    , m_count(named(plainLabel({}, "quiet"), "foundCount"))
    , m_replacement(named(new QLineEdit, "replacement", Tr::tr("Replace with")))
{
    const auto wired = [this](QPushButton *button, auto run) {
        connect(button, &QPushButton::clicked, this, run);
        return button;
    };
    for (QLineEdit *field : {m_wanted, m_replacement})
        field->setPlaceholderText(field->accessibleName());
    setLayout(column({row({Growing{m_wanted}, m_count, wired(pushButton(Tr::tr("Previous")), [this] { step(-1); }),
                           wired(pushButton(Tr::tr("Next")), [this] { step(1); }),
                           wired(iconButton(u"cross"_s, Tr::tr("Close")), [this] { hide(); })}),
                      row({Growing{m_replacement}, wired(pushButton(Tr::tr("Replace")), [this] { replace(false); }),
                           wired(pushButton(Tr::tr("Replace all")), [this] { replace(true); })})},
                     4));
    hide();
    connect(m_wanted, &QLineEdit::textChanged, this, [this] {
        markPlaces();
        step(0);
    });
    connect(m_wanted, &QLineEdit::returnPressed, this, [this] { step(1); });
    connect(m_replacement, &QLineEdit::returnPressed, this, [this] { replace(false); });
    connect(&editors, &EditorStack::edited, this, &FindBar::markPlaces);
}

void FindBar::open()
{
    show();
    if (const QString selected = m_editors.editor().selectedText(); !selected.isEmpty() && !selected.contains(u'\n'))
        m_wanted->setText(selected);
    m_wanted->setFocus();
    m_wanted->selectAll();
    markPlaces();
}

void FindBar::step(int direction)
{
    const QList<Range> found = places();
    if (found.isEmpty())
        return;
    const qsizetype next = std::ranges::lower_bound(
                               found, m_editors.editor().selection().start + std::max(direction, 0), {}, &Range::start)
                           - found.begin();
    m_editors.editor().select(found[(next + std::min(direction, 0) + found.size()) % found.size()]);
}

void FindBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_editors.setFocus();
    hide();
}

void FindBar::hideEvent(QHideEvent * /*event*/)
{
    m_editors.editor().mark(Editor::Layer::Found, {});
}

QList<Range> FindBar::places() const
{
    return m_editors.editor().placesOf(m_wanted->text());
}

void FindBar::markPlaces()
{
    constexpr qsizetype maxMarked = 500;
    if (!isVisible())
        return;
    const QList<Range> found = places();
    m_count->setText(m_wanted->text().isEmpty() ? QString() : Tr::tr("%1 found").arg(grouped(found.size())));
    QTextCharFormat format;
    format.setBackground(colours().warningSoft);
    m_editors.editor().markAlike(Editor::Layer::Found, found.mid(0, maxMarked), format);
}

void FindBar::replace(bool all)
{
    QList<Range> found = places();
    found.removeIf([&, selected = m_editors.editor().selection()](Range place) { return !all && place != selected; });
    m_editors.editor().replace(found, m_replacement->text());
    step(0);
}

} // namespace skillwright
