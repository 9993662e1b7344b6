#include "ui/llm/ServePage.h"

#include "core/serve/ClientSettings.h"
#include "ui/common/Page.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"
#include "ui/session/Session.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>

namespace skillwright {

Page *servePage(const Session &session)
{
    auto *const page = named(new Page(Tr::tr("Use these skills in another agent"),
                                      Tr::tr("An agent that takes MCP servers can list, match and read these skills, "
                                             "and cannot change them. Each wants the settings in its own form.")),
                             "servePage");
    const QString ending = session.environment().system == OperatingSystem::Windows ? u".exe"_s : QString();
    const QList<ClientSettings> all =
        clientSettingsFor(QCoreApplication::applicationDirPath() + u"/skillwright-cli" + ending,
                          {&session.agent(), session.environment()});
    auto *const client = named(new QComboBox, "mcpClient", Tr::tr("The other agent"));
    for (const ClientSettings &settings : all)
        client->addItem(settings.clients);
    QLabel *const place = wrappingLabel();
    auto *const view = named(new TextView(Tr::tr("The MCP settings")), "configuration");
    QWidget *const content = panel(column({client, place, Growing{view}}));
    content->setFocusProxy(client);
    page->setContent(content);
    QPushButton *const copy = named(page->addButton({}, "primary"), "copyConfiguration");

    const auto display = [=](int index) {
        place->setText(all[index].place);
        view->clear();
        view->addCode(all[index].text);
        copy->setText(Tr::tr("Copy"));
    };
    QObject::connect(client, &QComboBox::currentIndexChanged, page, display);
    QObject::connect(copy, &QPushButton::clicked, page, [=] {
        QGuiApplication::clipboard()->setText(all[client->currentIndex()].text);
        copy->setText(Tr::tr("Copied"));
    });
    display(0);
    return page;
}

} // namespace skillwright
