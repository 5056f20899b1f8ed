#include "tools/study/readable.h"

#include <algorithm>

#include <boost/nowide/convert.hpp>

namespace pentad {

std::string readable(std::string_view text) {
    std::wstring letters = boost::nowide::widen(std::string(text));
    const auto is_control = [](wchar_t c) {
        return (c < L' ' && c != L'\n') || (c >= 0x7F && c < 0xA0);
    };
    std::ranges::replace_if(letters, is_control, L' ');
    return boost::nowide::narrow(letters);
}

}  // namespace pentad
