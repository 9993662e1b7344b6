#include "ui/llm/ModelSetupPage.h"

#include "core/llm/Keys.h"
#include "core/llm/Route.h"
#include "ui/common/Widgets.h"
#include "ui/session/Applying.h"
#include "ui/session/Session.h"
#include "ui/session/Support.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace skillwright {

using KeySource = ModelSettings::KeySource;

ModelSetupPage::ModelSetupPage(Session &session)
    : Page(
          Tr::tr("Set up a server"),
          Tr::tr(
              "For a model that runs on this computer, or one for which you have a key. Copy and paste needs neither."))
    , m_session(session)
    , m_stored(ModelSettings::stored(session.environment()))
    , m_preset(named(new QComboBox, "modelPreset", Tr::tr("Provider")))
    , m_address(named(new QLineEdit, "modelAddress", Tr::tr("Address")))
    , m_model(named(new QComboBox, "modelName", Tr::tr("Model")))
    , m_keySource(named(new QComboBox, "keySource", Tr::tr("Key")))
    , m_variable(named(new QLineEdit, "keyVariable", Tr::tr("The variable's name")))
    , m_key(named(new QLineEdit, "key", Tr::tr("The key")))
    , m_workspace(
          named(new QLineEdit, "modelWorkspace", Tr::tr("The workspace ID, if the key belongs to no one workspace")))
    , m_fault(named(new NoticeBar, "modelFault"))
{
    setObjectName(u"modelSetupPage"_s);
    createForm();
    if (m_stored) {
        connect(named(addButton(Tr::tr("Switch off and forget")), "forgetModel"), &QPushButton::clicked, this, [this] {
            forgetKey(*m_stored);
            succeeded(m_session, ModelSettings::forget(m_session.environment()));
            emit m_session.preferencesChanged();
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
    connect(m_address, &QLineEdit::textEdited, this, &ModelSetupPage::showKeyField);
}

ModelSetupPage::~ModelSetupPage()
{
    m_progress->cancel();
}

void ModelSetupPage::createForm()
{
    for (const ModelPreset &preset : modelPresets())
        m_preset->addItem(preset.keyVariable.isEmpty() ? Tr::tr("%1, on this computer").arg(preset.title)
                                                       : preset.title,
                          preset.address);
    m_preset->addItem(Tr::tr("Another OpenAI-compatible server"));
    m_keySource->addItems({Tr::tr("None is needed"), Tr::tr("In a variable"), Tr::tr("In the system's keychain")});
    m_model->setEditable(true);
    m_workspace->setPlaceholderText(m_workspace->accessibleName());
    m_model->lineEdit()->setPlaceholderText(Tr::tr("Its name, as the provider writes it"));
    m_variable->setPlaceholderText(m_variable->accessibleName());
    m_key->setPlaceholderText(Tr::tr("Paste the key, or leave this empty to keep the one that is there"));
    m_key->setEchoMode(QLineEdit::Password);

    auto *const form = new QFormLayout;
    form->setSpacing(8);
    for (QWidget *field : std::initializer_list<QWidget *>{m_preset, m_address, m_keySource})
        form->addRow(plainLabel(field->accessibleName(), "quiet"), field);
    form->addRow(plainLabel(), column({m_variable, m_key, m_workspace}));
    QPushButton *const list = named(pushButton(Tr::tr("List the models")), "listModels");
    QPushButton *const find = named(pushButton(Tr::tr("Find servers on this computer")), "findServers");
    form->addRow(plainLabel(m_model->accessibleName(), "quiet"), row({Growing{m_model}, list}));
    connect(list, &QPushButton::clicked, this, &ModelSetupPage::listModels);
    connect(find, &QPushButton::clicked, this, &ModelSetupPage::findServers);
    QWidget *const content = panel(column({row({find, Stretch{}}), form, m_fault, Stretch{}}));
    content->setFocusProxy(m_preset);
    setContent(content);
    m_fault->hide();
}

void ModelSetupPage::display(const ModelSettings &settings)
{
    const int preset = m_preset->findData(settings.address);
    m_preset->setCurrentIndex(preset < 0 ? m_preset->count() - 1 : preset);
    m_address->setText(settings.address.toString());
    m_model->clear();
    m_model->setEditText(settings.model);
    m_workspace->setText(settings.workspace);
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
    m_workspace->setVisible(entered().isAnthropic());
}

ModelSettings ModelSetupPage::entered() const
{
    ModelSettings settings{QUrl(m_address->text().trimmed()), m_model->currentText().trimmed(),
                           KeySource(m_keySource->currentIndex()), m_variable->text().trimmed()};
    if (settings.isAnthropic())
        settings.workspace = m_workspace->text().trimmed();
    return settings;
}

void ModelSetupPage::findServers()
{
    search([candidates = localServerAddresses(m_session.environment())](Progress &progress) {
        return findLocalServers(candidates, progress);
    });
}

void ModelSetupPage::listModels()
{
    const auto list = [this](const Result<ModelAccess> &access) {
        search([access](Progress &progress) -> Result<QList<FoundServer>> {
            const Result<QStringList> models = access ? modelsAt(*access, progress) : access.error();
            if (!models)
                return models.error();
            return QList{FoundServer{access->settings.address, *models}};
        });
    };
    const ModelSettings settings = entered();
    if (m_key->isVisible() && !m_key->text().trimmed().isEmpty() && settings.checkAddress())
        list(accessWithKey(settings, m_key->text(), m_session.environment()));
    else
        unlockModel(settings, m_session.environment(), this, list);
}

void ModelSetupPage::search(const std::function<Result<QList<FoundServer>>(Progress &)> &work)
{
    std::exchange(m_progress, std::make_shared<Progress>())->cancel();
    m_search.abandon();
    m_fault->present({Tone::Neutral, Tr::tr("Waiting for the answer…")});
    m_search.run(
        [work, progress = m_progress] { return work(*progress); },
        [this](const Result<QList<FoundServer>> &found) {
            if (!found || found->isEmpty()) {
                m_fault->present(found ? Notice{Tone::Neutral, Tr::tr("No model server is running on this computer.")}
                                       : withDetails(m_session, Notice::of(found.error())));
                return;
            }
            const FoundServer &first = found->first();
            Notice notice{
                Tone::Good,
                Tr::tr("%1 has %Ln model(s).", nullptr, int(first.models.size())).arg(first.address.authority())};
            for (const FoundServer &server : found->size() > 1 ? *found : QList<FoundServer>())
                notice.actions += Notice::Action{server.address.authority(), [this, server] { offer(server); }};
            offer(first);
            m_fault->present(notice);
        });
}

void ModelSetupPage::offer(const FoundServer &server)
{
    if (entered().address != server.address)
        display({server.address, {}});
    const QString typed = m_model->currentText();
    m_model->clear();
    m_model->addItems(server.models);
    if (!typed.isEmpty())
        m_model->setCurrentText(typed);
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
        succeeded(m_session, Route{Route::Kind::Server}.prefer(m_session.environment()));
        emit m_session.preferencesChanged();
        emit finished();
    };
    const Result<> sound = settings.check();
    if (sound && settings.keySource == KeySource::Keychain && !m_key->text().trimmed().isEmpty())
        storeKey(settings, m_key->text().trimmed(), this, finish);
    else
        finish(sound);
}

} // namespace skillwright
