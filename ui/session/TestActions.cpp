#include "ui/session/TestActions.h"

#include "ui/session/FileActions.h"

namespace skillwright {

bool keepWithCurrentSkill(Session &session, const QList<SavedTest> &tests)
{
    if (tests.isEmpty() || !provideFolder(session, *session.document()))
        return false;
    const bool isKept = succeeded(session, keepTests(session.history(), session.document()->path(), tests));
    session.rescan();
    return isKept;
}

void forgetSavedTest(Session &session, const SavedTest &test)
{
    if (!succeeded(session, forgetTest(session.history(), test)))
        return;
    const auto undo = [&session, test, path = session.document()->path()] {
        succeeded(session, keepTests(session.history(), path, {test}));
        session.rescan();
    };
    emit session.noticed({Tone::Neutral, Tr::tr("The test was removed."), {{Tr::tr("Undo"), undo}}});
    session.rescan();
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
