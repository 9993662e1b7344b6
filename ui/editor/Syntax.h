#pragma once

#include "ui/common/LatestTask.h"

#include <QObject>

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
    explicit Syntax(QObject *parent);
    ~Syntax() override;
    Q_DISABLE_COPY_MOVE(Syntax)

    /// Keeps the document highlighted as far as that block.
    void highlight(QTextDocument *document, const QString &fileName, int lastBlock);

    /// After a change of theme.
    void recolour();

signals:
    void loaded();

private:
    std::shared_ptr<KSyntaxHighlighting::Repository> m_repository;
    LatestTask<std::shared_ptr<KSyntaxHighlighting::Repository>> m_loading;
};

} // namespace skillwright
