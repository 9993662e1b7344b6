#include "core/skill/SkillText.h"

#include "core/base/Paths.h"
#include "core/base/Strings.h"
#include "core/files/Disk.h"

#include <QRegularExpression>

namespace skillwright {

QString Refusal::sentence() const
{
    return line > 0 ? Tr::tr("Line %1: %2").arg(QString::number(line), message) : message;
}

SkillText::SkillText(QString path, QByteArray bytes)
    : m_path(std::move(path))
    , m_file(std::move(bytes))
    , m_header(readHeader(m_file.text()))
{
    findEncodingFlaws();
    m_flaws += m_header.flaws;
    if (m_header.hasFlaw(Rule::HeaderPastLimit))
        return;
    const auto placeOf = [this](QStringView key) {
        const YamlNode *const node = m_header.root.member(key);
        return node ? node->keyRange : lineAround(text(), m_header.block.start);
    };
    if (valueOf(Field::Name).isEmpty())
        m_flaws += Problem{Rule::NameMissing,
                           Tr::tr("The skill needs a name, or agents cannot tell it from others."),
                           placeOf(u"name"),
                           {},
                           Field::Name};
    if (valueOf(Field::Description).isEmpty())
        m_flaws += Problem{Rule::DescriptionMissing,
                           Tr::tr("The skill needs a sentence on when to use it, or agents cannot choose it."),
                           placeOf(u"description"),
                           {},
                           Field::Description};
}

QString SkillText::valueOf(Field field) const
{
    return readFields(m_header.root, text(), {keysOf(field)}).text(field).trimmed();
}

std::optional<Refusal> SkillText::refusalFor(const QSet<Rule> &fatal) const
{
    for (const Problem &flaw : m_flaws) {
        if (flaw.level == Level::Error || fatal.contains(flaw.rule))
            return Refusal{flaw.rule, flaw.message, lineNumberAt(text(), flaw.range.start)};
    }
    return std::nullopt;
}

void SkillText::findEncodingFlaws()
{
    if (!m_file.isIntact()) {
        static const QRegularExpression damaged(uR"([\x{fffd}\x00])"_s);
        const qsizetype first = std::max<qsizetype>(text().indexOf(damaged), 0);
        m_flaws += Problem{Rule::NotUtf8,
                           Tr::tr("The file is not saved as UTF-8, so some of its letters cannot be read."),
                           {first, std::min(first + 1, text().size())}};
    } else if (!m_file.isUtf8()) {
        m_flaws +=
            Problem{Rule::Utf16, Tr::tr("The file is saved as UTF-16, but most agents expect UTF-8 and skip it.")};
    } else if (m_file.hasByteOrderMark()) {
        m_flaws += Problem{Rule::ByteOrderMark,
                           Tr::tr("The file starts with an invisible mark, which makes some agents skip it.")};
    }
}

bool ownsItsFolder(const QString &path)
{
    const QString name = fileNameOf(path).toLower();
    return name == u"skill.md" || name == u"skill.md.txt" || name == u"skill.md.md" || name == u"skill.txt";
}

QString skillLocation(const QString &path)
{
    return ownsItsFolder(path) ? folderOf(path) : path;
}

QStringList attachmentsOf(const QString &path)
{
    QStringList files = ownsItsFolder(path) ? filesBelow(folderOf(path)) : QStringList();
    // On a disk that ignores case, the file may be spelled otherwise than it was asked for.
    if (const QString own = fileNameOf(path); !files.removeOne(own))
        files.removeIf([&](const QString &file) { return file.compare(own, Qt::CaseInsensitive) == 0; });
    return files;
}

QString nameFromPath(const QString &path)
{
    static const QRegularExpression ending(uR"((\.md|\.markdown|\.txt)+\z)"_s,
                                           QRegularExpression::CaseInsensitiveOption);
    return ownsItsFolder(path) ? fileNameOf(folderOf(path)) : fileNameOf(path).remove(ending);
}

} // namespace skillwright
