#include "tools/study/utf8.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>

#include "protocol/text.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>
#endif

namespace pentad {
namespace {

/// The most that one byte of any encoding becomes.
constexpr std::size_t max_growth = 4;

/// The length of the text's first character, or 0 if that is not UTF-8.
std::size_t first_length(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) return 1;
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length < 2 || length > 4 || length > text.size()) return 0;
    char32_t code = lead & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if ((byte & 0xC0) != 0x80) return 0;
        code = code << 6U | (byte & 0x3F);
    }
    constexpr std::array<char32_t, 3> least{0x80, 0x800, 0x10000};
    const bool is_surrogate = code >= 0xD800 && code < 0xE000;
    return code >= least[length - 2] && code <= 0x10FFFF && !is_surrogate ? length : 0;
}

bool is_utf8(std::string_view text) {
    while (!text.empty() && first_length(text) > 0) text.remove_prefix(first_length(text));
    return text.empty();
}

#ifdef _WIN32

std::optional<UINT> code_page_of(std::string_view charset) {
    constexpr std::array<std::pair<std::string_view, UINT>, 6> pages{{{"gb", 54936},
                                                                      {"big5", 950},
                                                                      {"shift", 932},
                                                                      {"sjis", 932},
                                                                      {"euc-kr", 949},
                                                                      {"koi8", 20866}}};
    for (const auto& [prefix, page] : pages) {
        if (charset.starts_with(prefix)) return page;
    }
    if (!charset.starts_with("windows") && !charset.starts_with("cp")) return std::nullopt;
    return parse_number<UINT>(charset.substr(charset.find_last_not_of("0123456789") + 1));
}

std::optional<std::string> converted(std::string text, const std::string& charset) {
    const std::optional<UINT> page = code_page_of(charset);
    if (!page) return std::nullopt;
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    const int length = MultiByteToWideChar(*page, 0, text.data(), size, wide.data(), size);
    if (length == 0) return std::nullopt;
    text.resize(text.size() * max_growth);
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), length, text.data(),
                                    static_cast<int>(text.size()), nullptr, nullptr));
    return text;
}

#else

std::optional<std::string> converted(std::string text, const std::string& charset) {
    // Files that say GB2312 often use its later extensions.
    iconv_t converter =
        iconv_open("UTF-8", charset.starts_with("gb") ? "GB18030" : charset.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string result(text.size() * max_growth, '\0');
    char* from = text.data();
    char* to = result.data();
    std::size_t unread = text.size();
    std::size_t room = result.size();
    iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    result.resize(result.size() - room);
    return unread == 0 ? std::optional(result) : std::nullopt;
}

#endif

std::string from_latin1(std::string_view text) {
    std::string result;
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte >= 0x80) result += static_cast<char>(0xC0 | byte >> 6U);
        result += byte >= 0x80 ? static_cast<char>(byte & 0xBF) : c;
    }
    return result;
}

/// Control characters would command a terminal.
std::string without_controls(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const std::string_view letter =
            text.substr(0, std::max<std::size_t>(first_length(text), 1));
        const bool is_control = letter < " " || (letter >= "\x7F" && letter < "\xC2\xA0");
        result += is_control && letter != "\n" ? " " : letter;
        text.remove_prefix(letter.size());
    }
    return result;
}

}  // namespace

std::string as_utf8(std::string_view text, std::string_view charset) {
    if (is_utf8(text)) return without_controls(text);
    const std::string name = lower_case(trim(charset));
    const auto result = name.empty() ? std::nullopt : converted(std::string(text), name);
    return without_controls(result && is_utf8(*result) ? *result : from_latin1(text));
}

}  // namespace pentad
