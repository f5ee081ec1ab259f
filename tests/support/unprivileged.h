#pragma once

#include <QtGlobal>

#ifdef Q_OS_LINUX
#include <unistd.h>
#endif

namespace hitlab::test {

/// While it lives, file permissions hold for this process even if it runs as root.
class Unprivileged
{
public:
#ifdef Q_OS_LINUX
    Unprivileged() : m_wasRoot(geteuid() == 0), m_holds(!m_wasRoot || setresuid(nobody, nobody, 0) == 0) {}
    ~Unprivileged()
    {
        if (m_wasRoot && setresuid(0, 0, 0) != 0)
            qFatal("the test cannot become root again");
    }
#else
    Unprivileged() = default;
#endif
    Q_DISABLE_COPY_MOVE(Unprivileged)

    bool holds() const
    {
        return m_holds;
    }

private:
    static constexpr unsigned nobody = 65'534;
    bool m_wasRoot = false;
    bool m_holds = false;
};

} // namespace hitlab::test
