#include "protocol/files/file.h"

#include <tuple>

#include <doctest/doctest.h>

#include "tests/error_of.h"
#include "tests/scratch_folder.h"

namespace pentad::test {
namespace {

using doctest::Contains;

TEST_CASE("a file is read back byte for byte, up to a size limit") {
    const ScratchFolder folder;
    const std::string bytes = std::string("\r\n\0\x1a", 4) + std::string(50'000, 'x');
    write_file(folder / "data", bytes, IfExists::fail);
    CHECK(read_file(folder / "data", bytes.size()) == bytes);
    CHECK_THROWS_WITH(std::ignore = read_file(folder / "data", 100),
                      Contains("larger than 100 bytes"));
}

TEST_CASE("a file is replaced only on request, and no draft is left") {
    const ScratchFolder folder;
    write_file(folder / "data", "old", IfExists::fail);
    CHECK_THROWS_WITH(write_file(folder / "data", "new", IfExists::fail),
                      Contains("already exists"));
    append_to_file(folder / "data", "er");
    CHECK(read_file(folder / "data", 100) == "older");
    write_file(folder / "data", "new", IfExists::replace);
    CHECK(read_file(folder / "data", 100) == "new");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a write that would fail is refused beforehand, and the trial leaves nothing") {
    const ScratchFolder folder;
    require_writable(folder / "data", IfExists::fail);
    CHECK(std::filesystem::is_empty(folder.path()));
    CHECK_THROWS_WITH(require_writable(folder.path(), IfExists::replace),
                      Contains("not a plain file"));
    CHECK_THROWS_WITH(require_writable(folder / "none" / "data", IfExists::replace),
                      Contains("cannot write"));
}

#ifndef _WIN32
TEST_CASE("replacing a file keeps its permissions and the links to it") {
    namespace fs = std::filesystem;
    const ScratchFolder folder;
    fs::create_symlink("data", folder / "link");
    write_file(folder / "link", "old", IfExists::fail);
    fs::permissions(folder / "data", fs::perms::owner_all);
    write_file(folder / "link", "new", IfExists::replace);
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(read_file(folder / "data", 100) == "new");
    CHECK(fs::status(folder / "data").permissions() == fs::perms::owner_all);
}
#endif

TEST_CASE("file errors name the file and the cause") {
    const ScratchFolder folder;
    const std::filesystem::path path = folder / "missing" / "data";
    const std::string cause = " '" + path.string() + "': No such file or directory";
    CHECK(error_of([&] { return read_file(path, 100); }) == "cannot read" + cause);
    CHECK(error_of([&] { write_file(path, "", IfExists::fail); }) == "cannot write" + cause);
    CHECK(error_of([&] { return read_file(folder.path(), 100); }).starts_with("cannot read"));
}

}  // namespace
}  // namespace pentad::test
