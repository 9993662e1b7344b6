#include "core/trials/TryOut.h"

#include "core/base/Paths.h"
#include "core/llm/OpenFiles.h"
#include "core/skill/Outline.h"

namespace skillwright {
namespace {

/// A text file goes as it is written, unsaved changes included; only a document is converted.
QString textOfAttachment(const Library &library, const QString &path)
{
    const Result<QString> text = textInBytes(path, library.bytesOf(path));
    return text ? *text : textOfFile(path).valueOr({});
}

} // namespace

QString TryOut::note() const
{
    constexpr qsizetype maxNamed = 8;
    const auto listed = [](const QStringList &files) {
        return allOf(files.size() > maxNamed ? files.first(maxNamed) << u"…"_s : files);
    };
    QStringList sentences;
    if (!attached.isEmpty())
        sentences += Tr::tr("Sent with the skill: %1.").arg(listed(attached));
    if (!leftOut.isEmpty())
        sentences += Tr::tr("Left out, as private, too long or without text: %1.").arg(listed(leftOut));
    return sentences.join(u' ');
}

Result<TryOut> tryOutFor(const Library &library, const QString &skillPath, const QString &message)
{
    const Result<QByteArray> bytes = library.bytesOf(skillPath);
    if (!bytes)
        return bytes.error();
    const QString body = SkillText(skillPath, *bytes).body().trimmed().toString();
    TryOut tryOut{{u"You have loaded this skill for the user's message. Follow it. You cannot run anything, and the "
                   "only files that you can read are those given here.\n\n<skill>\n"
                       + body + u"\n</skill>",
                   message}};
    const QStringList open = filesOpenToModels(skillPath);
    qsizetype room = TryOut::MaxAttachedLength;
    for (const QString &file : attachmentsOf(skillPath)) {
        if (!body.contains(fileNameOf(file)) && !body.contains(linkTargetFor(file)))
            continue;
        const QString text =
            open.contains(file) ? textOfAttachment(library, folderOf(skillPath) + u'/' + file) : QString();
        if (text.isEmpty() || text.size() > room) {
            tryOut.leftOut += file;
            continue;
        }
        room -= text.size();
        tryOut.attached += file;
        tryOut.prompt.instructions += u"\n\n<file name=\"%1\">\n%2\n</file>"_s.arg(file, text);
    }
    return tryOut;
}

} // namespace skillwright
