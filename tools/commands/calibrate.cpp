#include "tools/commands/commands.h"

namespace pentad {

int calibrate_command(Arguments /*arguments*/) {
    throw std::invalid_argument("this version has no calibrate yet");
}

}  // namespace pentad
