#include "ui/install/TickList.h"

#include "core/base/Strings.h"
#include "core/checks/Review.h"
#include "ui/common/Widgets.h"

#include <QLineEdit>
#include <QListWidget>

namespace skillwright {
namespace {

enum TickListRole { SuggestedRole = Qt::UserRole, WordsRole };

} // namespace

TickList::TickList()
    : m_filter(named(new QLineEdit, "filterFound", Tr::tr("Search this list")))
    , m_rows(named(new QListWidget, "found", Tr::tr("Skills that were found")))
{
    m_filter->setPlaceholderText(m_filter->accessibleName());
    m_filter->setClearButtonEnabled(true);
    m_rows->setUniformItemSizes(true);
    m_rows->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_rows->setIconSize({16, 16});
    QPushButton *const all = named(pushButton(Tr::tr("Tick all"), "link"), "tickAll");
    all->setToolTip(plainToolTip(Tr::tr("Except those that need reading first, and those that you have.")));
    QPushButton *const none = named(pushButton(Tr::tr("Tick none"), "link"), "tickNone");
    m_buttons = panel(row({all, none, Stretch{}}));
    setLayout(column({m_filter, Growing{m_rows}, m_buttons}));
    setFocusProxy(m_rows);
    for (const Tone tone : {Tone::Neutral, Tone::Accent, Tone::Warning, Tone::Error})
        m_icons.insert(tone, iconOf(tone));

    connect(all, &QPushButton::clicked, this, [this] { tickShown(true); });
    connect(none, &QPushButton::clicked, this, [this] { tickShown(false); });
    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &words) {
        for (int row = 0; row < m_rows->count(); ++row)
            m_rows->setRowHidden(
                row, !m_rows->item(row)->data(WordsRole).toString().contains(words.trimmed(), Qt::CaseInsensitive));
    });
}

bool TickList::isLong() const
{
    constexpr int maxShort = 4;
    return m_rows->count() > maxShort;
}

void TickList::setCount(qsizetype count)
{
    const QSignalBlocker blocker(m_rows);
    m_rows->addItems(QStringList(count, u" "_s));
    m_filter->setVisible(isLong());
    m_buttons->setVisible(isLong());
    m_rows->ensurePolished();
    if (!isLong())
        m_rows->setFixedHeight(int(count) * (m_rows->fontMetrics().height() + 14) + 12);
}

void TickList::setRow(int row, const QString &name, const QString &state, Tone tone, bool isSuggested,
                      const QString &words)
{
    const QSignalBlocker blocker(m_rows);
    QListWidgetItem *const item = m_rows->item(row);
    // A line separator is the one break that Qt's own delegate draws.
    item->setText(withHiddenCharactersShown(name) + (isLong() ? u"\u2028" : u" · ") + state);
    item->setIcon(m_icons.value(tone));
    item->setData(SuggestedRole, isSuggested);
    item->setData(WordsRole, QString(name + u'\n' + state + u'\n' + words));
}

void TickList::tickShown(bool isTicked)
{
    {
        const QSignalBlocker blocker(m_rows);
        for (int row = 0; row < m_rows->count(); ++row) {
            QListWidgetItem *const item = m_rows->item(row);
            const bool applies = !isTicked || (!item->isHidden() && item->data(SuggestedRole).toBool());
            if (applies && item->data(Qt::CheckStateRole).isValid())
                item->setCheckState(isTicked ? Qt::Checked : Qt::Unchecked);
        }
    }
    emit tickedMany();
}

} // namespace skillwright
