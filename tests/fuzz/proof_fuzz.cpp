#include <cstdint>
#include <cstdlib>
#include <stdexcept>

#include "engine/proof/checker.h"
#include "protocol/files/proof_file.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    // Each pass that fails is replayed, so a long chain of them takes exponential time.
    constexpr std::size_t max_size = 200;
    if (size > max_size) return 0;
    pentad::Proof proof;
    try {
        proof = pentad::parse_proof(std::string(data, data + size), pentad::Position()).proof;
    } catch (const std::invalid_argument&) {
        return 0;
    }
    if (proof.position.outcome()) return 0;
    const pentad::Proof copy =
        pentad::parse_proof(pentad::format_proof(proof), pentad::Position()).proof;
    if (check_proof(copy).is_proved() != check_proof(proof).is_proved()) std::abort();
    return 0;
}
