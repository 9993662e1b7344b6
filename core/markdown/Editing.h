#pragma once

#include "core/markdown/Body.h"

// What the keys and buttons of a word processor do. Each function takes a state and gives the next, or nothing where
// markdown cannot say what was asked for; the file is then as it was.

namespace skillwright::markdown {

/// What the last keys left at the caret, apart from the file. Moving the caret drops it.
struct Typing
{
    /// Spaces that markdown would drop where they are, as at the end of a cell. They are shown on either side of the
    /// caret, and written along with the next letter.
    QString before{};
    QString after{};

    std::optional<Styles> styles{}; ///< For the next letter, where they are not those around it.
    qsizetype length = 0;           ///< So many characters before the caret are new, and may be spelled anew.
};

struct State
{
    Body body;
    Place anchor{};
    Place caret = anchor;
    Typing typing{};

    Place from() const { return std::min(anchor, caret); }
    Place to() const { return std::max(anchor, caret); }
    bool hasSelection() const { return anchor != caret; }
    const Block &block() const { return body.block(caret); }

    /// The selected part of each cell that has one. Within a table, a selection of several cells is a rectangle.
    QList<std::pair<Place, Range>> selectedParts() const;

    /// Those that all of the selection has, or that the next letter would get.
    Styles styles() const;
};

using Edited = std::optional<State>;

/// Text stays text, except that `# `, `- `, `1. `, `> ` and `[] ` at the start of a paragraph give it that form.
Edited typed(const State &state, const QString &text);

/// Removes the selection.
Edited erased(const State &state);

/// Backspace at the start of a block: takes its form away, or else joins it to the one before.
Edited joinedBackward(const State &state);

/// Delete at the end of a block.
Edited joinedForward(const State &state);

/// Return.
Edited split(const State &state);

/// Starts a paragraph after the block, which is the way out of a table or code.
Edited withParagraphAfter(const State &state);

/// Starts one at the end of the file, outside any list.
Edited withParagraphAtEnd(const State &state);

Edited withStyleToggled(const State &state, Style style);

/// Links the selection or the link at the caret, with these words. An empty target takes the link away.
Edited withLink(const State &state, const QString &words, const QString &target);

/// Replaces what is shown at each of these ranges of the file, which are in order.
Edited withReplaced(const State &state, const QList<Range> &ranges, const QString &text);

/// Level 0 is normal text.
Edited withHeading(const State &state, int level);
Edited withCodeToggled(const State &state);
Edited withCodeLanguage(const State &state, const QString &language);

enum class ListKind { Bullets, Steps, Tasks };
std::optional<ListKind> listKindOf(const Block &block);
Edited withListToggled(const State &state, ListKind kind);
Edited withQuoteToggled(const State &state);
Edited withTaskToggled(const State &state, qsizetype block, qsizetype depth);

/// Moves list items one level in, or for -1 out.
Edited indented(const State &state, int direction);

/// Puts markdown in place of the selection. One paragraph becomes part of the line.
Edited pasted(const State &state, const QString &markdown);

/// Plain text may be markdown already. If it has no blocks but paragraphs, a line that starts a sentence or has a
/// bullet is taken for a block of its own.
QString markdownOfPlainText(QString text);

/// Adds markdown as blocks of their own, after the block at the caret. The caret goes into the first.
Edited withBlocksAdded(const State &state, const QString &markdown);

QString selectedMarkdown(const State &state);

/// Without marks; cells as a spreadsheet takes them.
QString selectedText(const State &state);

} // namespace skillwright::markdown
