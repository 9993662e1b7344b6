#include "ui/editor/PageClipboard.h"

#include "core/import/Html.h"
#include "core/markdown/HtmlWriter.h"
#include "core/markdown/Tables.h"

#include <QMimeData>

#include <memory>

namespace skillwright {
namespace {

/// Cells from a spreadsheet: a tab in every line, the same number of them, and not just as indentation.
bool isSpreadsheet(const markdown::Grid &grid)
{
    const auto isFull = [&](const QStringList &row) { return row.size() == grid[0].size(); };
    const auto startsWithText = [](const QStringList &row) { return !row[0].isEmpty(); };
    return grid.value(0).size() > 1 && std::ranges::all_of(grid, isFull) && std::ranges::any_of(grid, startsWithText);
}

} // namespace

QMimeData *mimeDataOf(const markdown::State &state)
{
    auto *const data = new QMimeData;
    const QString source = selectedMarkdown(state);
    const bool isOneBlock = state.anchor.block == state.caret.block;
    // Several blocks keep their form in a chat or another editor, and cells go into a spreadsheet.
    data->setText(isOneBlock ? selectedText(state) : source);
    if (isOneBlock && state.block().isVerbatim())
        return data;
    data->setHtml(selectedHtml(state));
    if (!isOneBlock || state.anchor.sharesCell(state.caret))
        data->setData(MarkdownMimeType, source.toUtf8());
    return data;
}

markdown::Edited withMimeData(const markdown::State &state, const QMimeData &data)
{
    const QString text = data.text();
    if (state.block().isVerbatim())
        return typed(state, text);
    if (data.hasFormat(MarkdownMimeType))
        return pasted(state, QString::fromUtf8(data.data(MarkdownMimeType)));

    const bool isInTable = state.block().kind == markdown::Block::Kind::Table;
    const markdown::Grid grid = markdown::gridFromText(text);
    const std::optional<QString> converted = data.hasHtml() ? markdownFromHtml(data.html()) : std::nullopt;
    // A spreadsheet copies one cell or column as a table too.
    const bool isCells = isSpreadsheet(grid) || (isInTable && data.html().contains(u"<table", Qt::CaseInsensitive));
    if (isCells && (isInTable || !converted) && markdown::isSmallEnoughToFill(grid))
        return withCells(state, grid);
    if (converted || text.trimmed().contains(u'\n'))
        return pasted(state, converted ? *converted : markdown::markdownOfPlainText(text));
    return text.isEmpty() ? state : typed(state, QString(text).remove(u'\r').remove(u'\n'));
}

markdown::Edited withSelectionMoved(const markdown::State &state, const markdown::Place &target)
{
    if (state.from() <= target && target <= state.to())
        return state;
    // Whichever lies later in the file is edited first, so that the other stays where it is.
    const std::unique_ptr<QMimeData> data(mimeDataOf(state));
    if (target < state.from()) {
        const markdown::Edited rest = erased(state);
        return rest ? withMimeData({rest->body, rest->body.placeAt(state.body.positionOf(target))}, *data)
                    : std::nullopt;
    }
    const markdown::Edited twice = withMimeData({state.body, target}, *data);
    if (!twice)
        return std::nullopt;
    const auto find = [&](const markdown::Place &place) { return twice->body.placeAt(state.body.positionOf(place)); };
    const markdown::State original{twice->body, find(state.from()), find(state.to())};
    const markdown::Edited moved = selectedText(original) == selectedText(state) ? erased(original) : std::nullopt;
    if (!moved)
        return std::nullopt;
    const qsizetype shrinkage = twice->body.text().size() - moved->body.text().size();
    return markdown::State{moved->body, moved->body.placeAt(twice->body.positionOf(twice->caret) - shrinkage)};
}

} // namespace skillwright
