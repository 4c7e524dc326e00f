#include "system/parent.hpp"

#ifdef __linux__
#include <sys/prctl.h>

#include <csignal>
#endif

namespace ngrid {

void end_with_parent() {
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
}

}  // namespace ngrid
