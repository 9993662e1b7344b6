#include "ui/preview/TurnOptionsBar.h"

#include "ui/common/Widgets.h"
#include "ui/session/Session.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace skillwright {

TurnOptionsBar::TurnOptionsBar(Session &session)
    : m_session(session)
    , m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setVerticalSpacing(4);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 2);
    connect(&session, &Session::setupChanged, this, &TurnOptionsBar::build);
    build();
}

void TurnOptionsBar::build()
{
    clearLayout(m_grid);
    int line = 0;
    for (const TurnOption &option : m_session.setup().options) {
        const QString current = option.in(m_session.request().options);
        QWidget *control = nullptr;
        if (option.values.isEmpty()) {
            auto *const entry = new QLineEdit(current);
            entry->setCursorPosition(0);
            connect(entry, &QLineEdit::textEdited, this,
                    [this, id = option.id](const QString &text) { choose(id, text); });
            control = entry;
        } else {
            auto *const box = new QComboBox;
            box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
            for (const TurnOption::Value &value : option.values)
                box->addItem(value.title, value.id);
            box->setCurrentIndex(std::max(box->findData(current), 0));
            connect(box, &QComboBox::activated, this,
                    [this, box, id = option.id] { choose(id, box->currentData().toString()); });
            control = box;
        }
        control->setObjectName(option.id);
        control->setAccessibleName(option.label);
        m_grid->addWidget(wrappingLabel(option.label, "quiet"), line, 0);
        m_grid->addWidget(control, line++, 1);
    }
    setMaximumHeight(line > 0 ? QWIDGETSIZE_MAX : 0);
}

void TurnOptionsBar::choose(const QString &id, const QString &value)
{
    Request request = m_session.request();
    request.options.insert(id, value);
    m_session.setRequest(request);
}

} // namespace skillwright
