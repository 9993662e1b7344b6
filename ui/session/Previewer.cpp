#include "ui/session/Previewer.h"

#include "core/checks/Checks.h"
#include "ui/session/Documents.h"
#include "ui/session/OffThread.h"
#include "ui/session/Scanner.h"

namespace skillwright {

Previewer::Previewer(const Scanner &scanner, const Documents &documents)
    : m_scanner(scanner)
    , m_documents(documents)
{
    connect(&scanner, &Scanner::outdated, this, [this] { m_evaluation.abandon(); });
    connect(&documents, &Documents::changed, this, &Previewer::evaluate);
    connect(&documents, &Documents::currentChanged, this, [this] {
        m_findings = {};
        emit findingsChanged();
        evaluate();
    });
}

void Previewer::setRequest(const Request &request)
{
    m_request = request;
    evaluate();
}

void Previewer::evaluate()
{
    // A scan that is under way may hold what was just saved; evaluating before it ends would flash the old text.
    if (!m_scanner.isCurrent())
        return;
    m_request.focus = m_documents.current() ? m_documents.current()->path() : QString();
    m_evaluation.run(
        [setup = m_scanner.setup(), library = m_scanner.library(), unsaved = m_documents.unsaved(),
         request = m_request] {
            const auto overlaid = unsaved.isEmpty() ? library : sharedOffThread(library->withUnsaved(unsaved));
            return Preview{setup, overlaid, request, setup->turnFor(*overlaid, request)};
        },
        [this](Preview preview) {
            m_preview = sharedOffThread(std::move(preview));
            emit previewChanged();
            check();
        });
}

void Previewer::check()
{
    m_check.abandon();
    const Document *const current = m_documents.current();
    if (!current || !m_preview)
        return;
    m_check.run(
        [preview = m_preview, kind = current->kind(), path = current->path(), bytes = current->bytes()] {
            if (kind == Document::Kind::Skill || !bytes)
                return Findings{bytes.valueOr({}), checkSkill(*preview->setup, path, bytes, preview->library.get())};
            return Findings{*bytes, checkPlainText(path, *bytes, preview->turn)};
        },
        [this](Findings findings) {
            m_findings = std::move(findings);
            m_findings.isChecked = true;
            emit findingsChanged();
        });
}

} // namespace skillwright
