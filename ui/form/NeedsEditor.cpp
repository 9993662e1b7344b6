#include "ui/form/NeedsEditor.h"

#include "core/base/Strings.h"
#include "ui/common/FlowLayout.h"
#include "ui/common/Pill.h"
#include "ui/common/Widgets.h"

#include <QLineEdit>
#include <QMenu>

#include <algorithm>

namespace skillwright {

NeedsEditor::NeedsEditor(const QList<Field> &kinds)
    : m_kinds(kinds)
    , m_flow(new FlowLayout(this))
    , m_add(named(pushButton(Tr::tr("+ Add"), "link"), "addNeed", Tr::tr("Add a need")))
    , m_entry(named(new QLineEdit, "newNeed"))
{
    m_flow->setContentsMargins(0, 3, 0, 3);
    m_flow->addWidget(m_add);
    m_flow->addWidget(m_entry);
    m_entry->setMinimumWidth(200);
    m_entry->hide();
    setFocusProxy(m_add);

    auto *const menu = new QMenu(m_add);
    const QList<std::pair<Field, QString>> questions{{Field::Programs, Tr::tr("A program…")},
                                                     {Field::AnyPrograms, Tr::tr("One of several programs…")},
                                                     {Field::Variables, Tr::tr("A setting…")},
                                                     {Field::Settings, Tr::tr("An option of the agent…")}};
    for (const auto &[kind, title] : questions) {
        if (kinds.contains(kind))
            menu->addAction(title, this, [this, kind = kind] { ask(kind); });
    }
    if (kinds.contains(Field::Systems)) {
        menu->addSeparator();
        for (const OperatingSystem system : {OperatingSystem::Windows, OperatingSystem::MacOS, OperatingSystem::Linux})
            menu->addAction(Tr::tr("Works on %1").arg(titleOf(system)), this,
                            [this, system] { add(Field::Systems, idOf(system)); });
    }
    m_add->setMenu(menu);

    connect(m_entry, &QLineEdit::editingFinished, this, [this] {
        const QString typed = m_entry->text();
        m_entry->clear();
        m_add->show();
        m_entry->hide();
        add(m_asked, typed);
    });
}

bool NeedsEditor::handles(Field field)
{
    return specOf(field).type == FieldType::JoinedList;
}

void NeedsEditor::display(const FieldValues &values, const QList<Need> &needs)
{
    const auto isSame = [&](Field kind) { return values.list(kind) == m_values.list(kind); };
    if (needs == m_needs && std::ranges::all_of(std::as_const(m_kinds), isSame))
        return;
    m_values = values;
    m_needs = needs;
    for (QWidget *chip : std::exchange(m_chips, {})) {
        m_flow->removeWidget(chip);
        chip->hide();
        chip->deleteLater();
    }
    constexpr qsizetype maxOfAKind = 50;
    for (const Field kind : std::as_const(m_kinds)) {
        for (const QString &name : values.list(kind).mid(0, maxOfAKind))
            addChip(kind, name);
    }
}

void NeedsEditor::addChip(Field kind, const QString &name)
{
    const QString shown = kind == Field::Variables ? withoutValue(name.trimmed()) : name.trimmed();
    const std::optional<OperatingSystem> system = kind == Field::Systems ? operatingSystemNamed(name) : std::nullopt;
    const QString label = system ? titleOf(*system) : labelOf(kind) + u' ' + shown;
    auto *const chip = new Pill(Pill::Use::Chip, label);

    const auto need = std::ranges::find_if(std::as_const(m_needs),
                                           [&](const Need &n) { return n.kind == kind && n.names.contains(shown); });
    if (need != m_needs.cend()) {
        const Tone tone = need->isMet ? Tone::Good : Tone::Error;
        chip->setLabel(label, tone);
        chip->setIcon(iconOf(tone));
        chip->setAccessibleDescription(need->isMet ? Tr::tr("This computer has what is needed") : need->shortfall());
        chip->setToolTip(plainToolTip(chip->accessibleDescription()));
    }
    connect(chip, &Pill::clicked, this, [this, kind, name] {
        QStringList rest = m_values.list(kind);
        rest.removeAll(name);
        emit edited(kind, rest);
    });
    m_flow->insertWidget(int(m_chips.size()), chip);
    m_chips += chip;
}

void NeedsEditor::ask(Field kind)
{
    m_asked = kind;
    m_entry->setPlaceholderText(helpOf(kind));
    m_entry->setAccessibleName(labelOf(kind));
    m_entry->show();
    m_entry->setFocus();
    m_add->hide();
}

void NeedsEditor::add(Field kind, const QString &names)
{
    QStringList items = m_values.list(kind) + splitAtCommas(names);
    items.removeDuplicates();
    if (items != m_values.list(kind))
        emit edited(kind, items);
}

} // namespace skillwright
