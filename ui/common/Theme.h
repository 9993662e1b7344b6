#pragma once

#include "core/library/Skill.h"
#include "core/skill/Problem.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace skillwright {

/// How much attention something asks for.
enum class Tone { Neutral, Accent, Good, Warning, Error };

Tone toneOf(Status status);
Tone toneOf(Level level);

struct Colours
{
    QColor text, quiet, line, border, side, surface, selection;
    QColor accent, accentHover, onAccent, good, warning, error;
    QColor neutralSoft, accentSoft, goodSoft, warningSoft, errorSoft;
    QList<QColor> sources; ///< To tell the files of a prompt apart.

    QColor strong(Tone tone) const;
    QColor soft(Tone tone) const;
};

/// The light or the dark set, whichever the application's palette has.
const Colours &colours();

bool isDark(const QPalette &palette);

/// For "dark", "light", or else the system's look. The first call must come before any theme is applied.
bool isDarkLook(const QString &look);

/// Sets the application's style and palette.
void applyTheme(bool dark);

/// For a finished window. On the application, it would be worked out again each time a widget gets a parent.
QString themedStyleSheet();

/// An icon from the resources that takes its colour from the theme whenever it is painted.
QIcon themedIcon(const QString &name, Tone tone = Tone::Neutral);
QIcon iconOf(Tone tone);

/// The application's font at another size or weight.
QFont scaledFont(qreal factor, QFont::Weight weight = QFont::Normal);
QFont fixedFont(qreal factor = 1.0);

constexpr int CornerRadius = 6;

} // namespace skillwright
