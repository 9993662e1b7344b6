#include "tests/fuzz/Targets.h"
#include "tests/support/MarkdownPromises.h"

// The input is a markdown file, and its digest chooses the edits.

namespace skillwright::fuzzing {

void fuzzMarkdown(const QByteArray &input)
{
    constexpr int steps = 4;
    const auto header = markdown::Body::Header(input.size() % 3);
    const auto keep = [](const char *broken) { require(!broken, broken); };
    markdown::State state{markdown::Body(QString::fromUtf8(input).remove(u'\r'), header)};
    keep(testing::brokenByReading(state.body));
    testing::RandomEditor editor(qChecksum(input));
    for (int step = 0; step < steps; ++step) {
        QString name;
        state = editor.moved(state);
        if (const markdown::Edited next = editor.edited(state, name))
            keep(testing::brokenByEdit(std::exchange(state, *next), *next, header));
    }

    const QString &text = state.body.text();
    for (const qsizetype position : {qsizetype(0), editor.below(text.size() + 1), text.size()})
        require(liesIn({state.body.positionOf(state.body.placeAt(position)), text.size()}, {0, text.size()}),
                "a place in the view is one in the file");
    const markdown::State atEnd{state.body, state.body.end(), state.body.end()};
    const markdown::Grid cells = markdown::gridFromText(QString::fromUtf8(input.left(100)));
    for (const markdown::Edited &next :
         {cells.isEmpty() ? std::nullopt : withCells(atEnd, cells),
          pasted(atEnd, markdown::markdownOfPlainText(QString::fromUtf8(input.right(100))))})
        keep(next ? testing::brokenByReading(next->body) : nullptr);
}

} // namespace skillwright::fuzzing
