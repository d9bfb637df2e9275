"""Embeds a file in a program."""

_HEADER = """#pragma once

#include <cstddef>
#include <span>

extern "C" {{
alignas(64) extern const std::byte matas_embedded_{function}[];
extern const std::size_t matas_embedded_{function}_size;
}}

namespace matas {{

// The bytes of {path}, aligned to 64.
inline std::span<const std::byte> {function}() {{
  return {{matas_embedded_{function}, matas_embedded_{function}_size}};
}}

}}  // namespace matas
"""

_SOURCE = """asm(R"(
  .pushsection .rodata.{symbol}, "a"
  .globl {symbol}, {symbol}_size
  .hidden {symbol}, {symbol}_size
  .balign 64
{symbol}:
  .incbin "{path}"
1:
  .balign 8
{symbol}_size:
  .quad 1b - {symbol}
  .popsection
)");
"""

def _sources(ctx):
    function, path = ctx.attr.function, ctx.file.src.path
    ctx.actions.write(ctx.outputs.header, _HEADER.format(function = function, path = path))
    symbol = "matas_embedded_" + function
    ctx.actions.write(ctx.outputs.source, _SOURCE.format(symbol = symbol, path = path))

_embedding_sources = rule(
    implementation = _sources,
    attrs = {
        "function": attr.string(),
        "header": attr.output(),
        "source": attr.output(),
        "src": attr.label(allow_single_file = True),
    },
)

def cc_embed(name, src, function, **kwargs):
    """Declares a library whose header, NAME.h, has `std::span<const std::byte> matas::FUNCTION()`.

    Args:
      name: The library's name.
      src: The file to embed.
      function: The name of the function that returns the file's bytes.
      **kwargs: Common attributes, such as visibility.
    """
    _embedding_sources(
        name = name + "_sources",
        src = src,
        function = function,
        header = name + ".h",
        source = name + ".cc",
    )
    native.cc_library(
        name = name,
        srcs = [name + ".cc"],
        hdrs = [name + ".h"],
        additional_compiler_inputs = [src],
        **kwargs
    )
