#pragma once

#include "ui/editor/Pictures.h"

namespace skillwright {

class Document;
class Session;

/// A file of a skill may reach the skill's other files, and any other file none.
LinkScope linkScopeOf(const Session &session, const Document &document);

/// Opens one of the current skill's own text files. For a web page it shows the address and asks; all else it refuses.
void followLink(Session &session, const QString &target);

/// Opens a file in the editor, unless it is no text. Handing it to another program could run it.
void openIfText(Session &session, const QString &path);

} // namespace skillwright
