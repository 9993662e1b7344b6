#include "ui/document/Links.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"
#include "core/skill/SkillText.h"
#include "ui/document/FilePreview.h"
#include "ui/session/Applying.h"

#include <QDesktopServices>

namespace skillwright {

LinkScope linkScopeOf(const Session &session, const Document &document)
{
    const QString skill =
        document.kind() == Document::Kind::Skill ? document.originalPath() : session.skillFileOf(document);
    return {folderOf(document.originalPath()), !skill.isEmpty() && ownsItsFolder(skill) ? folderOf(skill) : QString()};
}

void followLink(Session &session, const QString &target)
{
    if (const QString file = linkScopeOf(session, *session.document()).fileAt(target); !file.isEmpty()) {
        openIfText(session, file);
        return;
    }
    const QUrl link(target);
    const QString address = link.adjusted(QUrl::RemoveUserInfo).toString(QUrl::FullyEncoded).left(300);
    if (QStringList{u"https"_s, u"http"_s, u"mailto"_s}.contains(link.scheme()))
        emit session.noticed({Tone::Accent,
                              Tr::tr("This link leads to %1").arg(address),
                              {{Tr::tr("Open it"), [link] { QDesktopServices::openUrl(link); }}}});
    else
        emit session.noticed(
            {Tone::Warning,
             Tr::tr("%1 is neither a web page nor one of this skill's files, so it is not opened.").arg(address)});
}

void openIfText(Session &session, const QString &path)
{
    const Result<QByteArray> bytes = readFile(path);
    if (!succeeded(session, bytes))
        return;
    if (textToShow(*bytes))
        session.open(path);
    else
        emit session.noticed(
            {Tone::Neutral, Tr::tr("%1 is not plain text, so it cannot be edited here.").arg(fileNameOf(path))});
}

} // namespace skillwright
