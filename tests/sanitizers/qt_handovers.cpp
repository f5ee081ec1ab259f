// TSan cannot see the locks inside a Qt that was built without it, and would take all work that is handed to
// a pool or posted to an object for a race. These stand in for Qt 6.4's functions in our programs, and
// tell it about those hand-overs and no others.

#include <QThreadPool>

#include <cstdarg>
#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sched.h>

extern "C" decltype(clone) __interceptor_clone;

namespace {

template <typename Function>
Function *qtsOwn(const char *symbol)
{
    return reinterpret_cast<Function *>(dlsym(RTLD_NEXT, symbol));
}

/// Calls the posted function and destroys it at once, since Qt's reference count is invisible too.
class PostedCall final : public QtPrivate::QSlotObjectBase
{
public:
    explicit PostedCall(QSlotObjectBase *function) : QSlotObjectBase(&operate), m_function(function)
    {
        __tsan_release(this);
    }

private:
    static void operate(int operation, QSlotObjectBase *base, QObject *receiver, void **arguments, bool *)
    {
        auto *self = static_cast<PostedCall *>(base);
        __tsan_acquire(self);
        if (QSlotObjectBase *function = std::exchange(self->m_function, nullptr)) {
            if (operation == Call)
                function->call(receiver, arguments);
            function->destroyIfLastRef();
        }
        __tsan_release(self);
        if (operation == Destroy)
            delete self;
    }

    QSlotObjectBase *m_function;
};

} // namespace

void QThreadPool::start(std::function<void()> functionToRun, int priority)
{
    auto *job = new std::function<void()>(std::move(functionToRun));
    QRunnable *runnable = QRunnable::create([ this, job ]() __attribute__((no_sanitize("thread"))) {
        __tsan_acquire(job);
        (*job)();
        delete job;
        __tsan_release(this);
    });
    __tsan_release(job);
    start(runnable, priority);
}

bool QThreadPool::waitForDone(int msecs)
{
    const bool isDone = qtsOwn<bool(QThreadPool *, int)>("_ZN11QThreadPool11waitForDoneEi")(this, msecs);
    __tsan_acquire(this);
    return isDone;
}

bool QMetaObject::invokeMethodImpl(QObject *object, QtPrivate::QSlotObjectBase *slot, Qt::ConnectionType type,
                                   void *ret)
{
    return qtsOwn<bool(QObject *, QtPrivate::QSlotObjectBase *, Qt::ConnectionType, void *)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, new PostedCall(slot), type, ret);
}

/// QProcess starts a child that shares its memory, which crashes Clang 14's TSan. Give it a copy.
extern "C" int clone(int (*function)(void *), void *stack, int flags, void *argument, ...) noexcept
{
    va_list rest;
    va_start(rest, argument);
    int *handle = va_arg(rest, int *);
    va_end(rest);
    return __interceptor_clone(function, stack, flags & ~CLONE_VM, argument, handle, nullptr, nullptr);
}
