#include "core/changes/SkillMerge.h"

#include "core/base/Merge.h"
#include "core/base/Paths.h"
#include "core/checks/Fixes.h"
#include "core/files/Json5.h"

#include <algorithm>

namespace skillwright {

namespace {

using FileState = std::optional<Snapshot::File>;
using SoundnessCheck = std::function<bool(const QString &)>;

FileState stateIn(const Snapshot &snapshot, const QString &name)
{
    return snapshot.files.contains(name) ? FileState(snapshot.files[name]) : std::nullopt;
}

std::optional<QString> textIn(const FileState &file)
{
    return file && file->bytes ? std::optional(TextFile(*file->bytes).text()) : std::nullopt;
}

class SkillMerger
{
public:
    SkillMerger(const Snapshot &mine, Side winner, Reader reader, const QString &path)
        : m_merge{{}, {}, mine}
        , m_winner(winner)
        , m_reader(reader)
        , m_path(path)
    {
    }

    void merge(const QString &name, const FileState &base, const FileState &mine, const FileState &theirs)
    {
        if (theirs == base || theirs == mine)
            return;
        const std::optional<QString> baseText = textIn(base);
        const std::optional<QString> mineText = textIn(mine);
        const std::optional<QString> theirText = textIn(theirs);
        // Neither a link nor what lies behind one is the skill's to change.
        const bool canBeTaken = (!theirs || theirs->bytes || !theirs->path.isEmpty()) && !isBehindLink(name);
        if (mine == base && canBeTaken && (name != MainFileName || theirText) && loadsWith(name, mine, theirs)) {
            take(name, theirs);
        } else if (baseText && mineText && theirText && TextFile(*mine->bytes).isIntact()) {
            mergeText(name, *baseText, *mine, *theirs);
        } else {
            m_merge.conflicts += FileConflict{name, mineText, theirText};
            if (m_winner == Side::Theirs && canBeTaken)
                take(name, theirs);
        }
    }

    const SkillMerge &result() const { return m_merge; }

private:
    bool isBehindLink(QString name) const
    {
        for (; !name.isEmpty(); name = name.section(u'/', 0, -2)) {
            if (m_merge.result.files.value(name).isLink())
                return true;
        }
        return false;
    }

    bool loadsWith(const QString &name, const FileState &mine, const FileState &theirs) const
    {
        const auto loads = [&](const FileState &file) {
            return file && !m_reader(SkillText(m_path, file->bytes.value_or(QByteArray()))).refusal;
        };
        return name != MainFileName || loads(theirs) || !loads(mine);
    }

    void take(const QString &name, const FileState &file)
    {
        m_merge.changes += file ? FileChange{name, file->bytes, file->path} : FileChange{name};
        if (file)
            m_merge.result.files.insert(name, *file);
        else
            m_merge.result.files.remove(name);
    }

    void mergeText(const QString &name, const QString &base, const Snapshot::File &mine, const Snapshot::File &theirs)
    {
        const TextFile own(*mine.bytes);
        const QString other = TextFile(*theirs.bytes).text();
        const SoundnessCheck isSound = name == MainFileName ? soundnessCheckFor(m_path, own.text(), other, m_reader)
                                                            : soundnessCheckFor(name, own.text(), other);
        const TextMerge merged = mergeLines(base, own.text(), other, isSound);
        QString text = merged.text;
        if (!merged.isWhole) {
            const QString ifTheirsWin = mergeLines(base, other, own.text(), isSound).text;
            m_merge.conflicts += FileConflict{name, merged.text, ifTheirsWin};
            text = m_winner == Side::Theirs ? ifTheirsWin : text;
        }
        if (const Result<QByteArray> bytes = own.encode(text); bytes && text != own.text()) {
            Snapshot::File file = Snapshot::File::of(*bytes);
            file.path = theirs.path;
            take(name, file);
        }
    }

    SkillMerge m_merge;
    Side m_winner;
    Reader m_reader;
    const QString &m_path;
};

} // namespace

SkillMerge mergeSkills(const Snapshot &base, const Snapshot &mine, const Snapshot &theirs, Side winner, Reader reader,
                       const QString &path)
{
    // What goes comes first, so that a file can give its name to a folder.
    QStringList names = base.files.keys();
    names.removeIf([&](const QString &name) { return theirs.files.contains(name); });
    SkillMerger merger(mine, winner, reader, path);
    for (const QString &name : names + theirs.files.keys())
        merger.merge(name, stateIn(base, name), stateIn(mine, name), stateIn(theirs, name));
    return merger.result();
}

SoundnessCheck soundnessCheckFor(const QString &path, const QString &mine, const QString &theirs, Reader reader)
{
    if (path.endsWith(u".json") && !parseJson5(mine).failure)
        return [](const QString &text) { return !parseJson5(text).failure; };
    if (!reader && !ownsItsFolder(path))
        return {};
    const SkillText own(path, mine.toUtf8());
    const SkillText other(path, theirs.toUtf8());
    return [=, didLoad = reader && !reader(own).refusal](const QString &text) {
        const SkillText merged(path, text.toUtf8());
        const auto isNew = [&](const Problem &flaw) {
            const auto countIn = [&](const SkillText &skill) {
                return std::ranges::count(skill.flaws(), flaw.rule, &Problem::rule);
            };
            return countIn(merged) > std::max(countIn(own), countIn(other));
        };
        return std::ranges::none_of(merged.flaws(), isNew) && (!didLoad || !reader(merged).refusal);
    };
}

QList<FileChange> changesBetween(const Snapshot &before, const Snapshot &after)
{
    QList<FileChange> changes;
    for (const QString &name : before.files.keys()) {
        if (!after.files.contains(name))
            changes += FileChange{name};
    }
    for (const auto &[name, file] : after.files.asKeyValueRange()) {
        if (file != before.files.value(name) && !file.isLink())
            changes += FileChange{name, file.bytes, file.path};
    }
    return changes;
}

Snapshot adapted(const Snapshot &skill, Repairs repairs, const QString &name, const Setup &setup, const QString &path)
{
    QByteArray bytes = skill.mainBytes();
    if (repairs != Repairs::None)
        bytes = repairAll(setup, path, bytes, nullptr, repairs == Repairs::FittedToAgent ? Adapting::Yes : Adapting::No)
                    .bytes;
    if (const SkillText text(path, bytes); !name.isEmpty() && text.valueOf(Field::Name) != name)
        bytes = text.file()
                    .encodeWith(editField(text.text(), keysOf(Field::Name), name, setup.agent->spelling))
                    .valueOr(bytes);
    return skill.files.contains(MainFileName) ? skill.withMain(bytes) : skill;
}

} // namespace skillwright
