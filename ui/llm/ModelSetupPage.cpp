#include "ui/llm/ModelSetupPage.h"

#include "core/llm/Keys.h"
#include "ui/common/Widgets.h"
#include "ui/llm/AskPage.h"
#include "ui/session/FileActions.h"
#include "ui/session/Session.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace skillwright {

using KeySource = ModelSettings::KeySource;

ModelSetupPage::ModelSetupPage(Session &session)
    : Page(Tr::tr("Set up a model"),
           Tr::tr("This is optional. Nothing is sent until you have seen what and where, and press Send."))
    , m_session(session)
    , m_stored(ModelSettings::stored(session.environment()))
    , m_preset(named(new QComboBox, "modelPreset", Tr::tr("Provider")))
    , m_address(named(new QLineEdit, "modelAddress", Tr::tr("Address")))
    , m_model(named(new QLineEdit, "modelName", Tr::tr("Model")))
    , m_keySource(named(new QComboBox, "keySource", Tr::tr("Key")))
    , m_variable(named(new QLineEdit, "keyVariable", Tr::tr("The variable's name")))
    , m_key(named(new QLineEdit, "key", Tr::tr("The key")))
    , m_fault(named(new NoticeBar, "modelFault"))
{
    setObjectName(u"modelSetupPage"_s);
    createForm();
    if (m_stored) {
        connect(named(addButton(Tr::tr("Switch off and forget")), "forgetModel"), &QPushButton::clicked, this, [this] {
            forgetKey(*m_stored);
            succeeded(m_session, ModelSettings::forget(m_session.environment()));
            emit finished();
        });
        display(*m_stored);
    } else {
        choosePreset(0);
    }
    addCloseButton(Tr::tr("Cancel"));
    connect(named(addButton(Tr::tr("Use this model"), "primary"), "useModel"), &QPushButton::clicked, this,
            &ModelSetupPage::save);
    connect(m_preset, &QComboBox::activated, this, &ModelSetupPage::choosePreset);
    connect(m_keySource, &QComboBox::activated, this, &ModelSetupPage::showKeyField);
}

void ModelSetupPage::createForm()
{
    for (const ModelPreset &preset : modelPresets())
        m_preset->addItem(preset.keyVariable.isEmpty() ? Tr::tr("%1, on this computer").arg(preset.title)
                                                       : preset.title,
                          preset.address);
    m_preset->addItem(Tr::tr("Another OpenAI-compatible server"));
    m_keySource->addItems({Tr::tr("None is needed"), Tr::tr("In a variable"), Tr::tr("In the system's keychain")});
    m_model->setPlaceholderText(Tr::tr("Its name, as the provider writes it"));
    m_variable->setPlaceholderText(m_variable->accessibleName());
    m_key->setPlaceholderText(Tr::tr("Paste the key, or leave this empty to keep the one that is there"));
    m_key->setEchoMode(QLineEdit::Password);

    auto *const form = new QFormLayout;
    form->setSpacing(8);
    for (QWidget *field : std::initializer_list<QWidget *>{m_preset, m_address, m_model, m_keySource})
        form->addRow(plainLabel(field->accessibleName(), "quiet"), field);
    form->addRow(plainLabel(), column({m_variable, m_key}));
    QWidget *const content = panel(column({form, m_fault, Stretch{}}));
    content->setFocusProxy(m_preset);
    setContent(content);
    m_fault->hide();
}

void ModelSetupPage::display(const ModelSettings &settings)
{
    const int preset = m_preset->findData(settings.address);
    m_preset->setCurrentIndex(preset < 0 ? m_preset->count() - 1 : preset);
    m_address->setText(settings.address.toString());
    m_model->setText(settings.model);
    m_keySource->setCurrentIndex(int(settings.keySource));
    m_variable->setText(settings.keyVariable);
    // It was meant for the provider that was chosen before.
    m_key->clear();
    showKeyField();
}

void ModelSetupPage::choosePreset(int index)
{
    const ModelPreset preset = modelPresets().value(index);
    const KeySource source =
        m_session.environment().variable(preset.keyVariable).isEmpty() ? KeySource::Keychain : KeySource::Variable;
    display({preset.address, {}, preset.keyVariable.isEmpty() ? KeySource::None : source, preset.keyVariable});
}

void ModelSetupPage::showKeyField()
{
    m_variable->setVisible(entered().keySource == KeySource::Variable);
    m_key->setVisible(entered().keySource == KeySource::Keychain);
}

ModelSettings ModelSetupPage::entered() const
{
    return {QUrl(m_address->text().trimmed()), m_model->text().trimmed(), KeySource(m_keySource->currentIndex()),
            m_variable->text().trimmed()};
}

void ModelSetupPage::save()
{
    const ModelSettings settings = entered();
    const auto finish = [this, settings](const Result<> &outcome) {
        if (!outcome) {
            m_fault->present(Notice::of(outcome.error()));
            return;
        }
        succeeded(m_session, settings.store(m_session.environment()));
        emit m_session.pageRequested(askPage(m_session));
    };
    const Result<> sound = settings.check();
    if (sound && settings.keySource == KeySource::Keychain && !m_key->text().trimmed().isEmpty())
        storeKey(settings, m_key->text().trimmed(), this, finish);
    else
        finish(sound);
}

} // namespace skillwright
