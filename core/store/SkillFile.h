#pragma once

#include "core/base/Digest.h"
#include "core/match/Keywords.h"
#include "core/store/Discovery.h"

#include <memory>

namespace skillwright {

/// What is remembered of one file between scans. The body is not: it is read again when a turn sends it.
struct SkillFile
{
    static std::shared_ptr<SkillFile> read(const QString &path, const Result<QByteArray> &bytes, Reader reader,
                                           FileStamp stamp);

    /// The path with its links resolved.
    const QString &realPath() const { return linkTarget.isEmpty() ? path : linkTarget; }

    /// The instructions that the agent finds in these bytes of the file.
    QString bodyIn(const Result<QByteArray> &bytes) const;

    /// Of all that a ranking looks at, for a file with these bytes.
    Digest digestWith(const Result<QByteArray> &bytes) const;

    QString path;
    QString linkTarget; ///< Empty unless a link leads to the file.
    Reader reader = nullptr;
    FileStamp stamp;
    bool isSettled = false; ///< For as long as the stamps stay the same, so does the rest.
    bool hasHeader = false;
    QString name;       ///< Never empty: a file without one goes by its folder.
    QString headerName; ///< As its author wrote it, whatever the agent calls it.
    QString description;
    FieldValues fields;
    std::vector<Keyword> keywords;
    QStringList terms;
    FileStamp companionStamp;
    qsizetype bodyLength = 0;
    Digest digest = 0;
    std::optional<Refusal> refusal;
    QString misreading; ///< How the agent gets the header wrong, though it loads the file.
};

} // namespace skillwright
