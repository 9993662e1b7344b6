#pragma once

#include <QString>

// yaml-cpp's emitter leaves `yes`, `1.0` and dates bare, so values are spelled here.

namespace skillwright {

enum class Quoting { AsNeeded, Single, Double };
enum class Surroundings { Block, Brackets };

/// Whether some YAML reader takes this unquoted text for a number, a truth value, a date or nothing.
bool looksTyped(const QString &text);

/// Whether the text has a character, other than a line feed, that YAML can only hold as an escape.
bool needsEscapes(QStringView text);

/// Whether every YAML reader gives back exactly this text when it stands without quotes.
bool canStandUnquoted(const QString &text, Surroundings surroundings);

/// One line of YAML that every reader gives back as exactly this text.
/// Unless told otherwise it picks the quotes that need no escapes, since some agents do not undo those.
QString spellScalar(const QString &text, Quoting quoting = Quoting::AsNeeded,
                    Surroundings surroundings = Surroundings::Block);

/// `[a, b]`.
QString spellList(const QStringList &items);

} // namespace skillwright
