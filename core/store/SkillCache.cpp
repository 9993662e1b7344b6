#include "core/store/SkillCache.h"

#include <QLocale>

#include <tuple>

namespace skillwright {
namespace {

/// The members that a stream takes as they are, listed once for both directions.
template <typename File>
auto plainMembersOf(File &file)
{
    return std::tie(file.path, file.linkTarget, file.hasHeader, file.terms, file.bodyLength, file.digest,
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

void writeMembers(QDataStream &stream, const auto &members)
{
    std::apply([&](const auto &...member) { (stream << ... << member); }, members);
}

void readMembers(QDataStream &stream, const auto &members)
{
    std::apply([&](auto &...member) { (stream >> ... >> member); }, members);
}

void writeSkillFile(QDataStream &stream, const SkillFile &file)
{
    writeMembers(stream,
                 std::tuple_cat(plainMembersOf(file), membersOfStamp(file.stamp), membersOfStamp(file.companionStamp)));
    stream << file.fields.all() << file.refusal.has_value() << quint32(file.keywords.size());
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
    QMap<Field, QStringList> fields;
    bool isRefused = false;
    quint32 keywords = 0;
    stream >> fields >> isRefused >> keywords;
    file.fields = FieldValues(std::move(fields));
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
