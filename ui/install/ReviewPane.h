#pragma once

#include "core/changes/Install.h"

#include <QWidget>

class QBoxLayout;
class QSplitter;

namespace skillwright {

class FileReader;
class TextView;

/// What to know about a skill before letting it in, beside its files.
class ReviewPane : public QWidget
{
    Q_OBJECT

public:
    ReviewPane();

    /// Above the description, for choices about the skill that is shown.
    void addControl(QWidget *control);

    /// A short list of skills goes above the description, and a long one gets a column.
    void placeList(QWidget *list, bool isLong);

    void present(const InstallOrder &order, const Conflict &conflict);

    /// In place of a skill.
    void presentSentence(const QString &title, const QString &sentence);

private:
    QSplitter *m_columns;
    TextView *m_details;
    FileReader *m_reader;
    QBoxLayout *m_left;
};

} // namespace skillwright
