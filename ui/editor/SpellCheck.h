#pragma once

#include "core/markdown/Body.h"
#include "core/match/Dictionary.h"
#include "ui/common/LatestTask.h"

#include <QSet>
#include <QTimer>

class QMenu;

namespace skillwright {

class Session;
class EditorStack;

/// Underlines unknown words in the visible prose, at a pause in the typing, and offers others in the context menu,
/// along with the choice of language.
class SpellCheck : public QObject
{
    Q_OBJECT

public:
    SpellCheck(Session &session, EditorStack &editors);

private:
    void followPreferences();
    void check();
    QList<Range> unknownWordsIn(const markdown::Body &body, const markdown::Place &cell) const;
    void addLanguages(QMenu *menu);
    void extendMenu(QMenu *menu, qsizetype position);

    Session &m_session;
    EditorStack &m_editors;
    bool m_isOn = true;
    QString m_language; ///< Empty for that of the window.
    QSet<QString> m_ownWords;
    QList<Range> m_marked;
    std::optional<Dictionary> m_dictionary;
    LatestTask<Dictionary> m_loading;
    QTimer m_pause;
};

} // namespace skillwright
