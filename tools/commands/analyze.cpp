#include "tools/commands/commands.h"

namespace pentad {

int analyze_command(Arguments /*arguments*/) {
    throw std::invalid_argument("this version has no analyze yet");
}

}  // namespace pentad
