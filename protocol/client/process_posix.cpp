#include <array>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <system_error>
#include <tuple>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wordexp.h>

#include "protocol/client/process.h"

namespace pentad {
namespace {

[[noreturn]] void fail(int error, const std::string& subject) {
    throw std::system_error(error, std::generic_category(), subject);
}

/// Its ends close on exec, so that no child holds another child's pipe open.
class Pipe {
public:
    Pipe() {
        if (pipe2(ends_.data(), O_CLOEXEC) != 0) fail(errno, "pipe");
    }
    Pipe(const Pipe&) = delete;
    Pipe& operator=(const Pipe&) = delete;
    ~Pipe() {
        close(read_end());
        close_write_end();
    }

    [[nodiscard]] int read_end() const { return ends_[0]; }
    [[nodiscard]] int write_end() const { return ends_[1]; }
    void close_write_end() {
        if (write_end() >= 0) close(std::exchange(ends_[1], -1));
    }

private:
    std::array<int, 2> ends_{};
};

std::vector<std::string> split_command(const std::string& command) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(command, ignored)) {
        return {std::filesystem::absolute(command).string()};
    }
    static std::mutex mutex;  // wordexp is not thread-safe.
    const std::scoped_lock lock(mutex);
    wordexp_t expansion{};
    if (wordexp(command.c_str(), &expansion, WRDE_NOCMD) != 0) {
        throw std::runtime_error("the command has an open quote or needs a shell");
    }
    std::vector<std::string> words(expansion.we_wordv, expansion.we_wordv + expansion.we_wordc);
    wordfree(&expansion);
    if (words.empty()) throw std::runtime_error("the command is empty");
    return words;
}

/// Runs between fork and exec, where nothing may allocate.
[[noreturn]] void become(char* const* argv, int input, int output, int error_report) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);  // For when we are killed and no destructor runs.
    dup2(input, STDIN_FILENO);
    dup2(output, STDOUT_FILENO);
    execvp(argv[0], argv);
    const int error = errno;
    std::ignore = write(error_report, &error, sizeof error);
    _exit(EXIT_FAILURE);
}

}  // namespace

struct Process::Handles {
    Pipe input;  // We keep its read end open too, so that writing never raises SIGPIPE.
    Pipe output;
    pid_t id = 0;
};

Process::Process(const std::string& command) : handles_(std::make_unique<Handles>()) {
    std::vector<std::string> words = split_command(command);
    std::vector<char*> argv(words.size() + 1, nullptr);
    for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();

    auto& [input, output, id] = *handles_;
    Pipe error_report;
    id = fork();
    if (id < 0) fail(errno, "fork");
    if (id == 0) {
        become(argv.data(), input.read_end(), output.write_end(), error_report.write_end());
    }
    output.close_write_end();
    error_report.close_write_end();
    fcntl(input.write_end(), F_SETFL, O_NONBLOCK);

    int error = 0;
    if (::read(error_report.read_end(), &error, sizeof error) > 0) {
        waitpid(id, nullptr, 0);
        fail(error, words.front());
    }
}

Process::~Process() {
    kill(-handles_->id, SIGKILL);
    kill(handles_->id, SIGKILL);  // It may have left its group.
    waitpid(handles_->id, nullptr, 0);
}

void Process::write(std::string_view bytes) {
    std::ignore = ::write(handles_->input.write_end(), bytes.data(), bytes.size());
}

bool Process::read(std::string& buffer, Milliseconds timeout) {
    pollfd request{.fd = handles_->output.read_end(), .events = POLLIN, .revents = 0};
    if (poll(&request, 1, static_cast<int>(timeout.count())) <= 0) return true;
    std::array<char, 4096> block{};
    const ssize_t count = ::read(request.fd, block.data(), block.size());
    if (count <= 0) return false;
    buffer.append(block.data(), static_cast<std::size_t>(count));
    return true;
}

std::optional<std::uint64_t> Process::peak_memory() const {
    // The figure from wait4 would include what the child inherited from us before exec.
    std::ifstream status(fmt::format("/proc/{}/status", handles_->id));
    std::uint64_t kibibytes = 0;
    for (std::string word; status >> word;) {
        if (word == "VmHWM:" && status >> kibibytes) return kibibytes << 10U;
    }
    return std::nullopt;
}

}  // namespace pentad
