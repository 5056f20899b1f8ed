#pragma once

#include "tools/cli/options.h"

namespace pentad {

// The subcommands of `pentad`. Each returns the exit status, or throws an exception whose message
// is for the user.

int analyze_command(Arguments arguments);
int bench_command(Arguments arguments);
int calibrate_command(Arguments arguments);
int convert_command(Arguments arguments);
int match_command(Arguments arguments);
int openings_command(Arguments arguments);
int play_command(Arguments arguments);
int review_command(Arguments arguments);
int score_command(Arguments arguments);
int selfplay_command(Arguments arguments);
int solve_command(Arguments arguments);
int train_command(Arguments arguments);
int tune_command(Arguments arguments);
int verify_command(Arguments arguments);

}  // namespace pentad
