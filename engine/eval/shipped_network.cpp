#include "engine/eval/network.h"

// The assembler includes the file far faster than the compiler would read it as an array.
asm(
#ifdef _WIN32
    ".section .rdata,\"dr\"\n"
#else
    ".section .rodata\n"
#endif
    ".balign 64\n"
    "pentad_network_begin:\n"
    ".incbin \"" PENTAD_NETWORK_FILE
    "\"\n"
    "pentad_network_end:\n"
    ".text\n");

extern "C" const std::byte pentad_network_begin[];  // NOLINT(*-avoid-c-arrays)
extern "C" const std::byte pentad_network_end[];    // NOLINT(*-avoid-c-arrays)

namespace pentad {

std::shared_ptr<const Network> shipped_network() {
    static const std::shared_ptr<const Network> network =
        parse_network({&pentad_network_begin[0], &pentad_network_end[0]});
    return network;
}

}  // namespace pentad
