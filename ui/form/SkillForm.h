#pragma once

#include "core/skill/HeaderEdit.h"
#include "ui/common/NoticeBar.h"

#include <QFrame>
#include <QMap>

class QGridLayout;
class QPushButton;

namespace skillwright {

class ElidedLabel;
class FieldEditor;
class NeedsEditor;
class Session;
struct Agent;

/// The header of the current skill as a card: when to use it, then a row for each other field that the chosen agent
/// reads.
class SkillForm : public QFrame
{
    Q_OBJECT

public:
    explicit SkillForm(Session &session);

    /// Shows a notice below each of these fields, where its row is open. Returns the fields that took one.
    QList<Field> showNotices(const QMap<Field, Notice> &notices);

    /// Makes a field take in what has been typed into it but not yet confirmed.
    void confirmTyping();

signals:
    void sourceRequested();

    /// Rows have been opened or closed.
    void rowsChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Row
    {
        QWidget *label;
        QWidget *editor;
        NoticeBar *notice;
        bool isExtra; ///< Behind "More settings".
    };

    void build();
    Row addRow(const QString &label, const QString &toolTip, QWidget *editor, bool isExtra);
    void addField(const FieldKeys &keys, bool isExtra);
    void addTopRow(const FieldKeys *description);
    void showExtras(bool isShown);
    void display();
    void edit(Field field, const HeaderValue &value);
    void endTyping();
    QString summaryOfExtras(const FieldValues &values) const;

    Session &m_session;
    const Agent *m_agent = nullptr;
    QGridLayout *m_grid;
    int m_nextGridRow = 0;
    QMap<Field, Row> m_rows;
    QMap<Field, FieldEditor *> m_editors;
    NeedsEditor *m_needs = nullptr;
    QPushButton *m_improve = nullptr;
    QPushButton *m_more = nullptr;
    ElidedLabel *m_summary = nullptr;
    bool m_showsExtras = false;

    /// The field whose editor holds something that the document does not, and why.
    std::optional<std::pair<Field, Notice>> m_refusal;
    std::optional<FieldValues> m_displayed;
};

} // namespace skillwright
