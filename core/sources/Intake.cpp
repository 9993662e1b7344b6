#include "core/sources/Intake.h"

#include "core/base/Paths.h"
#include "core/base/Platform.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace skillwright {
namespace {

Error cannotTakeIn(const QString &name)
{
    return {ErrorCode::Disk,
            Tr::tr("%1 could not be copied. It may be damaged, or the disk may be full.").arg(inQuotes(name))};
}

} // namespace

Result<QString> Intake::admit(const QString &relativePath)
{
    if (m_progress.isCancelled())
        return Progress::cancellation();
    m_progress.advance();
    if (++m_entries > MaxIncomingEntries)
        return hasTooManyFiles();

    static const QRegularExpression absolute(uR"(^([/\\]|[A-Za-z]:))"_s);
    QStringList parts = QString(relativePath).replace(u'\\', u'/').split(u'/', Qt::SkipEmptyParts);
    parts.removeAll(u"."_s);
    if (relativePath.contains(absolute) || parts.contains(u".."))
        return leadsOutside(relativePath);
    if (std::ranges::any_of(std::as_const(parts), isLitter))
        return QString();
    const auto isUsable = [this](const QString &part) {
        return m_system == OperatingSystem::Windows ? isPortableFileName(part)
                                                    : std::ranges::none_of(part, [](QChar c) { return c < u' '; });
    };
    if (!std::ranges::all_of(std::as_const(parts), isUsable))
        return Error{ErrorCode::Invalid, Tr::tr("%1 cannot be the name of a file here.").arg(inQuotes(relativePath))};
    return parts.join(u'/');
}

Result<> Intake::writeFile(const QString &path, const Source &source, bool isExecutable, bool isPrivate)
{
    QFile file(path);
    if (!QDir().mkpath(folderOf(path))
        || !file.open(QIODevice::WriteOnly | QIODevice::NewOnly | QIODevice::Unbuffered)) {
        return file.exists() ? Error{ErrorCode::Conflict,
                                     Tr::tr("There are two files called %1.").arg(inQuotes(fileNameOf(path)))}
                             : cannotTakeIn(fileNameOf(path));
    }
    if (isPrivate)
        file.setPermissions(QFile::ReadOwner | QFile::WriteOwner);
    std::array<char, 0x10000> buffer;
    for (qint64 size = 0; (size = source(buffer.data(), buffer.size())) != 0;) {
        if (m_progress.isCancelled())
            return Progress::cancellation();
        m_bytes += size;
        if (m_bytes > MaxIncomingBytes)
            return isTooLarge();
        if (size < 0 || file.write(buffer.data(), size) != size)
            return cannotTakeIn(fileNameOf(path));
    }
    if (isExecutable)
        file.setPermissions(file.permissions() | QFile::ExeOwner
                            | (isPrivate ? QFile::Permissions() : QFile::ExeGroup | QFile::ExeOther));
    return Done{};
}

Result<> Intake::copyFile(const QString &from, const QString &to)
{
    if (stampOf(from).kind != FileKind::File)
        return isNoFile(fileNameOf(from));
    QFile file(from);
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return cannotTakeIn(fileNameOf(from));
    return writeFile(
        to, [&](char *buffer, qint64 size) { return file.read(buffer, size); },
        file.permissions().testFlag(QFile::ExeOwner), !file.permissions().testFlag(QFile::ReadOther));
}

Result<> Intake::expect(qint64 bytes)
{
    m_expectedBytes += bytes;
    if (++m_entries > MaxIncomingEntries)
        return hasTooManyFiles();
    return m_expectedBytes > MaxIncomingBytes ? Result<>(isTooLarge()) : Done{};
}

Error Intake::hasTooManyFiles()
{
    return {ErrorCode::Refused,
            Tr::tr("There are more than %1 files, which is the limit.").arg(grouped(MaxIncomingEntries))};
}

Error Intake::leadsOutside(const QString &name)
{
    return {ErrorCode::Refused, Tr::tr("%1 leads outside the skill.").arg(inQuotes(name))};
}

Error Intake::isTooLarge()
{
    return {ErrorCode::Refused, Tr::tr("The files add up to more than 500 MiB, which is the limit.")};
}

Error Intake::isNoFile(const QString &name)
{
    return {ErrorCode::Refused, Tr::tr("%1 is not an ordinary file.").arg(inQuotes(name))};
}

} // namespace skillwright
