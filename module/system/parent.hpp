#pragma once

namespace ngrid {

// Has the system end this process when its parent ends, even if it is stopped or stuck by then.
// Only Linux can.
void end_with_parent();

}  // namespace ngrid
