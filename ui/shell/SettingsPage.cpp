#include "ui/shell/SettingsPage.h"

#include "core/agents/kit/Config.h"
#include "core/base/Languages.h"
#include "core/changes/ConfigPlan.h"
#include "core/files/Preferences.h"
#include "ui/common/ChipEdit.h"
#include "ui/common/Widgets.h"
#include "ui/session/Applying.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QJsonArray>
#include <QLineEdit>
#include <QScrollArea>

namespace skillwright {

SettingsPage::SettingsPage(Session &session)
    : Page(Tr::tr("Settings"), {})
    , m_session(session)
    , m_configFile(session.setup().configFiles.value(0))
{
    setObjectName(u"settingsPage"_s);
    auto *const form = new QFormLayout;
    form->setSpacing(10);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    addOwnSettings(form);
    if (const Setup &setup = session.setup(); !setup.configFields.isEmpty() && !setup.configError) {
        form->addRow(rule());
        form->addRow(headingLabel(setup.agent->title));
        form->addRow(wrappingLabel(
            Tr::tr("Kept in %1. An empty field means the usual value.").arg(setup.environment.displayed(m_configFile)),
            "quiet"));
        const Config config = Config::fromJson(m_configFile, setup.environment);
        for (const ConfigField &field : setup.configFields) {
            QWidget *const editor =
                named(editorFor(field, config.value(field.key)), qPrintable(field.key), field.label);
            editor->setToolTip(field.key);
            field.defaultValue.isBool() ? form->addRow(editor) : form->addRow(plainLabel(field.label, "quiet"), editor);
        }
    }
    auto *const scroll = new QScrollArea;
    scroll->setWidget(panel(column({form, Stretch{}}), "clear"));
    scroll->setWidgetResizable(true);
    scroll->setFocusProxy(form->itemAt(0, QFormLayout::FieldRole)->widget());
    setContent(scroll);
    addCloseButton(Tr::tr("Close"));
    connect(&session, &Session::setupChanged, this, [this] {
        if (m_session.setup().configFiles.value(0) != m_configFile)
            emit finished();
    });
}

void SettingsPage::addOwnSettings(QFormLayout *form)
{
    const Preferences preferences(m_session.environment());
    const auto addChoice = [&](const char *name, const QString &label,
                               const QList<std::pair<QString, QString>> &choices) {
        const QString key = QString::fromLatin1(name);
        auto *const box = named(new QComboBox, name, label);
        box->addItem(Tr::tr("Same as this computer"), QString());
        for (const auto &[title, value] : choices)
            box->addItem(title, value);
        box->setCurrentIndex(std::max(box->findData(preferences.value(key).toString()), 0));
        connect(box, &QComboBox::activated, this,
                [this, box, key] { m_session.prefer(key, box->currentData().toString()); });
        form->addRow(plainLabel(label, "quiet"), box);
    };
    addChoice("look", Tr::tr("Appearance"), {{Tr::tr("Light"), u"light"_s}, {Tr::tr("Dark"), u"dark"_s}});
    const QStringList names{u"English"_s, u"Deutsch"_s, u"Español"_s, u"简体中文"_s};
    QList<std::pair<QString, QString>> choices;
    for (const QLocale &language : languages())
        choices.emplace_back(names.at(choices.size()), language.name());
    addChoice("language", Tr::tr("Language"), choices);
    form->addRow(
        plainLabel(),
        wrappingLabel(
            Tr::tr("A new language is used from the next start. Languages other than English are model-translated."),
            "quiet"));

    auto *const spelling = named(new QCheckBox(Tr::tr("Check spelling")), "spelling");
    spelling->setChecked(preferences.value(u"spelling"_s).toBool(true));
    connect(spelling, &QCheckBox::clicked, this, [this](bool isOn) { m_session.prefer(u"spelling"_s, isOn); });
    form->addRow(spelling);
}

QWidget *SettingsPage::editorFor(const ConfigField &field, const QJsonValue &value)
{
    if (field.defaultValue.isBool()) {
        auto *const box = new QCheckBox(field.label);
        box->setChecked(value.toBool(field.defaultValue.toBool()));
        connect(box, &QCheckBox::clicked, this, [this, box, field](bool isOn) {
            write(field, isOn, [=](bool isWritten) { box->setChecked(isWritten == isOn); });
        });
        return box;
    }
    if (field.defaultValue.isArray()) {
        auto *const chips = new ChipEdit(Tr::tr("Add"), field.suggestions);
        chips->setItems((value.isArray() ? value : field.defaultValue).toVariant().toStringList());
        connect(chips, &ChipEdit::itemsEdited, this, [this, chips, field](const QStringList &items) {
            write(field, items.isEmpty() ? QJsonValue::Undefined : QJsonValue(QJsonArray::fromStringList(items)),
                  [=](bool isWritten) {
                      if (isWritten)
                          chips->setItems(items.isEmpty() ? field.defaultValue.toVariant().toStringList() : items);
                  });
        });
        return chips;
    }
    auto *const line = new QLineEdit(value.toVariant().toString());
    line->setPlaceholderText(field.defaultValue.toVariant().toString());
    if (field.defaultValue.isDouble())
        line->setValidator(new QRegularExpressionValidator(QRegularExpression(u"[0-9]{0,9}"_s), line));
    connect(line, &QLineEdit::editingFinished, this, [this, line, field] {
        const QString text = line->text().trimmed();
        const QJsonValue typed = field.defaultValue.isDouble() ? QJsonValue(text.toInt()) : QJsonValue(text);
        if (line->isModified())
            write(field, text.isEmpty() ? QJsonValue::Undefined : typed,
                  [line](bool isWritten) { line->setModified(!isWritten); });
    });
    return line;
}

void SettingsPage::write(const ConfigField &field, const QJsonValue &value, const std::function<void(bool)> &then)
{
    const auto plan = [file = m_configFile, key = field.key, value](const Inventory &inventory) {
        return planSetInConfig(file, key, value, inventory.environment());
    };
    applyChange(m_session, {.plan = plan, .then = [then, page = QPointer(this)](const Result<Receipt> &done) {
                                if (page)
                                    then(bool(done));
                            }});
}

} // namespace skillwright
