#pragma once

#include "core/sources/Catalogues.h"
#include "ui/common/LatestTask.h"

#include <QWidget>

class QBoxLayout;
class QLineEdit;

namespace skillwright {

class CatalogueBar;
class Session;

/// Find more: searches the user's catalogues, once they ask, and hands a result to the review.
class FindPage : public QWidget
{
    Q_OBJECT

public:
    explicit FindPage(Session &session);
    ~FindPage() override;
    Q_DISABLE_COPY_MOVE(FindPage)

private:
    /// One page of one catalogue, and where its results go.
    struct Question
    {
        QString address;
        QString cursor;
        QBoxLayout *section;
    };

    struct Answer
    {
        Result<CataloguePage> page;
        QStringList lookalikes;
    };

    void invite();
    void clearResults();
    void search();
    void ask(const Question &question);
    void askNext();
    void display(const Question &question, const Answer &answer);

    Session &m_session;
    std::shared_ptr<CatalogueSearch> m_search = std::make_shared<CatalogueSearch>();
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    QString m_words;
    QList<Question> m_waiting; ///< The first is being asked. One at a time leaves the other threads to the window.
    QLineEdit *m_box;
    CatalogueBar *m_catalogues;
    QBoxLayout *m_results;
    LatestTask<Answer> m_asking;
};

} // namespace skillwright
