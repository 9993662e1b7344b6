#include "ui/trials/CheckTestsPage.h"

#include "ui/common/TextView.h"
#include "ui/common/Widgets.h"

namespace skillwright {
namespace {

/// Text alone, since results point into a library that may be gone by the time they are shown.
struct CheckReport
{
    QString summary;
    QStringList problems;
    std::optional<Error> failure;
};

Result<CheckReport> checkWithModel(const TestBed &bed, const Skill *only, Progress &progress)
{
    constexpr qsizetype maxProblems = 200;
    const Result<TestRun> run = runSavedTests(bed, only, progress);
    if (!run)
        return run.error();
    CheckReport report{run->summary(), {}, run->modelFailure};
    for (const TestResult &result : run->results) {
        if (result.fails() && report.problems.size() < maxProblems)
            report.problems += result.report();
    }
    return report;
}

} // namespace

CheckTestsPage::CheckTestsPage(Session &session, QString skillPath, Scope scope)
    : ModelPage(session, Tr::tr("Check the tests"),
                Tr::tr("A model says which skill it would load for each test. Its answers are kept until a name or a "
                       "description changes, also if you stop halfway."))
    , m_skillPath(std::move(skillPath))
    , m_scope(scope)
    , m_report(named(new TextView(Tr::tr("Tests")), "checkReport"))
    , m_goOn(setTask(m_report, Tr::tr("Check the tests")))
{
    setObjectName(u"checkTestsPage"_s);
}

void CheckTestsPage::start()
{
    ask<CheckReport>(
        [path = m_skillPath, asksAgain = m_scope == Scope::All](TestBed bed, Progress &progress) {
            bed.asksAgain = asksAgain;
            const Skill *const only = bed.library.at(path);
            return only || path.isEmpty() ? checkWithModel(bed, only, progress) : skillIsGone();
        },
        [this](const CheckReport &report) {
            if (!report.failure) {
                emit session().noticed({report.problems.isEmpty() ? Tone::Good : Tone::Warning, report.summary});
                emit finished();
                return;
            }
            tell(Notice::of(*report.failure));
            m_goOn->setText(Tr::tr("Try again"));
            m_report->clear();
            m_report->addHeading(report.summary);
            for (const QString &problem : report.problems)
                m_report->addLine(problem);
        });
    tellOfUnsavedText();
}

} // namespace skillwright
