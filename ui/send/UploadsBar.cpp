#include "ui/send/UploadsBar.h"

#include "core/destinations/Uploads.h"
#include "ui/send/SendMenu.h"
#include "ui/session/Applying.h"

namespace skillwright {
namespace {

void forgetUpload(Session &session, const QString &path, const Destination &destination)
{
    applyChange(
        session,
        {.plan = [=](const Inventory &inventory) { return planUploadRecords(inventory, destination, {{path, {}}}); },
         .summary =
             [=](const Receipt &) {
                 return Tr::tr("You will not be reminded of the copy in %1.").arg(destination.title);
             }});
}

} // namespace

UploadsBar::UploadsBar(Session &session)
    : m_session(session)
{
    connect(&session.copies(), &CopyWatch::changed, this, &UploadsBar::display);
    hide();
}

void UploadsBar::display()
{
    const std::shared_ptr<const Family> family = m_session.copies().family();
    QStringList titles;
    Notice::Action resend{Tr::tr("Send again"), {}};
    Notice::Action forget{Tr::tr("Stop reminding me"), {}};
    for (const UploadState &upload : family ? uploadsOf(family->lineage, family->snapshot) : QList<UploadState>()) {
        if (!upload.isOlder)
            continue;
        titles += upload.destination.title;
        resend.choices += Notice::Action{
            titles.last(), [this, path = family->path, to = upload.destination] { sendTo(m_session, {path}, to); }};
        forget.choices += Notice::Action{
            titles.last(), [this, path = family->path, to = upload.destination] { forgetUpload(m_session, path, to); }};
    }
    if (titles.isEmpty()) {
        hide();
        return;
    }
    if (titles.size() == 1) {
        resend.run = resend.choices.takeFirst().run;
        forget.run = forget.choices.takeFirst().run;
    }
    present(
        {Tone::Warning, Tr::tr("You changed this skill after sending it to %1.").arg(allOf(titles)), {forget, resend}});
}

} // namespace skillwright
