#include "ui/trials/RivalPage.h"

#include "core/secrets/Secrets.h"
#include "ui/common/Page.h"
#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"
#include "ui/llm/AskPage.h"
#include "ui/session/TestActions.h"

namespace skillwright {
namespace {

QWidget *descriptionColumn(const QString &name, const QString &description, const char *objectName)
{
    auto *const view = named(new TextView(name), objectName);
    view->addLine(description.isEmpty() ? Tr::tr("The model sees only its name.") : description.left(8'000));
    view->rewind();
    QLabel *const heading = headingLabel(name.left(80));
    heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return panel(column({heading, Growing{view}}));
}

Page *rivalPage(Session &session, const QString &message, const Rival &rival)
{
    const QString name = rival.name.left(80);
    auto *const page = named(
        new Page(
            Tr::tr("%1 comes closer").arg(name),
            Tr::tr(
                "This is what the model is shown when it chooses a skill for %1. If the two read alike, say in each what sets it apart.")
                .arg(inQuotes(withoutSecrets(message.left(300))))),
        "rivalPage");
    page->setSpan(Page::Span::Middle);
    page->setContent(
        panel(row({Growing{descriptionColumn(session.document()->title(), rival.ownDescription, "ownDescription")},
                   Growing{descriptionColumn(name, rival.description, "rivalDescription")}},
                  16)));
    const Notice::Action ask = askModelAction(session, message);
    QObject::connect(page->addButton(ask.title), &QPushButton::clicked, page, ask.run);
    QObject::connect(page->addButton(Tr::tr("Open that file")), &QPushButton::clicked, page,
                     [&session, path = rival.path] { session.open(path); });
    page->addCloseButton(Tr::tr("Close"));
    return page;
}

} // namespace

Notice::Action compareAction(Session &session, const QString &message, const Rival &rival)
{
    return {Tr::tr("Compare"), [&session, message, rival] {
                if (session.document())
                    emit session.pageRequested(rivalPage(session, message, rival));
            }};
}

Notice::Action askModelAction(Session &session, const QString &message)
{
    const std::optional<QString> program = programToAsk(session);
    return {program ? Tr::tr("Ask %1 to be sure").arg(*program) : Tr::tr("Ask a model to be sure"),
            [&session, message] {
                tryMessage(session, message);
                openAndStart(session, new AskPage(session, AskPage::Question::WhichSkill));
            }};
}

} // namespace skillwright
