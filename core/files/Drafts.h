#pragma once

#include "core/base/Environment.h"
#include "core/base/Result.h"

#include <QLockFile>

#include <optional>

namespace skillwright {

/// Text that was typed but not saved.
struct Draft
{
    QString path;
    std::optional<QByteArray> base; ///< The file when the typing began; nothing if there was none.
    QString text;

    bool operator==(const Draft &) const = default;
};

/// One window's unsaved texts, kept privately on disk so that they outlive a crash.
class Drafts
{
public:
    explicit Drafts(const Environment &environment);
    ~Drafts();
    Q_DISABLE_COPY_MOVE(Drafts)

    Result<> keep(const Draft &draft);
    void forget(const QString &path);

    /// Takes over the drafts of windows that are no longer open.
    /// Where two of them changed one file, the older draft goes to that file's history.
    QList<Draft> adoptAbandoned();

    /// Drafts that `adoptAbandoned` could not read, under the names that they were set aside with.
    const QStringList &damaged() const { return m_damaged; }

private:
    QString fileFor(const QString &path) const;

    Environment m_environment;
    QString m_folder;
    QStringList m_damaged;
    QLockFile m_lock; ///< Tells other windows that this folder is in use.
};

} // namespace skillwright
