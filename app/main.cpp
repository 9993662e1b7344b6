#include "app/FileOpener.h"
#include "app/Options.h"
#include "core/base/Languages.h"
#include "core/base/Launch.h"
#include "core/base/Platform.h"
#include "core/base/Strings.h"
#include "core/files/Preferences.h"
#include "core/log/Log.h"
#include "core/overview/FirstAgent.h"
#include "ui/common/Theme.h"
#include "ui/session/RememberedChoice.h"
#include "ui/shell/MainWindow.h"

#include <QApplication>

// NOLINTNEXTLINE(bugprone-exception-escape): a Result throws only if it is read unchecked.
int main(int argc, char *argv[])
{
    using namespace skillwright;

    economiseOnMemory();
    QApplication application(argc, argv);
    nameApplication();
    QGuiApplication::setDesktopFileName(u"skillwright"_s);
    const Environment process = environmentOfWindow();
    const Log log(process);
    const Preferences preferences(process);
    installTranslations(preferences.value(u"language"_s).toString());

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Write, try and install skills for AI agents."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOptions(choiceOptions());
    parser.addPositionalArgument(u"FILE"_s, Tr::tr("A skill to open."), u"[FILE]"_s);
    parser.process(application);
    const std::optional<Choice> remembered = rememberedChoice(process);
    const FirstAgent first = remembered ? FirstAgent{remembered->agent, true} : firstAgentFor(process);
    const Result<Choice> choice = chosenBy(parser, remembered.value_or(Choice{first.agent, process}));
    if (!choice) {
        QTextStream(stderr) << choice.error().message << Qt::endl;
        return 2;
    }

    applyTheme(isDarkLook(preferences.value(u"look"_s).toString()));
    MainWindow window(*choice);
    FileOpener opener(window.session());
    opener.open(parser.positionalArguments());
    if (!remembered && argc == 1)
        window.greet(first.hasSkills);
    window.show();
    return QApplication::exec();
}
