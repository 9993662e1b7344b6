#pragma once

#include "core/files/History.h"
#include "core/skill/Problem.h"
#include "core/store/Lineage.h"

#include <functional>
#include <variant>

namespace skillwright {

/// What becomes of one file in a skill's folder. With neither bytes nor a source, it goes.
struct FileChange
{
    QString name; ///< Relative to the folder.
    std::optional<QByteArray> bytes{};
    QString source{}; ///< Copied, if there are no bytes. A new file gets its permissions.
};

namespace step {

/// Fails with `Conflict` unless the file holds `expected`, or is missing.
struct Write
{
    QString path;
    std::optional<QByteArray> bytes; ///< Nothing deletes it.
    std::optional<QByteArray> expected;
    std::optional<VersionReason> reason =
        VersionReason::Saved; ///< Nothing keeps no version, as of a file with keys in it.
    bool merges = false;      ///< Changes made since `expected` are kept, where they are on other lines.
};

/// Makes a folder or file out of sight, from a copy of `source` and the changes, and then puts it in place.
struct Put
{
    QString path;
    QString source{};
    QList<FileChange> changes{};
    std::optional<Snapshot> replaces{}; ///< The skill that is there, and must still be as it was. It is kept whole.
    bool isRestore = false;
};

struct Move
{
    QString from;
    QString to;
    QString id{}; ///< If not empty, only the skill with this identity may be at `from`. So too in the steps below.
};

/// Of a link, only the link.
struct Remove
{
    QString path;
    QString name;
    QString id{};
    std::optional<Removal> backTo{}; ///< Its former place among the removed, which an earlier Undo still refers to.
};

struct PutBack
{
    Removal removal;
    bool replaces = false; ///< What is there takes its place among the removed.
    QString id{};
};

/// Makes, redirects or, with no text, deletes a link.
struct Link
{
    QString path;
    std::optional<QString> text;
};

struct Record
{
    QString skillPath;
    Lineage lineage;
};

/// Deletes a folder if it is empty in the end.
struct Prune
{
    QString folder;
};

} // namespace step

using Step = std::variant<step::Write, step::Put, step::Move, step::Remove, step::PutBack, step::Link, step::Record,
                          step::Prune>;

/// A change, worked out without touching anything.
struct Plan
{
    QList<Step> steps{};
    QList<Move> aliases{}; ///< Other paths by which what is moved was known, such as links that get a new name.
    QStringList skills{};  ///< Those that it is about, where they will be.
    QStringList notes{};   ///< What is done that one would not guess, and what is not.

    /// Looks at the result just before it becomes final, and can still call it off. Returns further notes.
    std::function<Result<QStringList>()> verify{};

    Plan &operator+=(Step step)
    {
        steps += std::move(step);
        return *this;
    }
};

/// What a change did.
struct Receipt
{
    Plan undo; ///< Takes back exactly this, and is applied like any other.
    QList<Move> moves{};
    QList<Removal> removals{};
    QStringList skills{};
    QStringList notes{};

    bool changedAnything() const { return !undo.steps.isEmpty(); }
};

} // namespace skillwright
