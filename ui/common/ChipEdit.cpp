#include "ui/common/ChipEdit.h"

#include "core/base/Strings.h"
#include "ui/common/FlowLayout.h"
#include "ui/common/Pill.h"
#include "ui/common/Widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>

namespace skillwright {
namespace {

// More would be unusable anyway; the rest stay in the file.
constexpr qsizetype MaxChips = 200;

} // namespace

ChipEdit::ChipEdit(const QString &placeholder, const QStringList &suggestions)
    : m_flow(new FlowLayout(this))
    , m_entry(new QLineEdit)
{
    setLook(this, "box");
    setLook(m_entry, "bare");
    setCursor(Qt::IBeamCursor);
    setFocusProxy(m_entry);
    m_flow->setContentsMargins(6, 3, 6, 3);
    m_flow->addWidget(m_entry);
    m_entry->setPlaceholderText(placeholder);
    m_entry->setAccessibleName(placeholder);
    m_entry->setMinimumSize(fontMetrics().horizontalAdvance(placeholder) + 12, fontMetrics().height() + 6);
    m_entry->installEventFilter(this);

    if (!suggestions.isEmpty()) {
        // Only these are valid, so they are chosen and not typed.
        QPushButton *const add = named(pushButton(u"+ " + placeholder, "link"), "addChoice");
        add->setMenu(new QMenu(add));
        for (const QString &suggestion : suggestions)
            add->menu()->addAction(suggestion, this, [this, suggestion] { addItems(suggestion); });
        m_flow->addWidget(add);
        m_entry->hide();
        setFocusProxy(add);
        unsetCursor();
    }
    connect(m_entry, &QLineEdit::editingFinished, this, &ChipEdit::addTyped);
    connect(m_entry, &QLineEdit::textEdited, this, [this](const QString &text) {
        // Inside `Bash(a, b)` a comma ends nothing.
        if (text.endsWith(u',') && text.count(u'(') <= text.count(u')'))
            addTyped();
    });
}

void ChipEdit::setItems(const QStringList &items)
{
    if (items == m_items)
        return;
    m_items = items;
    for (Pill *chip : std::exchange(m_chips, {})) {
        m_flow->removeWidget(chip);
        chip->hide();
        chip->deleteLater();
    }
    for (const QString &item : items.mid(0, MaxChips)) {
        auto *const chip = new Pill(Pill::Use::Chip, item);
        chip->setCursor(Qt::ArrowCursor);
        connect(chip, &Pill::clicked, this, [this, index = m_chips.size()] { remove(index); });
        m_flow->insertWidget(int(m_chips.size()), chip);
        m_chips += chip;
    }
    mark(m_marked);
}

void ChipEdit::mark(const QStringList &items)
{
    m_marked = items;
    for (Pill *chip : std::as_const(m_chips))
        chip->setLabel(chip->label(),
                       items.contains(chip->label().trimmed(), Qt::CaseInsensitive) ? Tone::Good : Tone::Neutral);
}

bool ChipEdit::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        setStyleProperty(this, "active", event->type() == QEvent::FocusIn);

    if (event->type() == QEvent::KeyPress && m_entry->text().isEmpty() && !m_items.isEmpty()) {
        const auto *const key = static_cast<QKeyEvent *>(event);
        if (key->key() == Qt::Key_Backspace && !key->isAutoRepeat())
            remove(m_items.size() - 1);
    }
    return QFrame::eventFilter(watched, event);
}

void ChipEdit::mousePressEvent(QMouseEvent *)
{
    setFocus();
}

void ChipEdit::addTyped()
{
    const QString typed = m_entry->text().replace(u'\n', u',').replace(u'，', u',').replace(u'、', u',');
    m_entry->clear();
    addItems(typed);
}

void ChipEdit::addItems(const QString &typed)
{
    QStringList items = m_items;
    for (const QString &item : splitAtCommas(typed)) {
        if (!items.contains(item, Qt::CaseInsensitive))
            items += item;
    }
    if (items != m_items)
        emit itemsEdited(items);
}

void ChipEdit::remove(qsizetype index)
{
    QStringList items = m_items;
    items.removeAt(index);
    setFocus();
    emit itemsEdited(items);
}

} // namespace skillwright
