// Swift cannot call prctl, which is variadic.
#include <signal.h>
#include <sys/prctl.h>

// Has the kernel end this process when the thread that started it ends, however that happens.
static inline void tintype_end_with_parent(void) { prctl(PR_SET_PDEATHSIG, SIGKILL); }
