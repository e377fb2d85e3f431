# node-gyp's binding.gyp, with paths from the package's root. scripts/build-addon.js puts it there only
# while it builds: npm, pnpm and @electron/rebuild would each try to compile a package that has one.
{
  # The two addons and their sources, which come from native/manifest.js.
  "includes": ["native/generated/addons.gypi"],
  "target_defaults": {
    "include_dirs": ["native", "<!(node -p \"require('node-addon-api').include_dir\")"],
    "xcode_settings": {
      "GCC_C_LANGUAGE_STANDARD": "c11",
      "GCC_SYMBOLS_PRIVATE_EXTERN": "YES",
    },
    "conditions": [
      ["OS=='linux'", {
        # Only gcc knows these flags.
        "cflags_c": ["<!@(${CC:-cc} -Werror <(schedule) -E -xc /dev/null >/dev/null 2>&1 && echo <(schedule) || true)"],
        # A symbol that is bound lazily would spill registers below the stack that is wiped.
        "ldflags": ["-Wl,-z,now"],
      }],
    ],
  },
}
