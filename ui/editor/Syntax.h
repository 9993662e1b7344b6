#pragma once

#include "core/markdown/Block.h"
#include "ui/common/LatestTask.h"

#include <QObject>
#include <QTextLayout>

#include <map>
#include <memory>

class QTextDocument;

namespace KSyntaxHighlighting {
class Repository;
}

namespace skillwright {

/// Highlights documents. Loading the markdown definition takes a tenth of a second, since it brings every language
/// that a fence may name, so that happens on another thread and text is plain until then.
class Syntax : public QObject
{
    Q_OBJECT

public:
    /// All views share one, which lasts as long as any of them holds it.
    static std::shared_ptr<Syntax> shared();

    ~Syntax() override;
    Q_DISABLE_COPY_MOVE(Syntax)

    /// Keeps the document highlighted as far as that block.
    void highlight(QTextDocument *document, const QString &fileName, int lastBlock);

    /// After a change of theme.
    void recolour();

    /// Nothing until it has been loaded.
    const KSyntaxHighlighting::Repository *repository() const { return m_repository.get(); }

signals:
    void loaded();

private:
    Syntax();

    std::shared_ptr<KSyntaxHighlighting::Repository> m_repository;
    LatestTask<std::shared_ptr<KSyntaxHighlighting::Repository>> m_loading;
};

/// The colours of code blocks, line by line. A block is highlighted only as far as it is asked for, and after an edit
/// from the line that has changed.
class CodeColours
{
public:
    explicit CodeColours(const Syntax &syntax);
    ~CodeColours();
    Q_DISABLE_COPY_MOVE(CodeColours)

    /// For the line that starts there.
    QList<QTextLayout::FormatRange> formatsOf(const markdown::Block &block, const markdown::Place &start);
    void clear();

private:
    class BlockHighlighter;

    const Syntax &m_syntax;
    std::map<qsizetype, std::unique_ptr<BlockHighlighter>> m_blocks;
};

} // namespace skillwright
