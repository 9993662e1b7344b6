#include "ui/llm/ServePage.h"

#include "core/serve/McpServer.h"
#include "ui/common/Page.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"
#include "ui/session/Session.h"

#include <QClipboard>
#include <QGuiApplication>

namespace skillwright {

Page *servePage(const Session &session)
{
    auto *const page =
        named(new Page(Tr::tr("Use these skills in another agent"),
                       Tr::tr("Any agent that takes MCP servers can list, match and read these skills, and "
                              "cannot change them. Paste this into its MCP settings.")),
              "servePage");
    const QString configuration = McpServer::clientConfiguration(
        QCoreApplication::applicationDirPath() + u"/skillwright-cli", {&session.agent(), session.environment()});
    auto *const view = named(new TextView(Tr::tr("The MCP settings")), "configuration");
    view->addCode(configuration);
    page->setContent(view);
    page->addCloseButton(Tr::tr("Close"));
    QPushButton *const copy = named(page->addButton(Tr::tr("Copy"), "primary"), "copyConfiguration");
    QObject::connect(copy, &QPushButton::clicked, page, [copy, configuration] {
        QGuiApplication::clipboard()->setText(configuration);
        copy->setText(Tr::tr("Copied"));
    });
    return page;
}

} // namespace skillwright
