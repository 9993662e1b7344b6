#pragma once

#include "core/import/OfficeFile.h"

#include <QMap>
#include <QSet>

namespace skillwright {

/// Counts Word's lists. The file holds no numbers, only the rules by which Word makes them.
class DocxNumbering
{
public:
    DocxNumbering(const MarkupNode &numbering, QHash<QString, MarkupNode> styles);

    /// Makes an item of a paragraph, or gives a heading its number. To be called for each, in order.
    void apply(prose::Block &block, const MarkupNode &numbering);

private:
    MarkupNode levelOf(const MarkupNode &list, const QString &depth) const;

    /// Such as `4.2` or `(b)`.
    QString labelOf(const MarkupNode &list, const MarkupNode &level, const QMap<int, int> &counts) const;

    QHash<QString, MarkupNode> m_styles;
    QHash<QString, MarkupNode> m_lists;
    QHash<QString, MarkupNode> m_listKinds;
    QHash<QString, QMap<int, int>> m_counts;
    QSet<QString> m_started;
};

} // namespace skillwright
