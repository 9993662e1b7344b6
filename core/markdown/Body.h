#pragma once

#include "core/markdown/Block.h"

#include <optional>

namespace skillwright::markdown {

/// A markdown file as the blocks that are shown of it, each tied to its source. A value, and cheap to copy.
class Body
{
public:
    /// What becomes of a YAML header: a skill's has a form of its own, any other is a literal block.
    enum class Header { Hidden, Shown, None };

    explicit Body(QString text = {}, Header header = Header::None);

    /// The same as a new Body of that text, but only the sections around the change are parsed.
    Body withText(const QString &text) const;

    /// Text that is no markdown, as one block of code. Its lines stand one lower than they did.
    static Body ofCode(const QString &text, const QString &language);

    /// For reading a stranger's file, not for editing: each link and picture is followed by its target, and a header
    /// that is shown looks like code.
    Body withTargetsShown() const;

    const QString &text() const { return m_text; }

    /// Where the first block may start.
    qsizetype start() const { return m_header == Header::Hidden ? m_bodyStart : 0; }

    /// Never empty.
    const QList<Block> &blocks() const { return m_blocks; }
    const Block &block(const Place &place) const { return m_blocks[place.block]; }
    const Inline &content(const Place &place) const { return block(place).cell(place.row, place.column).content; }

    /// The lines that define reference links.
    const QString &definitions() const { return m_definitions; }

    Place end() const;
    Place endOfBlock(qsizetype block) const;

    /// The start of the next cell or block, or for -1 the end of the one before.
    std::optional<Place> neighbour(const Place &place, int direction) const;

    /// The nearest place to a position in the file.
    Place placeAt(qsizetype position) const;
    qsizetype positionOf(const Place &place, Inline::Side side = Inline::Side::BeforeMarks) const;

    /// The source of what lies between two places, without the marks around it.
    Range rangeOf(const Place &from, const Place &to) const;

    /// Where the words are shown, whatever their case and whatever marks lie between their letters.
    QList<Range> find(const QString &words) const;

private:
    std::optional<Body> withSectionsParsed(const QString &text, const TextEdit &edit) const;

    QString m_text;
    Header m_header;
    qsizetype m_bodyStart = 0;
    QList<Block> m_blocks;
    QString m_definitions;
    bool m_hasSections = true; ///< False if the definitions cannot be given to the parser apart from the text.
};

} // namespace skillwright::markdown
