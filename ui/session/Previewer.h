#pragma once

#include "core/agents/Agent.h"
#include "ui/common/LatestTask.h"

namespace skillwright {

class Documents;
class Scanner;

/// The library with unsaved text laid over it, and the turn that was worked out from just that library.
struct Preview
{
    std::shared_ptr<const Setup> setup; ///< The one that goes with them. The session's may be a later one.
    std::shared_ptr<const Library> library;
    Request request;
    Result<Turn> turn;
};

/// The problems of the current document, with the bytes that their positions and fixes refer to.
struct Findings
{
    QByteArray bytes;
    QList<Problem> problems;
    bool isChecked = false; ///< Not yet, just after another document was opened.
};

/// Works out the turn, and then the current document's problems, whenever the text or the message changes.
class Previewer : public QObject
{
    Q_OBJECT

public:
    Previewer(const Scanner &scanner, const Documents &documents);

    const std::shared_ptr<const Preview> &preview() const { return m_preview; }
    const Findings &findings() const { return m_findings; }
    const Request &request() const { return m_request; }
    bool isBusy() const { return m_evaluation.isBusy() || m_check.isBusy(); }

    void setRequest(const Request &request);
    void evaluate();

signals:
    void previewChanged();
    void findingsChanged();

private:
    void check();

    const Scanner &m_scanner;
    const Documents &m_documents;
    Request m_request;
    std::shared_ptr<const Preview> m_preview;
    Findings m_findings;
    LatestTask<Preview> m_evaluation;
    LatestTask<Findings> m_check;
};

} // namespace skillwright
