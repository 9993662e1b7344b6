#include "ui/session/TestActions.h"

#include "ui/session/FileActions.h"

namespace skillwright {

void keepWithCurrentSkill(Session &session, const QList<SavedTest> &tests, const std::function<void()> &then)
{
    if (tests.isEmpty())
        return;
    Document &document = *session.document();
    provideFolder(session, document, [=, &session, &document] {
        applyChange(session,
                    {.plan = [tests, path = document.path()](const Inventory &) { return planKeepTests(path, tests); },
                     .then =
                         [then](const Result<Receipt> &done) {
                             if (done && then)
                                 then();
                         }});
    });
}

void forgetSavedTest(Session &session, const SavedTest &test)
{
    applyChange(session, {.plan = [test](const Inventory &) { return planForgetTest(test); },
                          .summary = [](const Receipt &) { return Tr::tr("The test was removed."); }});
}

void addCatchword(Session &session, const Catchword &catchword)
{
    Document &document = *session.document();
    if (const Result<TextEdit> edit = editAdding(catchword, session.agent(), document.text()); succeeded(session, edit))
        document.setText(applied(document.text(), {*edit}));
}

void tryMessage(Session &session, const QString &message)
{
    Request request = session.request();
    request.message = message;
    session.setRequest(request);
}

} // namespace skillwright
