#include "ui/trials/TestWatch.h"

namespace skillwright {
namespace {

TestWatch::State testSkill(const Preview &preview, const Skill &skill, Progress &progress)
{
    const Setup &setup = *preview.setup;
    constexpr qsizetype maxAdvised = 5;
    const QHash<QString, QString> &options = preview.request.options;
    TestWatch::State state{preview.library,
                           runSavedTests({setup, *preview.library, options}, &skill, progress).valueOr({})};
    // A whole library is left to the indexer. Once that is done, only the parts of a few descriptions are missing.
    if (state.run.meaning == Meaning::Ready) {
        const auto indexing = [&](qsizetype, qsizetype) { return !progress.isCancelled(); };
        state.run = runSavedTests({setup, *preview.library, options, nullptr, indexing}, &skill, progress).valueOr({});
    }
    for (const TestResult &result : std::as_const(state.run.results)) {
        if (result.test.shouldTrigger && result.fails() && state.catchwords.size() < maxAdvised
            && !progress.isCancelled())
            state.catchwords[result.test.message] =
                catchwordsFor(setup, *preview.library, skill, {result.test.message, options});
    }
    return state;
}

} // namespace

TestWatch::TestWatch(Session &session, QObject *parent)
    : QObject(parent)
    , m_session(session)
{
    connect(&session, &Session::previewChanged, this, &TestWatch::refresh);
    connect(&session.indexer(), &Indexer::refined, this, [this] {
        if (m_own.run.count(TestResult::State::Unchecked) > 0 || m_ownTask.isBusy())
            m_isRefinable = true;
    });
    connect(&session.documents(), &Documents::currentChanged, this, [this] {
        m_ownTask.abandon();
        m_tested.library.reset();
        m_own = {};
        emit ownChanged();
    });
}

TestWatch::~TestWatch()
{
    m_progress->cancel();
}

void TestWatch::refresh()
{
    const Preview &preview = *m_session.preview();
    if (!std::exchange(m_isRefinable, false) && preview.library == m_tested.library
        && preview.request.options == m_tested.request.options)
        return;
    m_tested.setup = preview.setup;
    m_tested.library = preview.library;
    m_tested.request = preview.request;
    std::exchange(m_progress, std::make_shared<Progress>())->cancel();
    m_ownTask.abandon();
    m_othersTask.abandon();
    m_ownTask.run([tested = m_tested, skill = m_session.skill(),
                   progress = m_progress] { return skill ? testSkill(tested, *skill, *progress) : State(); },
                  [this](State state) {
                      m_own = std::move(state);
                      if (m_own.run.meaning == Meaning::Partial)
                          m_session.indexer().startNow();
                      emit ownChanged();
                      runOthers();
                  });
}

void TestWatch::runOthers()
{
    m_othersTask.run(
        [before = m_session.libraryOnDisk(), tested = m_tested, progress = m_progress] {
            State state{tested.library};
            if (before && before != tested.library)
                state.run.results = testsBrokenSince(*before, {*tested.setup, *tested.library, tested.request.options},
                                                     tested.library->at(tested.request.focus), *progress);
            return state;
        },
        [this](State state) {
            m_others = std::move(state);
            emit brokenChanged();
        });
}

} // namespace skillwright
