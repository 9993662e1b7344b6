#include "core/store/SkillFile.h"

#include "core/base/Strings.h"

namespace skillwright {
namespace {

QString misreadingOf(const SkillText &text, const Reading &reading)
{
    if (reading.refusal)
        return {};
    if (!reading.misreading.isEmpty())
        return reading.misreading;
    const QString written = text.valueOf(Field::Description);
    const QString read = reading.fields.text(Field::Description);
    // A command in a single file is started by its name.
    if (written.isEmpty() && ownsItsFolder(text.path()))
        return Tr::tr("It has no description, so nothing says when to use it");
    if (written.isEmpty() || written == read || !reading.fields.has(Field::Description)
        || written.simplified() == read.simplified())
        return {};
    return Tr::tr("The agent reads its description as %1").arg(inQuotes(read));
}

} // namespace

std::shared_ptr<SkillFile> SkillFile::read(const QString &path, const Result<QByteArray> &bytes, Reader reader,
                                           FileStamp stamp)
{
    auto file = std::make_shared<SkillFile>();
    file->path = path;
    file->reader = reader;
    file->stamp = stamp;
    if (!bytes) {
        file->hasHeader = true; // For all we know.
        file->name = nameFromPath(path);
        file->refusal = Refusal{Rule::FileUnreadable, bytes.error().message};
        file->digest = file->digestWith(bytes);
        return file;
    }

    const SkillText text(path, *bytes);
    Reading reading = reader(text);
    file->hasHeader = text.header().isPresent;
    file->misreading = misreadingOf(text, reading);
    file->fields = std::move(reading.fields);
    file->terms = std::move(reading.terms);
    file->bodyLength = reading.body.size();
    file->refusal = std::move(reading.refusal);
    // A file that the agent cannot read is still shown as its author meant it.
    const auto shown = [&](Field field) {
        const QString read = file->fields.text(field);
        return read.isEmpty() && file->refusal ? text.valueOf(field) : read;
    };
    file->name = shown(Field::Name);
    file->description = shown(Field::Description);
    if (file->name.isEmpty())
        file->name = nameFromPath(path);
    if (const QString written = text.valueOf(Field::Name); !written.isEmpty())
        file->headerName = written == file->name ? file->name : written;
    for (const QString &keyword : file->fields.list(Field::Keywords))
        file->keywords.emplace_back(keyword);
    file->digest = file->digestWith(bytes);
    return file;
}

QString SkillFile::bodyIn(const Result<QByteArray> &bytes) const
{
    return bytes ? reader(SkillText(path, *bytes)).body : QString();
}

Digest SkillFile::digestWith(const Result<QByteArray> &bytes) const
{
    return digestOf({path, name, description, fields.list(Field::Keywords).join(u' '), terms.join(u' ')},
                    digestOf(bytes ? *bytes : QByteArray()));
}

} // namespace skillwright
