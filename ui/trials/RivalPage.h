#pragma once

#include "core/prompt/Estimate.h"
#include "ui/common/NoticeBar.h"

namespace skillwright {

class Session;

/// Opens a page with the open skill's description beside its rival's.
Notice::Action compareAction(Session &session, const QString &message, const Rival &rival);

/// Puts the message into the preview, and asks a model which skill it would load.
Notice::Action askModelAction(Session &session, const QString &message);

} // namespace skillwright
