#include <array>
#include <filesystem>
#include <mutex>
#include <system_error>

#include <fmt/core.h>

#include "protocol/client/process.h"

// psapi.h needs windows.h first.
// clang-format off
#include <windows.h>
#include <psapi.h>
// clang-format on

namespace pentad {
namespace {

constexpr DWORD pipe_bytes = 1U << 16U;
constexpr DWORD exit_wait_ms = 5000;

using Handle = std::unique_ptr<void, decltype([](HANDLE handle) { CloseHandle(handle); })>;

void check(bool succeeded, const char* step) {
    if (succeeded) return;
    throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), step);
}

Handle own(HANDLE handle, const char* step) {
    check(handle != nullptr && handle != INVALID_HANDLE_VALUE, step);
    return Handle(handle);
}

void let_child_inherit(const Handle& handle) {
    check(SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT),
          "SetHandleInformation");
}

struct Pipe {
    Handle ours;
    Handle theirs;
};

Pipe input_pipe() {
    HANDLE read_end = nullptr;
    HANDLE write_end = nullptr;
    check(CreatePipe(&read_end, &write_end, nullptr, pipe_bytes), "CreatePipe");
    Pipe pipe{.ours = Handle(write_end), .theirs = Handle(read_end)};
    DWORD mode = PIPE_NOWAIT;
    check(SetNamedPipeHandleState(write_end, &mode, nullptr, nullptr), "SetNamedPipeHandleState");
    return pipe;
}

/// Only a named pipe can be read with a timeout.
Pipe output_pipe(const void* unique_key) {
    const std::string name =
        fmt::format(R"(\\.\pipe\pentad-{}-{})", GetCurrentProcessId(), unique_key);
    Pipe pipe;
    pipe.ours = own(CreateNamedPipeA(name.c_str(), PIPE_ACCESS_INBOUND | FILE_FLAG_OVERLAPPED,
                                     PIPE_REJECT_REMOTE_CLIENTS, PIPE_UNLIMITED_INSTANCES,
                                     pipe_bytes, pipe_bytes, 0, nullptr),
                    "CreateNamedPipe");
    pipe.theirs = own(CreateFileA(name.c_str(), GENERIC_WRITE | FILE_READ_ATTRIBUTES, 0, nullptr,
                                  OPEN_EXISTING, 0, nullptr),
                      "CreateFile");
    return pipe;
}

/// Closing it kills its processes, even when we are killed ourselves.
Handle killing_job() {
    Handle job = own(CreateJobObjectA(nullptr, nullptr), "CreateJobObject");
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    check(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits,
                                  sizeof limits),
          "SetInformationJobObject");
    return job;
}

}  // namespace

struct Process::Handles {
    Handle job = killing_job();
    Handle read_done = own(CreateEventA(nullptr, TRUE, FALSE, nullptr), "CreateEvent");
    Handle input;
    Handle output;
    Handle process;
};

Process::Process(const std::string& command) : handles_(std::make_unique<Handles>()) {
    // A child inherits every inheritable handle, so only one set may exist at a time.
    static std::mutex mutex;
    const std::scoped_lock lock(mutex);
    Pipe input = input_pipe();
    Pipe output = output_pipe(handles_.get());
    let_child_inherit(input.theirs);
    let_child_inherit(output.theirs);

    STARTUPINFOA startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = input.theirs.get();
    startup.hStdOutput = output.theirs.get();
    startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);

    std::error_code ignored;
    std::string line =
        std::filesystem::is_regular_file(command, ignored) ? '"' + command + '"' : command;
    PROCESS_INFORMATION child{};
    check(CreateProcessA(nullptr, line.data(), nullptr, nullptr, TRUE,
                         CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, nullptr, nullptr, &startup,
                         &child),
          "CreateProcess");
    const Handle thread(child.hThread);
    handles_->process.reset(child.hProcess);
    handles_->input = std::move(input.ours);
    handles_->output = std::move(output.ours);
    AssignProcessToJobObject(handles_->job.get(), child.hProcess);
    ResumeThread(child.hThread);
}

Process::~Process() {
    TerminateProcess(handles_->process.get(), EXIT_FAILURE);
    WaitForSingleObject(handles_->process.get(), exit_wait_ms);
}

void Process::write(std::string_view bytes) {
    DWORD written = 0;
    WriteFile(handles_->input.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &written,
              nullptr);
}

bool Process::read(std::string& buffer, Milliseconds timeout) {
    HANDLE pipe = handles_->output.get();
    std::array<char, 4096> block{};
    OVERLAPPED request{};
    request.hEvent = handles_->read_done.get();
    if (!ReadFile(pipe, block.data(), block.size(), nullptr, &request)) {
        if (GetLastError() != ERROR_IO_PENDING) return false;
        const DWORD wait = WaitForSingleObject(request.hEvent, static_cast<DWORD>(timeout.count()));
        if (wait != WAIT_OBJECT_0) CancelIo(pipe);
    }
    DWORD count = 0;
    if (!GetOverlappedResult(pipe, &request, &count, TRUE)) {
        return GetLastError() == ERROR_OPERATION_ABORTED;
    }
    buffer.append(block.data(), count);
    return true;
}

std::optional<std::uint64_t> Process::peak_memory() const {
    PROCESS_MEMORY_COUNTERS counters{};
    if (!GetProcessMemoryInfo(handles_->process.get(), &counters, sizeof counters)) {
        return std::nullopt;
    }
    return counters.PeakWorkingSetSize;
}

}  // namespace pentad
