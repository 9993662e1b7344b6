#include "ui/form/FieldEditors.h"

#include "core/base/Strings.h"
#include "core/skill/Names.h"
#include "ui/common/ChipEdit.h"
#include "ui/common/Widgets.h"

#include <QAbstractTextDocumentLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QTextEdit>

namespace skillwright {
namespace {

/// An emptied field is taken out of the header, unless every agent needs it.
HeaderValue emptyValueOf(Field field)
{
    return field == Field::Name || field == Field::Description ? HeaderValue(QString()) : Absent{};
}

template <typename Control>
Control *install(FieldEditor *editor, Control *control, Field field)
{
    control->setAccessibleName(labelOf(field));
    control->setAccessibleDescription(helpOf(field));
    editor->setFocusProxy(control);
    return control;
}

class LineField final : public FieldEditor
{
public:
    explicit LineField(Field field)
        : m_line(install(this, new QLineEdit, field))
    {
        setLayout(row({m_line}));
        m_line->setPlaceholderText(helpOf(field));
        connect(m_line, &QLineEdit::editingFinished, this, &FieldEditor::finished);
        connect(m_line, &QLineEdit::textEdited, this, [this, field](const QString &text) {
            const Result<HeaderValue> value =
                text.isEmpty() ? emptyValueOf(field) : valueFromWords(specOf(field).type, {text});
            if (value)
                emit edited(*value);
            else
                emit rejected(value.error().message);
        });
    }

    void display(const std::optional<QStringList> &values) override
    {
        if (const QString text = values.value_or(QStringList()).value(0); text != m_line->text()) {
            m_line->setText(text);
            m_line->setCursorPosition(m_line->hasFocus() ? int(text.size()) : 0);
        }
    }

private:
    QLineEdit *m_line;
};

/// Grows with its text, from two lines to five.
class ParagraphField final : public FieldEditor
{
public:
    explicit ParagraphField(Field field)
        : m_text(install(this, new QTextEdit, field))
        , m_count(plainLabel({}, "quiet"))
    {
        setLayout(row({m_text}));
        m_text->setAcceptRichText(false);
        m_text->setUndoRedoEnabled(false);
        m_text->setTabChangesFocus(true);
        m_text->setPlaceholderText(helpOf(field));
        // The description is the text of the form's card, and needs no box of its own.
        if (field == Field::Description)
            setLook(m_text, "bare");
        m_text->document()->setDocumentMargin(field == Field::Description ? 0 : 7);
        m_text->installEventFilter(this);
        m_count->setFont(scaledFont(0.85));
        m_count->setAttribute(Qt::WA_TransparentForMouseEvents);
        m_text->setLayout(column({Stretch{}, row({Stretch{}, m_count})}, 0, {0, 0, 4, 0}));

        connect(m_text->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                &ParagraphField::fit);
        connect(m_text, &QTextEdit::textChanged, this, [this, field] {
            if (field == Field::Description)
                m_count->setText(grouped(codePointCount(text())) + u" / " + grouped(LongestDescription));
            if (!m_isDisplaying)
                emit edited(text().isEmpty() ? emptyValueOf(field) : text());
        });
        fit();
    }

    void display(const std::optional<QStringList> &values) override
    {
        const QString value = values.value_or(QStringList()).value(0);
        // The line break that ends a block of YAML text is not the author's.
        const QString shown = value.endsWith(u'\n') ? value.chopped(1) : value;
        if (value == text() || shown == text())
            return;
        const QScopedValueRollback guard(m_isDisplaying, true);
        m_text->setPlainText(shown);
        if (m_text->hasFocus())
            m_text->moveCursor(QTextCursor::End);
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::FocusOut)
            emit finished();
        return FieldEditor::eventFilter(watched, event);
    }

private:
    QString text() const { return rawTextOf(*m_text->document()); }

    void fit()
    {
        const int line = m_text->fontMetrics().lineSpacing();
        const int wanted = int(m_text->document()->size().height()) + line + 2;
        const int height = std::clamp(wanted, 2 * line + 8, 6 * line + 8);
        m_count->setVisible(wanted <= height);
        m_text->setFixedHeight(height);
    }

    QTextEdit *m_text;
    QLabel *m_count;
    bool m_isDisplaying = false;
};

class ListField final : public FieldEditor
{
public:
    explicit ListField(Field field)
        : m_chips(install(
              this, new ChipEdit(field == Field::Keywords ? Tr::tr("Add a word") : Tr::tr("Add"), choicesFor(field)),
              field))
    {
        setLayout(row({m_chips}));
        connect(m_chips, &ChipEdit::itemsEdited, this, [this, field](const QStringList &items) {
            // An empty list of trigger words says something: only on request.
            emit edited(items.isEmpty() && field != Field::Keywords ? HeaderValue(Absent{}) : items);
            emit finished();
        });
    }

    void display(const std::optional<QStringList> &values) override
    {
        m_chips->setItems(values.value_or(QStringList()));
    }
    void markMatches(const QStringList &items) override { m_chips->mark(items); }

private:
    ChipEdit *m_chips;
};

/// Absent, empty and listed are three different things.
class ToolsField final : public FieldEditor
{
public:
    ToolsField()
        : m_mode(install(this, new QComboBox, Field::Tools))
        , m_chips(new ChipEdit(Tr::tr("Add a tool"), {}))
    {
        m_mode->addItems({Tr::tr("Any tool"), Tr::tr("No tools"), Tr::tr("Only these")});
        m_chips->setAccessibleName(Tr::tr("Allowed tools"));
        QBoxLayout *const layout = row({m_mode, Growing{m_chips}});
        layout->setAlignment(m_mode, Qt::AlignTop | Qt::AlignLeft);
        setLayout(layout);
        connect(m_mode, &QComboBox::activated, this, [this](int mode) {
            m_chips->setVisible(mode == Listed);
            if (mode == Listed)
                m_chips->setFocus();
            else
                report(mode == Any ? HeaderValue(Absent{}) : QStringList());
        });
        connect(m_chips, &ChipEdit::itemsEdited, this, [this](const QStringList &items) { report(items); });
    }

    void display(const std::optional<QStringList> &values) override
    {
        const Mode present = values.value_or(QStringList()).isEmpty() ? None : Listed;
        m_mode->setCurrentIndex(values ? present : Any);
        m_chips->setItems(values.value_or(QStringList()));
        m_chips->setVisible(m_mode->currentIndex() == Listed);
    }

private:
    enum Mode { Any, None, Listed };

    void report(const HeaderValue &value)
    {
        emit edited(value);
        emit finished();
    }

    QComboBox *m_mode;
    ChipEdit *m_chips;
};

class ChoiceField final : public FieldEditor
{
public:
    explicit ChoiceField(Field field)
        : m_field(field)
        , m_box(install(this, new QComboBox, field))
    {
        m_box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        setLayout(row({m_box, Stretch{}}));
        connect(m_box, &QComboBox::activated, this, [this](int index) {
            emit edited(index == 0 ? HeaderValue(Absent{}) : m_box->itemText(index));
            emit finished();
        });
    }

    void display(const std::optional<QStringList> &values) override
    {
        QStringList choices = QStringList{Tr::tr("Not set")} + choicesFor(m_field) + values.value_or(QStringList());
        choices.removeDuplicates();
        m_box->clear();
        m_box->addItems(choices);
        m_box->setCurrentIndex(values ? int(choices.indexOf(values->value(0))) : 0);
    }

private:
    Field m_field;
    QComboBox *m_box;
};

class FlagField final : public FieldEditor
{
public:
    explicit FlagField(Field field)
        : m_default(field == Field::UserInvocable)
        , m_box(install(this, new QCheckBox, field))
    {
        setLayout(row({m_box, Growing{wrappingLabel(helpOf(field), "quiet")}}, 0, {0, 6, 0, 6}));
        connect(m_box, &QCheckBox::clicked, this, [this](bool isOn) {
            emit edited(isOn == m_default ? HeaderValue(Absent{}) : Bare{isOn ? u"true"_s : u"false"_s});
            emit finished();
        });
    }

    void display(const std::optional<QStringList> &values) override
    {
        m_box->setChecked(truthOf(values.value_or(QStringList()).value(0)).value_or(m_default));
    }

private:
    bool m_default;
    QCheckBox *m_box;
};

} // namespace

FieldEditor *FieldEditor::create(Field field)
{
    if (field == Field::Tools)
        return new ToolsField;
    if (field == Field::Description || field == Field::WhenToUse)
        return new ParagraphField(field);
    if (specOf(field).isList())
        return new ListField(field);
    if (specOf(field).type == FieldType::Flag)
        return new FlagField(field);
    if (!choicesFor(field).isEmpty())
        return new ChoiceField(field);
    return new LineField(field);
}

} // namespace skillwright
