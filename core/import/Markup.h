#pragma once

#include <QList>
#include <QString>

#include <memory>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the names are libxml2's.
struct _xmlDoc;
struct _xmlNode;
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace skillwright {

/// An element or a piece of text in a `Markup`, which must outlive it. Names have no prefix. One that does not
/// exist has no children and no attributes, so that paths can be followed without checks.
class MarkupNode
{
public:
    MarkupNode() = default;
    explicit MarkupNode(const _xmlNode *node)
        : m_node(node)
    {
    }

    explicit operator bool() const { return m_node != nullptr; }
    bool isText() const;
    QLatin1StringView name() const;
    QString attribute(const char *name) const;

    /// All the text inside.
    QString text() const;

    QList<MarkupNode> children() const;
    QList<MarkupNode> children(const char *name) const;
    MarkupNode child(const char *name) const;

private:
    const _xmlNode *m_node = nullptr;
};

/// Each takes about 200 bytes in a tree. Word writes this many for some 500 pages.
constexpr qsizetype MaxMarkupTags = 500'000;

/// A tree of XML or HTML, at most 256 levels deep. Nothing that it refers to is fetched or expanded.
class Markup
{
public:
    static Markup fromXml(const QByteArray &xml);
    static Markup fromHtml(const QString &html);

    /// Does not exist if the text could not be read whole.
    MarkupNode root() const;

private:
    std::shared_ptr<_xmlDoc> m_document;
};

} // namespace skillwright
