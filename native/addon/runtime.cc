// All that the prebuilt addons need of a C++ library beyond its headers. With this file they link
// to no such library, and the cross compiler need not build one for each target.
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

#ifdef _LIBCPP_VERSION
#include <__verbose_abort>

void std::__libcpp_verbose_abort(const char * /*format*/, ...) noexcept {
  std::abort();
}
#endif

void *operator new(size_t size) {
  void *block = std::malloc(size > 0 ? size : 1);
  if (block == nullptr) {
    std::abort();
  }
  return block;
}

void operator delete(void *block) noexcept {
  std::free(block);
}

// Aligned allocators differ between C libraries. The block's address is kept before the object.
void *operator new(size_t size, std::align_val_t alignment) {
  const auto step = static_cast<size_t>(alignment);
  auto *block = static_cast<char *>(operator new(size + step));
  char *object = block + step - reinterpret_cast<uintptr_t>(block) % step;
  reinterpret_cast<char **>(object)[-1] = block;
  return object;
}

void operator delete(void *object, std::align_val_t /*alignment*/) noexcept {
  if (object != nullptr) {
    operator delete(static_cast<char **>(object)[-1]);
  }
}

void *operator new[](size_t size) {
  return operator new(size);
}

void operator delete[](void *block) noexcept {
  operator delete(block);
}

void operator delete(void *block, size_t /*size*/) noexcept {
  operator delete(block);
}

void operator delete(void *object, size_t /*size*/, std::align_val_t alignment) noexcept {
  operator delete(object, alignment);
}

#ifdef __APPLE__
// Binding a symbol at its first call would spill registers below the stack that is wiped, and zig's
// linker has no -bind_at_load. So each libc function that the core uses is called once here, at
// load time.
__attribute__((constructor)) static void BindAtLoad() {
  static char bytes[2];
  char *volatile target = bytes; // volatile, or the calls would be optimised away
  const volatile size_t length = 1;
  const volatile int filler = 0;
  bzero(target, length);
  memset(target, filler, length);
  memcpy(target, target + 1, length);
  memmove(target, target + 1, length);
}
#endif
