#pragma once

#include "core/llm/Model.h"

namespace skillwright {

/// Any chat, with the person carrying the prompt there and the reply back.
class PasteModel : public Model
{
public:
    /// Shows the prompt and waits for a reply. `fault` says what was wrong with the one before, if anything.
    using Relay = std::function<Result<QString>(const QString &prompt, const QString &fault)>;

    explicit PasteModel(Relay relay);

    QString title() const override;

    /// All in one prompt. What half a reply leaves open is asked again.
    Result<> choose(const QList<ChoiceQuestion> &questions, Progress &progress, const ChoiceSink &sink) override;

protected:
    Result<QString> send(const Prompt &prompt, Progress &progress, const Growth &onGrowth) override;

private:
    /// Goes on until there is a reply in which `faultIn` finds nothing.
    Result<QString> relayed(const QString &prompt, QString fault,
                            const std::function<QString(const QString &)> &faultIn) const;

    Relay m_relay;
};

} // namespace skillwright
