#include "core/store/SkillCache.h"

#include <QLocale>

#include <tuple>

namespace skillwright {
namespace {

/// The members that a stream takes as they are, listed once for both directions.
template <typename File>
auto plainMembersOf(File &file)
{
    return std::tie(file.path, file.linkTarget, file.hasHeader, file.fields, file.terms, file.bodyLength, file.digest,
                    file.misreading);
}

template <typename Stamp>
auto membersOfStamp(Stamp &stamp)
{
    return std::tie(stamp.kind, stamp.size, stamp.modifiedNs, stamp.changedNs, stamp.identity, stamp.isHardLinked,
                    stamp.isLink);
}

template <typename Reason>
auto membersOfRefusal(Reason &refusal)
{
    return std::tie(refusal.rule, refusal.message, refusal.line, refusal.reach);
}

template <typename Word>
auto membersOfKeyword(Word &keyword)
{
    return std::tie(keyword.text, keyword.stems, keyword.literal);
}

void put(QDataStream &stream, const auto &value)
{
    stream << value;
}

void take(QDataStream &stream, auto &value)
{
    stream >> value;
}

// The stream's own way leaves up to as much room again behind each text, and takes twice as long.
void put(QDataStream &stream, const QString &text)
{
    stream << quint32(text.size());
    stream.writeRawData(reinterpret_cast<const char *>(text.constData()), int(text.size() * sizeof(QChar)));
}

void take(QDataStream &stream, QString &text)
{
    quint32 size = 0;
    stream >> size;
    text = size > 0 ? QString(size, Qt::Uninitialized) : QString();
    if (size > 0)
        stream.readRawData(reinterpret_cast<char *>(text.data()), int(size * sizeof(QChar)));
}

void put(QDataStream &stream, const FieldValues &fields)
{
    stream << quint32(fields.all().size());
    for (const auto &[field, values] : fields.all().asKeyValueRange()) {
        stream << field << quint32(values.size());
        for (const QString &value : values)
            put(stream, value);
    }
}

void take(QDataStream &stream, FieldValues &fields)
{
    quint32 count = 0;
    for (stream >> count; count > 0; --count) {
        Field field{};
        quint32 size = 0;
        stream >> field >> size;
        QStringList values(size);
        for (QString &value : values)
            take(stream, value);
        fields.set(field, values);
    }
}

void writeMembers(QDataStream &stream, const auto &members)
{
    std::apply([&](const auto &...member) { (put(stream, member), ...); }, members);
}

void readMembers(QDataStream &stream, const auto &members)
{
    std::apply([&](auto &...member) { (take(stream, member), ...); }, members);
}

void writeSkillFile(QDataStream &stream, const SkillFile &file)
{
    writeMembers(stream,
                 std::tuple_cat(plainMembersOf(file), membersOfStamp(file.stamp), membersOfStamp(file.companionStamp)));
    stream << file.refusal.has_value() << quint32(file.keywords.size());
    if (file.refusal)
        writeMembers(stream, membersOfRefusal(*file.refusal));
    for (const Keyword &keyword : file.keywords)
        writeMembers(stream, membersOfKeyword(keyword));
    // These nearly always repeat a field, with which they should share their memory again.
    stream << (file.name == file.fields.text(Field::Name) ? QString() : file.name)
           << (file.description == file.fields.text(Field::Description) ? QString() : file.description)
           << (file.headerName == file.name) << (file.headerName == file.name ? QString() : file.headerName);
}

void readSkillFile(QDataStream &stream, SkillFile &file)
{
    readMembers(stream,
                std::tuple_cat(plainMembersOf(file), membersOfStamp(file.stamp), membersOfStamp(file.companionStamp)));
    bool isRefused = false;
    quint32 keywords = 0;
    stream >> isRefused >> keywords;
    if (isRefused)
        readMembers(stream, membersOfRefusal(file.refusal.emplace(Refusal{})));
    file.keywords.resize(keywords);
    for (Keyword &keyword : file.keywords)
        readMembers(stream, membersOfKeyword(keyword));
    bool hasSameHeaderName = false;
    stream >> file.name >> file.description >> hasSameHeaderName >> file.headerName;
    if (file.name.isEmpty())
        file.name = file.fields.text(Field::Name);
    if (hasSameHeaderName)
        file.headerName = file.name;
    if (file.description.isEmpty())
        file.description = file.fields.text(Field::Description);
}

} // namespace

SkillCache::SkillCache(const Environment &environment, const QString &agent, const Root &root)
    // The language counts, since a refusal is a sentence.
    : m_cache(environment, {agent, root.tier, root.path, QLocale().name()})
    , m_reader(root.reader)
{
}

void SkillCache::loadInto(SkillFiles &files) const
{
    m_cache.load([&](QDataStream &stream) {
        quint32 count = 0;
        stream >> count;
        files.reserve(files.size() + count);
        while (count-- > 0) {
            const auto file = std::make_shared<SkillFile>();
            readSkillFile(stream, *file);
            file->reader = m_reader;
            file->isSettled = true;
            files.insert(file->path, file);
        }
    });
}

void SkillCache::store(const std::vector<const SkillFile *> &files) const
{
    m_cache.store([&](QDataStream &stream) {
        stream << quint32(files.size());
        for (const SkillFile *file : files)
            writeSkillFile(stream, *file);
    });
}

} // namespace skillwright
