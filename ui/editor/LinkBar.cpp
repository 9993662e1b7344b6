#include "ui/editor/LinkBar.h"

#include "core/base/Strings.h"
#include "ui/common/Widgets.h"
#include "ui/editor/VisualEditor.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace skillwright {

LinkBar::LinkBar(VisualEditor &editor)
    : m_editor(editor)
    , m_words(named(new QLineEdit, "linkWords", Tr::tr("Words to show")))
    , m_address(named(new QLineEdit, "linkAddress", Tr::tr("Web address or file")))
    , m_remove(named(pushButton(Tr::tr("Remove")), "removeLink"))
{
    QPushButton *const done = named(pushButton(Tr::tr("Done"), "primary"), "setLink");
    setLayout(row({Growing{m_words}, Growing{m_address}, m_remove, done}));
    hide();
    const auto confirm = [this] { finish(m_address->text().trimmed()); };
    for (QLineEdit *field : {m_words, m_address}) {
        field->setPlaceholderText(field->accessibleName());
        connect(field, &QLineEdit::returnPressed, this, confirm);
    }
    connect(done, &QPushButton::clicked, this, confirm);
    connect(m_remove, &QPushButton::clicked, this, [this] { finish({}); });
    connect(&editor, &VisualEditor::stateChanged, this, &QWidget::hide);
}

void LinkBar::open()
{
    const markdown::State state = m_editor.state();
    const markdown::Inline &content = state.body.content(state.from());
    const markdown::Span *const link = content.spanAt(state.from().offset, markdown::Style::Link);
    if (link)
        m_editor.selectPlaces(state.from().at(link->range.start), state.from().at(link->range.end));
    else if (!state.anchor.sharesCell(state.caret))
        m_editor.selectPlaces(state.from(), state.from().at(content.text.size()));
    m_words->setText(m_editor.selectedText());
    m_address->setText(link ? link->target : QString());
    m_remove->setVisible(link != nullptr);
    show();
    m_address->setFocus();
    m_address->selectAll();
}

void LinkBar::finish(QString address)
{
    if (address.startsWith(u"www."))
        address.prepend(u"https://");
    m_editor.setFocus();
    hide();
    m_editor.apply(withLink(m_editor.state(), m_words->text(), address));
}

void LinkBar::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape) {
        QWidget::keyPressEvent(event);
        return;
    }
    m_editor.setFocus();
    hide();
}

} // namespace skillwright
