#pragma once

#include <QProcess>

// The only place where tests call the operating system directly. What a system cannot do returns false.

namespace skillwright::testing {

bool makePipe(const QString &path);

/// Makes the program meet a full disk once a file has this size.
bool limitFileSize(QProcess &process, qint64 bytes);

/// For this process and all that it starts.
bool limitMemory(qint64 bytes);

/// Of all programs that this one has started and waited for; 0 where that is not known.
double processorMsOfChildren();

/// A folder for temporary files that is on another disk than the usual one; empty if there is none.
QString otherDisk();

/// Root may write anywhere. While this lives, the process may not.
class OrdinaryUser
{
public:
    OrdinaryUser();
    ~OrdinaryUser();
    Q_DISABLE_COPY_MOVE(OrdinaryUser)

    bool isInForce() const { return m_isInForce; }

private:
    bool m_wasRoot = false;
    bool m_isInForce = false;
};

} // namespace skillwright::testing
