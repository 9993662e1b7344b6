#include "ui/install/PastePage.h"

#include "ui/common/Page.h"
#include "ui/common/Widgets.h"
#include "ui/session/Session.h"

#include <QPlainTextEdit>

namespace skillwright {

Page *pastePage(Session &session, const std::function<InstallRequest(const Source &)> &requestFor)
{
    auto *const page = named(
        new Page(
            Tr::tr("Install from a link or text"),
            Tr::tr(
                "Paste a link to GitHub, GitLab, ClawHub or skills.sh, a line such as “npx skills add …”, or the text of a skill. You see what it holds before anything is installed.")),
        "pastePage");
    auto *const box = named(new QPlainTextEdit, "pasted", Tr::tr("A link, or the text of a skill"));
    box->setPlaceholderText(box->accessibleName());
    box->setTabChangesFocus(true);
    page->setContent(box);
    page->addCloseButton(Tr::tr("Cancel"));
    QPushButton *const next = named(page->addButton(Tr::tr("Look it over"), "primary"), "lookOver");
    next->setEnabled(false);
    QObject::connect(box, &QPlainTextEdit::textChanged, next, [=] { next->setEnabled(!box->document()->isEmpty()); });
    QObject::connect(next, &QPushButton::clicked, page, [=, &session] {
        const Source source = Source::fromText(rawTextOf(*box->document()));
        emit session.installRequested(requestFor ? requestFor(source) : InstallRequest{{source}});
    });
    return page;
}

} // namespace skillwright
