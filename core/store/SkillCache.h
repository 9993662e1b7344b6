#pragma once

#include "core/files/Cache.h"
#include "core/store/Root.h"
#include "core/store/SkillFile.h"

namespace skillwright {

using SkillFiles = QHash<QString, std::shared_ptr<const SkillFile>>;

/// What one agent made of the files in one root, from one run to the next. Each comes with the stamp that it had,
/// and a scan takes it only if that is still the file's.
class SkillCache
{
public:
    SkillCache(const Environment &environment, const QString &agent, const Root &root);

    void loadInto(SkillFiles &files) const;
    void store(const std::vector<const SkillFile *> &files) const;

private:
    Cache m_cache;
    Reader m_reader;
};

} // namespace skillwright
