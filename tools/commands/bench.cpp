#include "tools/bench/bench.h"

#include "tools/commands/commands.h"

namespace pentad {

int bench_command(Arguments arguments) {
    std::string isa = "auto";
    Rule rule = Rule::freestyle;
    bool check = false;
    Options options("bench [options]",
                    "Measures speed on one thread, and prints a signature of the search that is "
                    "the same on every machine.");
    options.add_rule(rule);
    options.add_text("isa", "NAME", isa, "the kernels: auto, scalar, baseline, avx2 or avx512");
    options.add_flag("check", check, "only search, and fail unless the signature is the known one");
    if (!options.parse(arguments)) return 0;

    fmt::print("kernels {}\n", kernels_named(isa).name);
    if (!check) {
        for (const Rate& rate : measure_parts(rule, kernels_named(isa))) {
            fmt::print("{} {:.2f}M/s\n", rate.name, rate.per_second / 1e6);
        }
    }
    const SearchBench search = measure_search(rule, isa);
    fmt::print("search {} nodes, {:.2f}M/s\nsignature {:016x}\n", search.nodes,
               search.nodes_per_second / 1e6, search.signature);
    const Key expected_signature = expected_signatures[static_cast<std::size_t>(rule)];
    if (check && search.signature != expected_signature) {
        throw std::runtime_error(fmt::format(
            "the signature should be {:016x}; a change to search or network must update it in "
            "tools/bench/bench.h",
            expected_signature));
    }
    return 0;
}

}  // namespace pentad
