// ngrid-speaker: plays what Emacs orders on its standard input, and ends when that is closed.
//
// Each order (see sound/orders.hpp) ends with a zero byte. The program answers with lines:
//
//   ngrid read           for each kReceiptBytes, so that Emacs never writes to a full pipe
//   ngrid skipped WHY    when one sound cannot be played
//   ngrid failed WHY     when none can
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "base/error.hpp"
#include "sound/orders.hpp"
#include "system/parent.hpp"

namespace ngrid {
namespace {

constexpr int kRate = 48000;
constexpr int kBufferFrames = 512;
constexpr int kReceiptBytes = 1024;

void answer(const char* word, const char* reason = "") {
  std::printf("\nngrid %s %s\n", word, reason);
  std::fflush(stdout);
}

Clip load_wav(const std::string& file) {
  SDL_AudioSpec format{};
  Uint8* bytes = nullptr;
  Uint32 size = 0;
  const auto refuse = [&] { throw Error(file, " cannot be played: ", SDL_GetError()); };
  if (SDL_LoadWAV(file.c_str(), &format, &bytes, &size) == nullptr) refuse();
  const std::unique_ptr<Uint8, decltype(&SDL_FreeWAV)> owner(bytes, SDL_FreeWAV);

  Clip clip{format.freq, format.channels == 1 ? 1 : 2, {}};
  SDL_AudioCVT conversion{};
  if (SDL_BuildAudioCVT(&conversion, format.format, format.channels, format.freq, AUDIO_S16SYS,
                        clip.channels, format.freq) < 0) {
    refuse();
  }
  if (size == 0) return clip;
  clip.samples.resize(std::size_t{size} * conversion.len_mult / 2 + 1);
  conversion.buf = static_cast<Uint8*>(std::memcpy(clip.samples.data(), bytes, size));
  conversion.len = static_cast<int>(size);
  if (SDL_ConvertAudio(&conversion) < 0) refuse();
  clip.samples.resize(conversion.len_cvt / 2);
  clip.samples.shrink_to_fit();
  return clip;
}

// Returns 0 if there is no device.
SDL_AudioDeviceID open_device(Mixer& mixer) {
  SDL_SetMainReady();
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint("SDL_AUDIO_DEVICE_APP_NAME", "ngrid");
  SDL_AudioSpec format{};
  format.freq = kRate;
  format.format = AUDIO_F32SYS;
  format.channels = 2;
  format.samples = kBufferFrames;
  format.userdata = &mixer;
  format.callback = [](void* data, Uint8* bytes, int size) {
    static_cast<Mixer*>(data)->render({reinterpret_cast<Stereo*>(bytes), size / sizeof(Stereo)});
  };
  if (SDL_Init(SDL_INIT_AUDIO) != 0) return 0;
  const SDL_AudioDeviceID device = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
  if (device != 0) SDL_PauseAudioDevice(device, 0);
  return device;
}

// Returns false at the end of the input.
bool read_order(std::string& order) {
  static int unreceipted = 0;
  order.clear();
  for (int byte = 0; (byte = std::getchar()) != EOF; order += static_cast<char>(byte)) {
    unreceipted = (unreceipted + 1) % kReceiptBytes;
    if (unreceipted == 0) answer("read");
    if (byte == 0) return true;
  }
  return false;
}

void serve(Mixer& mixer) {
  const SDL_AudioDeviceID device = open_device(mixer);
  if (device == 0) {
    answer("failed", (std::string("no audio device opens (") + SDL_GetError() + ")").c_str());
  }
  Orders orders(load_wav);
  // Reads on after a failure, since writing to a closed pipe would end an Emacs in batch.
  for (std::string order; read_order(order);) {
    if (SDL_GetAudioDeviceStatus(device) == SDL_AUDIO_STOPPED) {
      answer("failed", "the audio device has gone");
      continue;
    }
    try {
      const std::chrono::duration<double> now = std::chrono::system_clock::now().time_since_epoch();
      const Orders::Change change = orders.prepare(order, now.count());
      SDL_LockAudioDevice(device);
      change(mixer);
      SDL_UnlockAudioDevice(device);
    } catch (const Error& error) {
      answer("skipped", error.what());
    }
  }
}

}  // namespace
}  // namespace ngrid

int main() {
  ngrid::end_with_parent();
  ngrid::Mixer mixer(ngrid::kRate);
  ngrid::serve(mixer);
  // Closing the device would wait for ever on a sound server that hangs.
  std::_Exit(0);
}
