#include "engine/eval/network.h"

#ifdef _WIN32
#define PENTAD_READ_ONLY ".section .rdata,\"dr\"\n"
#else
#define PENTAD_READ_ONLY ".section .rodata\n"
#endif

// The assembler includes a file far faster than the compiler would read it as an array. The
// network is used where it lies, so start-up costs nothing; a test checks it as it would a file.
#define PENTAD_EMBED(rule)                                                                 \
    asm(PENTAD_READ_ONLY ".balign 64\n.globl pentad_" #rule                                \
                         "_network\n"                                                      \
                         "pentad_" #rule "_network:\n.incbin \"" PENTAD_NETWORKS "/" #rule \
                         ".net\", 64\n.text\n");                                           \
    extern "C" const pentad::Network pentad_##rule##_network

static_assert(pentad::network_header_bytes == 64 && alignof(pentad::Network) == 64);

PENTAD_EMBED(freestyle);
PENTAD_EMBED(renju);
PENTAD_EMBED(caro);

namespace pentad {

const Network& shipped_network(Rule rule) {
    if (has_enclosure(rule)) return pentad_caro_network;
    return rule == Rule::renju ? pentad_renju_network : pentad_freestyle_network;
}

}  // namespace pentad
