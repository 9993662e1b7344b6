#include "ui/editor/PageAccessibility.h"

#include "core/base/Strings.h"
#include "ui/editor/PageView.h"

#include <QAccessibleWidget>

namespace skillwright {
namespace {

QString spokenTextOf(const markdown::Body &body)
{
    QString text;
    for (std::optional<markdown::Place> cell = markdown::Place(); cell; cell = body.neighbour(*cell, 1))
        text += body.content(*cell).text + u'\n';
    return text.chopped(1);
}

int spokenOffsetOf(const markdown::Body &body, const markdown::Place &place)
{
    qsizetype offset = place.offset;
    for (markdown::Place cell; !cell.sharesCell(place); cell = *body.neighbour(cell, 1))
        offset += body.content(cell).text.size() + 1;
    return int(offset);
}

markdown::Place placeOfSpoken(const markdown::Body &body, qsizetype offset)
{
    for (std::optional<markdown::Place> cell = markdown::Place(); cell; cell = body.neighbour(*cell, 1)) {
        const qsizetype size = body.content(*cell).text.size();
        if (offset <= size)
            return cell->at(std::max<qsizetype>(offset, 0));
        offset -= size + 1;
    }
    return body.end();
}

/// What a sighted reader sees from the shape of the block.
QString formOf(const markdown::Block &block, const markdown::Place &place)
{
    if (block.kind == markdown::Block::Kind::Table)
        return Tr::tr("Table, row %1, column %2: %3")
            .arg(place.row + 1)
            .arg(place.column + 1)
            .arg(block.rows[0].cells.value(place.column).content.text);
    if (block.kind == markdown::Block::Kind::Heading)
        return Tr::tr("Heading %1").arg(block.level);
    if (block.isVerbatim())
        return Tr::tr("Code");
    return block.itemDepth() >= 0 ? Tr::tr("List") : QString();
}

class AccessiblePage final : public QAccessibleWidget, public QAccessibleTextInterface
{
public:
    explicit AccessiblePage(PageView *view)
        : QAccessibleWidget(view, QAccessible::EditableText)
    {
    }

    void *interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TextInterface ? static_cast<QAccessibleTextInterface *>(this)
                                                  : QAccessibleWidget::interface_cast(type);
    }

    QAccessible::State state() const override
    {
        QAccessible::State own = QAccessibleWidget::state();
        own.multiLine = own.selectableText = true;
        own.editable = view().isEditable();
        own.readOnly = !view().isEditable();
        return own;
    }

    QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Description)
            return formOf(view().state().block(), view().state().caret);
        return kind == QAccessible::Value ? spokenTextOf(body()) : QAccessibleWidget::text(kind);
    }

    QString text(int start, int end) const override { return spokenTextOf(body()).mid(start, end - start); }
    int characterCount() const override { return spokenOffsetOf(body(), body().end()); }
    int cursorPosition() const override { return spokenOffsetOf(body(), view().state().caret); }
    void setCursorPosition(int position) override { setSelection(0, position, position); }
    int selectionCount() const override { return view().state().hasSelection() ? 1 : 0; }
    void addSelection(int start, int end) override { setSelection(0, start, end); }
    void removeSelection(int /*index*/) override { setCursorPosition(cursorPosition()); }
    void scrollToSubstring(int start, int /*end*/) override { view().scrollToTop(placeOfSpoken(body(), start)); }

    void selection(int /*index*/, int *start, int *end) const override
    {
        *start = spokenOffsetOf(body(), view().state().from());
        *end = spokenOffsetOf(body(), view().state().to());
    }

    void setSelection(int /*index*/, int start, int end) override
    {
        view().selectPlaces(placeOfSpoken(body(), start), placeOfSpoken(body(), end));
    }

    QRect characterRect(int offset) const override
    {
        const markdown::Place place = placeOfSpoken(body(), offset);
        const QRect area = view().rectOf(place) | view().rectOf(place.at(place.offset + 1));
        return area.translated(view().viewport()->mapToGlobal(QPoint()));
    }

    int offsetAtPoint(const QPoint &point) const override
    {
        return spokenOffsetOf(body(), view().placeAt(view().viewport()->mapFromGlobal(point)));
    }

    QString attributes(int offset, int *start, int *end) const override
    {
        const markdown::Place place = placeOfSpoken(body(), offset);
        const markdown::Inline &content = body().content(place);
        const markdown::Styles styles = content.stylesAt(place.offset);
        Range run{place.offset, place.offset + 1};
        while (run.start > 0 && content.stylesAt(run.start - 1) == styles)
            --run.start;
        while (run.end < content.text.size() && content.stylesAt(run.end) == styles)
            ++run.end;
        *start = int(offset - place.offset + run.start);
        *end = int(offset - place.offset + run.end);
        return QString() + (styles.testFlag(markdown::Style::Strong) ? u"font-weight:bold;" : u"")
               + (styles.testFlag(markdown::Style::Emphasis) ? u"font-style:italic;" : u"");
    }

private:
    PageView &view() const { return *static_cast<PageView *>(widget()); }
    const markdown::Body &body() const { return view().state().body; }
};

QAccessibleInterface *accessiblePageFor(const QString & /*className*/, QObject *object)
{
    auto *const view = qobject_cast<PageView *>(object);
    return view ? new AccessiblePage(view) : nullptr;
}

} // namespace

void installPageAccessibility()
{
    QAccessible::installFactory(accessiblePageFor);
}

void announceChange(PageView &view, const markdown::State &old)
{
    if (!QAccessible::isActive())
        return;
    const markdown::State &state = view.state();
    if (old.body.text() != state.body.text()) {
        const QString before = spokenTextOf(old.body);
        const TextEdit edit = TextEdit::between(before, spokenTextOf(state.body));
        QAccessibleTextUpdateEvent update(&view, int(edit.range.start), edit.range.in(before).toString(),
                                          edit.replacement);
        QAccessible::updateAccessibility(&update);
    }
    if (!old.caret.sharesCell(state.caret)) {
        QAccessibleEvent described(&view, QAccessible::DescriptionChanged);
        QAccessible::updateAccessibility(&described);
    }
    const int caret = spokenOffsetOf(state.body, state.caret);
    if (old.hasSelection() || state.hasSelection()) {
        QAccessibleTextSelectionEvent selected(&view, spokenOffsetOf(state.body, state.anchor), caret);
        QAccessible::updateAccessibility(&selected);
    }
    QAccessibleTextCursorEvent moved(&view, caret);
    QAccessible::updateAccessibility(&moved);
}

} // namespace skillwright
