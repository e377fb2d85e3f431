{
  "variables": {"schedule": "-fschedule-insns -fsched-pressure"},
  "targets": [
    {
      "target_name": "fast_curves",
      "sources": [
        "native/addon/addon.cc",
        "native/addon/pair.cc",
        "native/addon/pool.cc",
        "native/module/kernels.c",
        "<!@(node scripts/list-sources.js portable)",
      ],
      "include_dirs": ["native", "<!(node -p \"require('node-addon-api').include_dir\")"],
      "defines": [
        "FC_THREADS",
        "NAPI_VERSION=8",
        "NAPI_DISABLE_CPP_EXCEPTIONS",
        # A worker that is being terminated cannot throw, which must not abort the process.
        "NODE_API_SWALLOW_UNTHROWABLE_EXCEPTIONS",
      ],
      "cflags": ["-fvisibility=hidden"],
      "cflags_c": ["-std=c11"],
      "xcode_settings": {
        "GCC_C_LANGUAGE_STANDARD": "c11",
        "GCC_SYMBOLS_PRIVATE_EXTERN": "YES",
      },
      "conditions": [
        ["target_arch=='x64' and OS!='win'", {
          "defines": ["FC_X64"],
          "sources": ["<!@(node scripts/list-sources.js x64)"],
        }],
        ["target_arch=='arm64' and OS!='win'", {
          "defines": ["FC_ARM64"],
          "sources": ["<!@(node scripts/list-sources.js arm64)"],
        }],
        ["target_arch=='arm' and OS=='linux'", {
          "defines": ["FC_ARMV7"],
          "sources": ["<!@(node scripts/list-sources.js arm)"],
        }],
        # gcc interleaves independent products only when asked to, which gains 7% on GLS254.
        ["OS=='linux'", {
          "cflags_c": ["<!@(${CC:-cc} -Werror <(schedule) -E -xc /dev/null >/dev/null 2>&1 && echo <(schedule) || true)"],
        }],
        # A symbol that is bound lazily would spill registers below the stack that is wiped.
        ["OS=='linux'", {"ldflags": ["-Wl,-z,now"]}],
      ],
    },
  ],
}
